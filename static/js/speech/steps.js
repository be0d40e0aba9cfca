// The shapes that the server hands over. kingscorner/web/drawing.py writes them.

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [clip]
 * @property {number} seconds
 * @property {number[]} starts When each word begins.
 *
 * @typedef {object} Flight
 * @property {string} from A place.
 * @property {string} to
 * @property {string[]} cards None for one card face down.
 *
 * @typedef {object} Step
 * @property {Line} [line]
 * @property {Flight[]} [flights]
 * @property {string[]} [spots] Places that are pointed out.
 * @property {Record<string, string>} [cues] A word, and the place that it lights up.
 * @property {number} [ask] The rung that turns into a question mark.
 * @property {[string, string]} [gesture] A hand points from one place to another.
 * @property {string} [picture]
 * @property {boolean} [isAwaited] The table takes no move until this step is over.
 */

/**
 * @param {string | undefined} json
 * @returns {Step[]}
 */
export const readSteps = (json) => JSON.parse(json ?? "[]");

/** @type {Record<"offline" | "online" | "busy" | "pickFirst" | "nowThePile", Step>} */
export const standingLines = JSON.parse(document.body.dataset.lines ?? "{}");
