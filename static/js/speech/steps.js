// The shapes that the server hands over. kingscorner/web/drawing.py writes them.

/**
 * @typedef {object} Line
 * @property {string} text
 * @property {string} [speaker] A bot, who says it in its own voice.
 * @property {string} [told] A bot's line as told of it, for a screen reader.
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
 * @property {Record<string, string>} [cues] A word, as the catalog names it, and its place.
 * @property {Record<number, string>} [lights] The same, by where each word comes in the line, from 0.
 * @property {number} [ask] The rung that turns into a question mark.
 * @property {[string, string]} [gesture] A hand points from one place to another.
 * @property {string} [picture]
 * @property {string} [closeUp] The beat that the table's close-up has reached.
 * @property {boolean} [isAwaited] The table takes no move until this step is over.
 * @property {string} [note] Shown and announced, but not spoken.
 * @property {Line} [aloud] The note as it is said, for when she asks to hear it.
 * @property {string} [sound]
 * @property {string[]} [cheers] Places, or "owl".
 * @property {string} [language] Where it is not the page's.
 *
 * @typedef {object} Rank
 * @property {string} label As in a card's name.
 * @property {Line} rung
 * @property {Line} [onAKing] The rule of a game in which it goes on a king.
 * @property {Record<string, Line>} cards By the suits that share a color, such as "HD".
 */

/**
 * @param {string | undefined} json
 * @returns {Step[]}
 */
export const readSteps = (json) => JSON.parse(json ?? "[]");

/** @type {Record<"offline" | "online" | "busy" | "pickFirst" | "nowThePile" | "whatComesNext", Step>} */
export const standingLines = JSON.parse(document.body.dataset.lines ?? "{}");

/** @type {{ ranks: Rank[], friends: Record<string, Line[]> }} The ranks run from the ace up. */
export const names = JSON.parse(document.body.dataset.names ?? "{}");

/** @param {string} card Such as "6H". */
export const rungOf = (card) =>
  names.ranks.findIndex(({ label }) => label === card.slice(0, -1)) + 1;

/** @param {string} card */
export function nameOf(card) {
  const colors = Object.entries(names.ranks[rungOf(card) - 1]?.cards ?? {});
  return colors.find(([suits]) => suits.includes(card.slice(-1)))?.[1];
}

/**
 * What the speaker button says: the lines, and the notes too, without the fanfare.
 * @param {Step[]} steps
 * @returns {Step[]}
 */
export const toSayAgain = (steps) =>
  steps.flatMap(({ sound, cheers, note, aloud, ...step }) => {
    if (step.line || step.closeUp) return step;
    return aloud ? { ...step, line: aloud } : [];
  });
