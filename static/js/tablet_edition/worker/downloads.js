// Fetching the release. Each file is named for its hash and checked against it, so a download
// resumes, a new release fetches only what has changed, and no file of another can slip in.

import { unpack } from "./bundles.js";
import { fetchChecked } from "./fetching.js";
import { once } from "./once.js";
import { isAboutSpace } from "./storage.js";

const AT_ONCE = 6;
const MOST_FAILURES = 20; // in one round; fewer do not hold up the other files
const RETRY_MS = 3000;
const PROBE_MS = 2000; // she is waiting for a screen

export class Downloads {
  isCutOff = false;
  isFull = false;
  #isFetching = false;
  /** With its thousands of clips, the cache is slow to list, so a launch does without. */
  hasListed = false;
  keptPaths = once(async () => {
    this.hasListed = true;
    const kept = await (await theCache()).keys();
    return new Set(kept.map(({ url }) => url.slice(registration.scope.length)));
  });

  /**
   * @param {Release} release
   * @param {import("./notes.js").Notes} notes
   */
  constructor(release, notes) {
    this.release = release;
    this.notes = notes;
    this.app = Object.values(release.bundles).flat();
  }

  /** @param {string} voice */
  async want(voice) {
    const { voices = [] } = await this.notes.read();
    if (voices.includes(voice) || !(voice in this.release.voices)) return;
    await this.notes.change({ voices: [...voices, voice] });
    void this.carryOn();
  }

  /** @param {string[]} voicesInUse Of everyone who plays here. It is not ready without them. */
  async need(voicesInUse) {
    await this.notes.change({ voicesInUse });
    for (const voice of voicesInUse) await this.want(voice);
  }

  /** Those that are not all here, while the host does not answer. */
  async voicesOutOfReach() {
    const kept = await this.#reallyKept();
    const lacking = Object.entries(this.release.voices).filter(([, clips]) =>
      clips.some(([path]) => !kept.has(path)),
    );
    if (lacking.length === 0) return [];
    const [, [[aClip]]] = lacking[0];
    const answers = fetchChecked(aClip).then(Boolean, () => false);
    const isInReach = await Promise.race([answers, pause(PROBE_MS)]);
    return isInReach ? [] : lacking.map(([voice]) => voice);
  }

  /** Fetches what is missing, unless that is under way or has just failed. */
  async carryOn() {
    if (this.#isFetching) return;
    this.#isFetching = true;
    try {
      await this.fetchAll();
      this.isCutOff = this.isFull = false;
    } catch (error) {
      this.isCutOff = true;
      this.isFull = isAboutSpace(error);
      registration.update().catch(() => {}); // the host may have moved on to a new release
      await pause(RETRY_MS);
    }
    this.#isFetching = false;
  }

  /** The app comes first: she can play while the clips come. */
  async fetchAll() {
    await this.#fetch(this.app);
    await this.#fetch((await this.#wantedVoices()).flatMap(([, clips]) => clips));
  }

  async hasTheApp() {
    if (this.hasListed) return (await this.#missing(this.app)).length === 0;
    const cache = await theCache();
    return (await Promise.all(this.app.map(([path]) => cache.match(path)))).every(Boolean);
  }

  /** @param {string} path */
  async find(path) {
    const found = await (await theCache()).match(path);
    if (!found) (await this.keptPaths()).delete(path);
    return found;
  }

  /** @param {keyof Release["bundles"]} bundle */
  async open(bundle) {
    const chunks = this.release.bundles[bundle].map(async ([path]) => {
      const chunk = await this.find(path);
      if (!chunk) throw new Error(`${path} has not been fetched`);
      return chunk.blob();
    });
    return unpack(await Promise.all(chunks));
  }

  /** @returns {Promise<Pick<Status, "app" | "voices" | "isWhole">>} In bytes. */
  async progress() {
    const kept = await this.#reallyKept();
    const of = (/** @type {Download[]} */ files) => ({
      done: files.reduce((sum, [path, size]) => sum + (kept.has(path) ? size : 0), 0),
      total: files.reduce((sum, [, size]) => sum + size, 0),
    });
    const { voices: wanted = [], voicesInUse = wanted } = await this.notes.read();
    const needed = [...this.app, ...voicesInUse.flatMap((each) => this.release.voices[each] ?? [])];
    const voices = (await this.#wantedVoices()).map(([voice, clips]) => [voice, of(clips)]);
    return {
      app: of(this.app),
      voices: Object.fromEntries(voices),
      isWhole: voicesInUse.length > 0 && needed.every(([path]) => kept.has(path)),
    };
  }

  async dropOtherReleases() {
    const ours = new Map([...this.app, ...Object.values(this.release.voices).flat()]);
    const [cache, kept] = [await theCache(), await this.keptPaths()];
    await Promise.all([...kept].map((path) => ours.has(path) || cache.delete(path)));
  }

  /** A browser empties the cache without a word. Listing it is slow, so one file stands for all. */
  async #reallyKept() {
    const [first] = await this.keptPaths();
    if (first && !(await this.find(first))) this.keptPaths.forget();
    return this.keptPaths();
  }

  async #wantedVoices() {
    const { voices = [] } = await this.notes.read();
    return Object.entries(this.release.voices).filter(([voice]) => voices.includes(voice));
  }

  /** @param {Download[]} files */
  async #missing(files) {
    const kept = await this.keptPaths();
    return files.map(([path]) => path).filter((path) => !kept.has(path));
  }

  /** @param {Download[]} files */
  async #fetch(files) {
    const queue = await this.#missing(files);
    /** @type {unknown[]} */
    const failures = [];
    const keep = async (/** @type {string} */ path) => {
      await (await theCache()).put(path, await fetchChecked(path));
      (await this.keptPaths()).add(path);
      this.isCutOff = false;
    };
    const lane = async () => {
      for (let path = queue.shift(); path; path = queue.shift()) {
        await keep(path).catch((error) => {
          failures.push(error);
          this.isCutOff = true;
        });
        if (failures.length >= MOST_FAILURES) return;
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, lane));
    if (failures.length > 0) throw failures[0];
  }
}

const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Named for the site's root, as one host may have several sites. */
const theCache = () => caches.open(`kingscorner ${registration.scope}`);
