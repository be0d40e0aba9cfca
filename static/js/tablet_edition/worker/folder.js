// Python's data folder is in memory. This keeps its lasting copy, and writes only what changed,
// so that a move costs the same after a thousand games.

import { result, transaction } from "./storage.js";

export const FOLDER = "/data";
const BLOCK = 32 * 1024; // part of what is stored, so it cannot change

/** @typedef {{modified: number, bytes: Uint8Array}} Copy */
/** @typedef {{revision: number, files: [name: string, size: number, modified: number][]}} Listing */

export class Folder {
  /** @type {Map<string, Copy>} As it was last stored. */
  #stored = new Map();
  #revision = 0;

  /** @param {any} disk Pyodide's file system. */
  constructor(disk) {
    this.disk = disk;
  }

  /** Makes it what was last stored. */
  async load() {
    const [listing, kept] = await transaction("readonly", ({ blocks, notes }) =>
      Promise.all([listingIn(notes), result(blocks.getAll())]),
    );
    this.#revision = listing.revision;
    this.#stored = new Map(
      listing.files.map(([name, size, modified]) => [
        name,
        { modified, bytes: new Uint8Array(size) },
      ]),
    );
    for (const { name, start, bytes } of kept) this.#stored.get(name)?.bytes.set(bytes, start);

    this.disk.mkdirTree(FOLDER);
    for (const name of this.#names()) this.disk.unlink(name);
    for (const [name, { bytes, modified }] of this.#stored) {
      this.disk.mkdirTree(name.slice(0, name.lastIndexOf("/")));
      this.disk.writeFile(name, bytes);
      this.disk.utime(name, modified, modified);
    }
  }

  /** Differs after any write. */
  stamp() {
    return JSON.stringify(this.#times());
  }

  /** All or nothing. */
  async store() {
    const now = new Map(this.#times().map(([name, time]) => [name, this.#copy(name, time)]));
    const revision = this.#revision + 1;
    await transaction("readwrite", async ({ blocks, notes }) => {
      if ((await listingIn(notes)).revision !== this.#revision) {
        throw new Error("The stored data is not what was loaded.");
      }
      for (const [name, { bytes }] of this.#stored) {
        const size = now.get(name)?.bytes.length ?? 0;
        if (size < bytes.length) blocks.delete(IDBKeyRange.bound([name, size], [name, Infinity]));
      }
      for (const [name, { bytes }] of now) {
        const before = this.#stored.get(name)?.bytes ?? new Uint8Array();
        for (const start of changedBlocks(before, bytes)) {
          blocks.put({ name, start, bytes: bytes.slice(start, start + BLOCK) });
        }
      }
      const files = [...now].map(([name, copy]) => [name, copy.bytes.length, copy.modified]);
      notes.put({ revision, files }, "folder");
    });
    [this.#stored, this.#revision] = [now, revision];
  }

  /**
   * @param {string} name
   * @param {number} time
   * @returns {Copy}
   */
  #copy(name, time) {
    const stored = this.#stored.get(name);
    if (stored?.modified === time) return stored;
    const modified = time - 1; // so that another write in the same millisecond shows
    this.disk.utime(name, modified, modified);
    return { modified, bytes: this.disk.readFile(name) };
  }

  /** @returns {[name: string, modified: number][]} */
  #times() {
    // SQLite makes its -shm file afresh from the log.
    const lasting = this.#names().filter((name) => !name.endsWith("-shm"));
    return lasting.map((name) => [name, this.disk.stat(name).mtime.getTime()]);
  }

  /** @returns {string[]} */
  #names(folder = FOLDER) {
    /** @type {string[]} */
    const names = this.disk.readdir(folder);
    return names
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.disk.isDir(this.disk.stat(path).mode) ? this.#names(path) : path));
  }
}

/**
 * @param {IDBObjectStore} notes
 * @returns {Promise<Listing>}
 */
async function listingIn(notes) {
  return (await result(notes.get("folder"))) ?? { revision: 0, files: [] };
}

/**
 * @param {Uint8Array} before
 * @param {Uint8Array} after
 * @returns {number[]} Where each begins.
 */
function changedBlocks(before, after) {
  if (before === after) return [];
  const starts = Array.from({ length: Math.ceil(after.length / BLOCK) }, (_, n) => n * BLOCK);
  return starts.filter(
    (start) =>
      !areEqual(before.subarray(start, start + BLOCK), after.subarray(start, start + BLOCK)),
  );
}

/**
 * @param {Uint8Array} one
 * @param {Uint8Array} other
 */
function areEqual(one, other) {
  if (one.length !== other.length || one.length % 4) return false;
  const [a, b] = [one, other].map((it) => new Int32Array(it.buffer, it.byteOffset, it.length / 4));
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}
