// The Flask app, one request at a time. What a request writes is stored before it is answered.

import { APP, startEngine } from "./engine.js";
import { FOLDER, Folder } from "./folder.js";
import { once } from "./once.js";
import { isAboutSpace } from "./storage.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */
/** @typedef {[status: number, headers: [string, string][], body: Bytes, cookies: string]} Answer */

export class Python {
  isRunning = false;
  isFull = false;
  #fault = "";
  /** @type {Promise<unknown>} */
  #lastInLine = Promise.resolve();

  #engine = once(async () => {
    const pyodide = await startEngine(this.release, this.downloads);
    const starting = pyodide.pyimport("kingscorner.tablet_edition.starting");
    return { starting, folder: new Folder(pyodide.FS) };
  });

  /** Opens what is stored. With no room for an upgrade it still runs, so she can save a backup. */
  #launch = once(async () => {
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
    [this.isRunning, this.#fault] = [true, ""];
    return launch;
  });

  /**
   * @param {Release} release
   * @param {import("./downloads.js").Downloads} downloads
   * @param {import("./notes.js").Notes} notes
   */
  constructor(release, downloads, notes) {
    this.release = release;
    this.downloads = downloads;
    this.notes = notes;
  }

  /** Owl is on the screen before this gets to the part that keeps the worker busy. */
  async warmUp() {
    if ((await this.notes.read()).hasLaunched) await this.#engine();
  }

  /** Begins a launch, or else says why the last one failed. The next call then tries again. */
  startOrExplain() {
    const fault = this.#fault;
    this.#fault = "";
    if (!fault) {
      this.#launch().catch((error) => {
        this.#fault = String(error).trim().split("\n").pop() ?? "";
      });
    }
    return fault;
  }

  /** @param {Request} request */
  async answer(request) {
    const body = new Uint8Array(await request.arrayBuffer());
    const turn = this.#lastInLine.then(() => this.#answer(request, body));
    this.#lastInLine = turn.catch(() => {});
    const [status, pairs, content] = await turn;
    const headers = new Headers(pairs);
    const onward = headers.get("Location");
    if (onward) return Response.redirect(new URL(onward, request.url), status);
    return new Response(content.length ? content : null, { status, headers });
  }

  /** A backup of what is stored, only for when the app cannot start and so has no gate. */
  async rescue() {
    const hasStarted = await this.#launch().then(Boolean, () => false);
    if (hasStarted) return Response.redirect(registration.scope, 303);
    const { starting, folder } = await this.#engine();
    await folder.load();
    const headers = {
      "Content-Disposition": "attachment; filename=kings-corner.sqlite3",
      "Content-Type": "application/vnd.sqlite3",
    };
    return new Response(take(starting.rescue(FOLDER)), { headers });
  }

  /**
   * @param {Request} request
   * @param {Bytes} body
   */
  async #answer(request, body) {
    if (!this.isRunning && !(await this.downloads.hasTheApp())) throw new Error("Not fetched yet");
    const [launch, { folder }] = [await this.#launch(), await this.#engine()];
    const { languages = [] } = await this.notes.read();
    const headers = { ...Object.fromEntries(request.headers), "accept-language": languages.join() };
    const asked = [request.method, request.url, JSON.stringify(headers), body];

    const stamp = folder.stamp();
    /** @type {Answer} */
    let answer = take(launch.answer(...asked));
    if (folder.stamp() !== stamp && !(await this.#store(folder))) {
      this.#launch.forget();
      this.isRunning = false;
      launch.close();
      launch.destroy();
      answer = take((await this.#launch()).answer(...asked, true));
    }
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
