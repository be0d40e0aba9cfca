// Her home, drawn ahead of time, so that a launch need not wait for Python. It is kept only with
// the very data and release that it was drawn from: `Folder.store` deletes it with any change.

import { EARLY_HOME, revisionIn } from "./folder.js";
import { result, transaction } from "./storage.js";

/** @typedef {[from: number, answer: import("./python.js").Answer][]} Pages The earliest first. */
/** @typedef {{release: string, revision: number, languages: string, pages: Pages}} Kept */

/** @param {Kept} kept */
export function keepHome(kept) {
  return transaction("readwrite", async ({ notes }) => {
    if ((await revisionIn(notes)) === kept.revision) notes.put(kept, EARLY_HOME);
  });
}

/**
 * What Python would answer now, if that is known.
 *
 * @param {string} release
 * @param {string} languages The browser's.
 */
export async function findHome(release, languages) {
  /** @type {[Kept | undefined, number]} */
  const [kept, revision] = await transaction("readonly", ({ notes }) =>
    Promise.all([result(notes.get(EARLY_HOME)), revisionIn(notes)]),
  );
  if (kept?.release !== release || kept.revision !== revision) return;
  if (kept.languages !== languages) return;
  return kept.pages.filter(([from]) => from <= Date.now() / 1000).pop()?.[1];
}
