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
      const welcome = await this.#file("index.html", request);
      this.python.warmUp().catch(() => {});
      return welcome;
    }
    if (path === "rescue.sqlite3") return this.python.rescue();
    try {
      const response = await this.python.answer(request);
      if (isPage) await this.notes.change({ hasBeenOpened: true });
      const voice = response.headers.get("Content-Language");
      if (voice) void this.downloads.want(voice);
      return response;
    } catch (error) {
      if (!isPage || this.python.isRunning) throw error;
      // The welcome page fetches what is missing, or says what is wrong.
      return Response.redirect(`${registration.scope}?open=${encodeURIComponent(address)}`, 303);
    }
  }

  /**
   * @param {string} path
   * @param {Request} request For the host, until the pages are here.
   */
  async #file(path, request) {
    const pages = await this.#pages().catch(() => null);
    if (!pages) return fetch(request);
    const file = pages.get(path);
    if (!file) return new Response(null, { status: 404 });
    return new Response(file.bytes, { headers: { "Content-Type": file.type } });
  }
}
