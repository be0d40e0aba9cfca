// Python's data folder is in memory. This keeps its lasting copy, and writes only what changed,
// so that a move costs the same after a thousand games.

import { result, transaction } from "./storage.js";

export const FOLDER = "/data";
export const EARLY_HOME = "home"; // its key among the notes
const BLOCK = 32 * 1024; // part of what is stored, so it cannot change
const scratch = new Uint8Array(BLOCK);

/** @typedef {{size: number, modified: number, blocks: Uint8Array<ArrayBuffer>[]}} Copy */
/** @typedef {{revision: number, files: [name: string, size: number, modified: number][]}} Listing */

export class Folder {
  /** @type {Map<string, Copy>} As it was last stored. */
  #stored = new Map();
  revision = 0;

  /** @param {any} disk Pyodide's file system. */
  constructor(disk) {
    this.disk = disk;
  }

  /** Makes it what was last stored. */
  async load() {
    const { revision, files } = await readStored();
    [this.#stored, this.revision] = [files, revision];
    this.disk.mkdirTree(FOLDER);
    for (const name of this.#names()) this.disk.unlink(name);
    for (const [name, { size, modified, blocks }] of this.#stored) {
      const whole = new Uint8Array(size);
      for (const [number, bytes] of blocks.entries()) whole.set(bytes, number * BLOCK);
      this.disk.mkdirTree(name.slice(0, name.lastIndexOf("/")));
      this.disk.writeFile(name, whole, { canOwn: true });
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
    const revision = this.revision + 1;
    await transaction("readwrite", async ({ blocks, notes }) => {
      if ((await revisionIn(notes)) !== this.revision) {
        throw new Error("The stored data is not what was loaded.");
      }
      for (const [name, before] of this.#stored) {
        const size = now.get(name)?.size ?? 0;
        if (size < before.size) blocks.delete(IDBKeyRange.bound([name, size], [name, Infinity]));
      }
      for (const [name, copy] of now) {
        const before = this.#stored.get(name)?.blocks ?? [];
        for (const [number, bytes] of copy.blocks.entries()) {
          if (bytes !== before[number]) blocks.put({ name, start: number * BLOCK, bytes });
        }
      }
      const files = [...now].map(([name, { size, modified }]) => [name, size, modified]);
      notes.put({ revision, files }, "folder");
      notes.delete(EARLY_HOME);
    });
    [this.#stored, this.revision] = [now, revision];
  }

  /**
   * It shares each unchanged block with the stored copy.
   *
   * @param {string} name
   * @param {number} time
   * @returns {Copy}
   */
  #copy(name, time) {
    const stored = this.#stored.get(name);
    if (stored?.modified === time) return stored;
    const { size } = this.disk.stat(name);
    const [file, blocks] = [this.disk.open(name, "r"), /** @type {Copy["blocks"]} */ ([])];
    for (let start = 0; start < size; start += BLOCK) {
      const bytes = scratch.subarray(0, this.disk.read(file, scratch, 0, BLOCK, start));
      const before = stored?.blocks[blocks.length];
      blocks.push(before && areEqual(before, bytes) ? before : bytes.slice());
    }
    this.disk.close(file);
    const modified = time - 1; // so that another write in the same millisecond shows
    this.disk.utime(name, modified, modified);
    return { size, modified, blocks };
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

export async function readStored() {
  const [listing, kept] = await transaction("readonly", ({ blocks, notes }) =>
    Promise.all([listingIn(notes), result(blocks.getAll())]),
  );
  /** @type {Map<string, Copy>} */
  const files = new Map(
    listing.files.map(([name, size, modified]) => [name, { size, modified, blocks: [] }]),
  );
  for (const { name, bytes } of kept) files.get(name)?.blocks.push(bytes);
  return { revision: listing.revision, files };
}

/** @param {IDBObjectStore} notes */
export const revisionIn = async (notes) => (await listingIn(notes)).revision;

/**
 * @param {IDBObjectStore} notes
 * @returns {Promise<Listing>}
 */
async function listingIn(notes) {
  return (await result(notes.get("folder"))) ?? { revision: 0, files: [] };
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
