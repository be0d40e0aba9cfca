// How long each step takes when no voice sets the pace.

/** @import { Step } from "./steps.js" */

export const FLIGHT_MS = 360;
export const SHOWN_FLIGHT_MS = 1100; // a bot holds its card up first

const WAIT_MS = 2000; // from her tap to her next turn, less the landing of the last card
const LEAST_BUDGET_MS = 1200; // when the network has used up the rest
const THINKING_MS = 280;
const WELL_SEEN_MS = 750;
const NOTE_MS = 500;
const CHEER_MS = 700;
const PICTURE_MS = 1200;
/** @type {Record<string, number | undefined>} */
const SOUND_MS = { turn: 0, right: 400, pass: 500, win: 1300, launch: 2500 };

/**
 * @typedef {object} Beat
 * @property {Step} step
 * @property {string} [thinker] The seat whose turn begins with this step.
 * @property {number} thinkMs
 * @property {number} ms
 */

/** @param {string} name */
const isASeat = (name) => name.startsWith("seat-");

/** @param {Step} step */
const isHeldUp = ({ flights }) => isASeat(flights?.[0]?.from ?? "");

/** @param {Step} step How long it takes without words, given all the time that it wants. */
export function lengthOf(step) {
  if (step.flights) return isHeldUp(step) ? SHOWN_FLIGHT_MS : FLIGHT_MS;
  if (step.picture || step.closeUp) return PICTURE_MS;
  return Math.max(
    SOUND_MS[step.sound ?? ""] ?? (step.note ? NOTE_MS : 0),
    step.cheers ? CHEER_MS : 0,
  );
}

/** @param {Step} step */
function seatOf({ flights = [], spots = [] }) {
  const places = flights.length ? flights.flatMap(({ from, to }) => [from, to]) : spots;
  return flights.length > 1 ? undefined : places.find(isASeat);
}

/**
 * The unspoken steps share one budget, however many cards the bots play.
 * @param {Step[]} steps Those that the table waits for.
 * @param {number} waitedMs Since her tap.
 * @returns {Beat[]}
 */
export function plan(steps, waitedMs) {
  let inTurn = "";
  const beats = steps.map((step) => {
    const seat = seatOf(step) ?? inTurn;
    const thinker = seat === inTurn ? undefined : seat;
    inTurn = seat;
    return { step, thinker, thinkMs: thinker ? THINKING_MS : 0, ms: lengthOf(step) };
  });
  const quiet = beats.filter(({ step }) => !step.line);
  const budget = Math.max(LEAST_BUDGET_MS, WAIT_MS - waitedMs);
  const first = quiet.find(({ step }) => isHeldUp(step));
  if (first && first.ms * shareOf(quiet, budget) < WELL_SEEN_MS) {
    // Rather one card that she can see than many that she cannot.
    Object.assign(first, { ms: WELL_SEEN_MS, thinkMs: 0 });
    squeeze(
      quiet.filter((beat) => beat !== first),
      budget - WELL_SEEN_MS,
    );
  } else squeeze(quiet, budget);
  return beats;
}

/**
 * @param {Beat[]} beats
 * @param {number} budget
 */
const shareOf = (beats, budget) =>
  Math.min(1, budget / beats.reduce((sum, beat) => sum + beat.thinkMs + beat.ms, 0));

/**
 * @param {Beat[]} beats
 * @param {number} budget
 */
function squeeze(beats, budget) {
  const share = shareOf(beats, budget);
  for (const beat of beats) [beat.thinkMs, beat.ms] = [beat.thinkMs * share, beat.ms * share];
}
