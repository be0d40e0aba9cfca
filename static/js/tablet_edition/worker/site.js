// Who answers an address under the site's root: a fetched file, the welcome page, or Python.

import { once } from "./once.js";

export class Site {
  #pages = once(() => this.downloads.open("pages"));

  /**
   * @param {import("./downloads.js").Downloads} downloads
   * @param {import("./python.js").Python} python
   * @param {import("./notes.js").Notes} notes
   */
  constructor(downloads, python, notes) {
    this.downloads = downloads;
    this.python = python;
    this.notes = notes;
  }

  /** @param {Request} request */
  async answer(request) {
    const address = request.url.slice(registration.scope.length);
    const [path] = address.split(/[?#]/);
    const isPage = request.mode === "navigate";
    if (path.startsWith("static/voice/"))
      return (await this.downloads.find(path)) ?? fetch(request);
    if (/^(static\/|licenses\.txt$|index\.html$)/.test(path)) return this.#file(path, request);
    if (isPage && path === "" && (!this.python.isRunning || address.startsWith("?open="))) {
      const early = address === "" && (await this.#opening(request).catch(() => null));
      return early || this.#file("index.html", request);
    }
    if (path === "rescue.sqlite3") return measured(await this.python.rescue());
    try {
      const asked = path === "language" ? await this.#withTheVoices(request) : request;
      const response = await this.python.answer(asked);
      if (isPage) await this.notes.change({ hasBeenOpened: true });
      await this.#heed(response.headers);
      // The family's page says whether all is here, so every file is looked for again.
      if (isPage && /^grownups\/groups\/\d+$/.test(path)) this.downloads.keptPaths.forget();
      return await measured(response);
    } catch (error) {
      if (!isPage || this.python.isRunning) throw error;
      // The welcome page fetches what is missing, or says what is wrong.
      return Response.redirect(`${registration.scope}?open=${encodeURIComponent(address)}`, 303);
    }
  }

  /** @param {Request} request */
  async #withTheVoices(request) {
    if (request.method !== "GET") return request;
    const headers = new Headers(request.headers);
    headers.set("Voices-Out-Of-Reach", (await this.downloads.voicesOutOfReach()).join());
    return new Request(request.url, { headers });
  }

  /** @param {Headers} headers As kingscorner/tablet_edition/for_the_worker.py sets them. */
  async #heed(headers) {
    const [inUse, spoken] = [headers.get("Voices-In-Use"), headers.get("Content-Language")];
    if (inUse) await this.downloads.need(inUse.split(","));
    if (spoken) await this.downloads.want(spoken);
    const record = headers.get("Has-A-Record");
    if (record) await this.notes.change({ hasARecord: record === "yes" });
  }

  /**
   * Her home at once, if all is well. After a fault, opening the app again asks for another try.
   *
   * @param {Request} request
   */
  async #opening(request) {
    if (this.python.fault) return this.python.tryAgain();
    const [home] = await Promise.all([this.python.answerEarly(request), this.#pages()]);
    return home;
  }

  /**
   * @param {string} path
   * @param {Request} request For the host, until the pages are here.
   */
  async #file(path, request) {
    const pages = await this.#pages().catch(() => null);
    if (!pages) {
      // Offline, the browser's own cache may hold a page without its scripts.
      const fetching = fetch(request.url, { cache: "no-store", redirect: request.redirect });
      return fetching.catch((error) => this.#unfetched(request, error));
    }
    const file = pages.get(path);
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.bytes, { headers: { "Content-Type": file.type } });
  }

  /**
   * @param {Request} request
   * @param {unknown} error
   */
  #unfetched(request, error) {
    if (request.mode !== "navigate") throw error;
    const headers = { "Content-Type": "text/html" };
    return new Response(this.downloads.release.unfetched, { headers });
  }
}

/**
 * An iPad cuts short a worker's download that states no length.
 *
 * @param {Response} response
 */
async function measured(response) {
  if (!response.headers.has("Content-Disposition")) return response;
  const [headers, bytes] = [new Headers(response.headers), await response.arrayBuffer()];
  headers.set("Content-Length", String(bytes.byteLength));
  return new Response(bytes, { headers });
}
