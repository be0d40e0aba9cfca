// The Flask app, one request at a time. What a request writes is stored before it is answered.

import { findHome, keepHome } from "./early_home.js";
import { APP, startEngine } from "./engine.js";
import { faultOf, mayPass, Starts } from "./faults.js";
import { FOLDER, Folder } from "./folder.js";
import { once } from "./once.js";
import { rescue } from "./rescue.js";
import { isAboutSpace } from "./storage.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {[status: number, headers: [string, string][], body: Bytes, cookies: string]} Answer */

const GIVING_WAY_MS = 200;
const AT_REST_MS = 3000; // after a change, until her home is drawn again

export class Python {
  isRunning = false;
  isFull = false;
  /** @type {Fault | null} It stands until someone asks to try again. */
  fault = null;
  /** @type {Promise<unknown>} */
  #lastInLine = Promise.resolve();
  /** @type {Promise<unknown>} */
  #filesOnTheirWay = Promise.resolve();
  #changes = 0;
  /** @type {number | undefined} */
  #homeTimer;

  #engine = once(async () => {
    const pyodide = await startEngine(this.release, this.downloads);
    const starting = pyodide.pyimport("kingscorner.tablet_edition.starting");
    for (const _ of starting.import_in_stages(APP)) {
      await pause(0);
      await Promise.race([this.#filesOnTheirWay, pause(GIVING_WAY_MS)]);
    }
    return { starting, folder: new Folder(pyodide.FS) };
  });

  #launch = once(() => this.starts.watch(() => this.#open()));

  /**
   * @param {Release} release
   * @param {import("./downloads.js").Downloads} downloads
   * @param {import("./notes.js").Notes} notes
   */
  constructor(release, downloads, notes) {
    this.release = release;
    this.downloads = downloads;
    this.notes = notes;
    this.starts = new Starts(release, notes);
  }

  /** Whoever asked finds out from `isRunning` or `fault`. */
  async start() {
    if (this.isRunning) return;
    const launch = async () => this.fault ?? this.#withASecondTry(this.#launch);
    await this.#inTurn(launch).catch(() => {});
  }

  async tryAgain() {
    if (!this.fault) return;
    await this.starts.allowOneMore();
    this.fault = null;
  }

  /**
   * A start keeps the worker busy, so between its stages it lets pictures and clips through.
   *
   * @param {Promise<unknown>} file
   */
  giveWayTo(file) {
    if (this.isRunning) return;
    this.#filesOnTheirWay = Promise.allSettled([this.#filesOnTheirWay, file]).then(() => {});
  }

  /** @param {Request} request */
  async answer(request) {
    const body = new Uint8Array(await request.arrayBuffer());
    if (!this.isRunning && !(await this.downloads.hasTheApp())) throw new Error("Not fetched yet");
    const answer = await this.#inTurn(() =>
      this.#withASecondTry(() => this.#answer(request, body)),
    );
    return responseTo(request, answer);
  }

  /**
   * Her home as it was drawn ahead, with the cookies of that answer: they close the gate.
   *
   * @param {Request} request
   */
  async answerEarly(request) {
    const { languages = [], hasBeenOpened } = await this.notes.read();
    const answer = hasBeenOpened && (await findHome(this.release.name, languages.join()));
    if (!answer) return null;
    await this.notes.change({ cookies: answer[3] });
    return responseTo(request, answer);
  }

  /** A backup of what is stored, only for when the app cannot run and so has no gate. */
  async rescue() {
    await this.start();
    return this.fault ? rescue() : Response.redirect(registration.scope, 303);
  }

  /** A page has been hidden, so she may be about to close the app. */
  async prepareToClose() {
    if (this.isRunning) await this.#drawHome();
    else if (!this.fault) await this.starts.excuse();
  }

  /** Draws her home for the next launch, if a change has made that due. A tap cuts it short. */
  async #drawHome() {
    if (this.#homeTimer === undefined) return;
    clearTimeout(this.#homeTimer);
    this.#homeTimer = undefined;
    const changes = this.#changes;
    const isOvertaken = () => !this.isRunning || this.#changes !== changes;
    if (isOvertaken()) return;
    const [launch, { folder }] = [await this.#launch(), await this.#engine()];
    const languages = (await this.notes.read()).languages?.join() ?? "";
    /** @type {import("./early_home.js").Pages} */
    const pages = [];
    await this.#inTurn(async () => {});
    const { revision } = folder;
    for (const moment of isOvertaken() ? [] : take(launch.moments_of_return())) {
      await pause(0);
      await this.#inTurn(async () => {
        if (!isOvertaken()) pages.push([moment, take(launch.home_at(moment, languages))]);
      });
    }
    if (isOvertaken() || pages.some(([, [status]]) => status !== 200)) return;
    await keepHome({ release: this.release.name, revision, languages, pages });
  }

  #noteAChange() {
    this.#changes++;
    clearTimeout(this.#homeTimer);
    this.#homeTimer = setTimeout(() => this.#drawHome().catch(() => {}), AT_REST_MS);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const turn = this.#lastInLine.then(work);
    this.#lastInLine = turn.catch(() => {});
    return turn;
  }

  /**
   * Flask answers its own errors, so one that gets here may have broken Pyodide for good.
   * Nothing of that try was stored, so a new Pyodide can safely do the work again.
   *
   * @template T
   * @param {() => Promise<T>} work
   */
  async #withASecondTry(work) {
    for (let tries = 1; ; tries++) {
      try {
        const done = await work();
        this.fault = null;
        return done;
      } catch (error) {
        this.isRunning = false;
        this.#launch.forget();
        this.#engine.forget();
        const fault = faultOf(error);
        if (tries === 1 && mayPass(fault)) continue;
        this.fault = fault;
        throw error;
      }
    }
  }

  /** Opens what is stored. With no room for an upgrade it still runs, so she can save a backup. */
  async #open() {
    const { starting, folder } = await this.#engine();
    await folder.load();
    const { timeZone = "UTC", languages = [], cookies = "" } = await this.notes.read();
    const stamp = folder.stamp();
    const launch = starting.launch.callKwargs({
      address: registration.scope,
      release: this.release.name,
      folder: FOLDER,
      compiled_templates: `${APP}/compiled`,
      time_zone: timeZone,
      languages: languages.join(),
      cookies,
    });
    if (folder.stamp() !== stamp) await this.#store(folder);
    await this.notes.change({ hasLaunched: true });
    this.isRunning = true;
    this.#noteAChange();
    return launch;
  }

  /**
   * @param {Request} request
   * @param {Bytes} body
   */
  async #answer(request, body) {
    const [launch, { folder }] = [await this.#launch(), await this.#engine()];
    const { languages = [], cookies } = await this.notes.read();
    const headers = { ...Object.fromEntries(request.headers), "accept-language": languages.join() };
    const asked = [request.method, request.url, JSON.stringify(headers), body];

    const stamp = folder.stamp();
    /** @type {Answer} */
    let answer = take(launch.answer(...asked));
    const hasWritten = folder.stamp() !== stamp;
    if (hasWritten && !(await this.#store(folder))) {
      this.#launch.forget();
      this.isRunning = false;
      launch.close();
      launch.destroy();
      answer = take((await this.#launch()).answer(...asked, true));
    }
    if (hasWritten || answer[3] !== cookies) this.#noteAChange();
    await this.notes.change({ cookies: answer[3] });
    return answer;
  }

  /** @param {Folder} folder */
  async #store(folder) {
    try {
      await folder.store();
      this.isFull = false;
      return true;
    } catch (error) {
      this.isFull = isAboutSpace(error);
      return false;
    }
  }
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {Request} request
 * @param {Answer} answer
 */
function responseTo(request, [status, pairs, content]) {
  const headers = new Headers(pairs);
  const onward = headers.get("Location");
  if (onward) return Response.redirect(new URL(onward, request.url), status);
  return new Response(content.length ? content : null, { status, headers });
}

/**
 * A copy. Python's own would never be freed.
 *
 * @param {any} proxy
 */
function take(proxy) {
  const copy = proxy.toJs();
  proxy.destroy();
  return copy;
}
