// The little that the worker itself remembers. None of it is worth refusing a tap for.

import { once } from "./once.js";
import { result, transaction } from "./storage.js";

/**
 * @typedef {object} Noted
 * @property {string} [cookies]
 * @property {readonly string[]} [languages] The browser's, which a worker is not told.
 * @property {string} [timeZone]
 * @property {string[]} [voices] The languages whose clips are wanted.
 * @property {string[]} [voicesInUse] Those of them that somebody here plays in.
 * @property {boolean} [hasARecord] Someone has played here, or has been added.
 * @property {boolean} [hasLaunched] Python has started here, so there is data.
 * @property {boolean} [hasBeenOpened] Someone has gone past the welcome page.
 * @property {Record<string, number>} [unfinishedStarts] In a row, by release.
 */

export class Notes {
  read = once(async () => {
    /** @type {Noted | undefined} */
    const noted = await transaction("readonly", ({ notes }) => result(notes.get("worker")));
    return noted ?? {};
  });

  /** @param {Noted} changes */
  async change(changes) {
    const noted = await this.read();
    if (JSON.stringify(noted) === JSON.stringify({ ...noted, ...changes })) return;
    Object.assign(noted, changes);
    await transaction("readwrite", ({ notes }) => notes.put(noted, "worker")).catch(() => {});
  }
}
