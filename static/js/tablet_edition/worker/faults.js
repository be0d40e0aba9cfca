// Why Python cannot run. templates/tablet_edition/fault.html has the words for each kind.

import { isAboutSpace } from "./storage.js";

const MOST_UNFINISHED = 3;

/** @type {[Fault["kind"], RegExp][]} The first that fits the error's last line. */
const SIGNS = [
  ["memory", /memory|allocat/i],
  ["browser", /^(CompileError|LinkError)/],
  ["newer", /TooNew/],
  ["damaged", /WrongContents|StoreDamaged/],
];

/**
 * @param {unknown} error
 * @returns {Fault}
 */
export function faultOf(error) {
  const cause = String(error).trim().split("\n").pop() ?? "";
  if (isAboutSpace(error)) return { kind: "full", cause };
  if (error instanceof DOMException) return { kind: "storage", cause };
  return { kind: SIGNS.find(([, sign]) => sign.test(cause))?.[0] ?? "crash", cause };
}

/** @param {Fault} fault */
export const mayPass = ({ kind }) => ["crash", "memory", "storage"].includes(kind);

/** A start that takes the whole worker down cannot say so. Each is therefore noted beforehand. */
export class Starts {
  /**
   * @param {Release} release
   * @param {import("./notes.js").Notes} notes
   */
  constructor(release, notes) {
    this.release = release;
    this.notes = notes;
  }

  /**
   * @template T
   * @param {() => Promise<T>} start
   */
  async watch(start) {
    const unfinished = await this.#unfinished();
    if (unfinished >= MOST_UNFINISHED) throw new Error("The browser stopped each start.");
    await this.#note(unfinished + 1);
    return start().finally(() => this.#note(0));
  }

  /** She is leaving, so it is no crash if the browser now stops the worker. */
  async excuse() {
    if (await this.#unfinished()) await this.#note(0);
  }

  async allowOneMore() {
    await this.#note(Math.min(await this.#unfinished(), MOST_UNFINISHED - 1));
  }

  async #unfinished() {
    return (await this.notes.read()).unfinishedStarts?.[this.release.name] ?? 0;
  }

  /** @param {number} count */
  #note(count) {
    return this.notes.change({ unfinishedStarts: { [this.release.name]: count } });
  }
}
