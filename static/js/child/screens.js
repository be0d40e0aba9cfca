// The life of a screen: it arrives, its cards move, it takes taps, and Owl waits a while.

import { all, one, onNewScreen, pause, screen, table, touched } from "../page.js";
import { FRIENDS } from "../speech/moods.js";
import { actOut, announce, hurry, hush, tell } from "../speech/narrator.js";
import { fadeOut } from "../speech/sounds.js";
import { speech } from "../speech/state.js";
import { nameOf, names, readSteps, standingLines, toSayAgain } from "../speech/steps.js";
import { fetchAhead, unlock, wake } from "../speech/voice.js";
import { rememberHand } from "../table/flights.js";
import { relight, startGlowClock, stopGlowClock } from "../table/glow.js";
import { keepFocus } from "../table/keyboard.js";
import { isATapWaiting, noteTap, takeTheNextTap } from "../table/quick_taps.js";
import { isGlowing, pick, setBusy, state, takeUpScreen } from "../table/state.js";
import { isBack, onRequestForTheScreen } from "./connection.js";

/** @import { Step } from "../speech/steps.js" */

const GUARD_MS = 350; // a tap this soon after the screen changed was meant for the old one
const IDLE_MS = 8000;
const WAIT_FOR_THE_CARDS =
  "[data-table] button:not([data-cheer]), .open-hand, .panel :is(a, [hx-post])";

export function start() {
  let slideHand = () => {};
  onRequestForTheScreen("htmx:configRequest", ({ verb, parameters, elt }) => {
    if (verb === "post" && elt.matches("[data-table]"))
      parameters.glowed = isGlowing() ? "yes" : "no";
  });
  onRequestForTheScreen("htmx:beforeRequest", leave);
  onRequestForTheScreen("htmx:beforeSwap", () => {
    slideHand = rememberHand();
  });
  onNewScreen(() => {
    void arrive(true);
    slideHand();
  });
  document.addEventListener("pointerdown", noticeTap);
  document.addEventListener("keydown", noticeTap);
  document.addEventListener("pointerup", unlock); // a drag or a long press ends in no real click
  document.addEventListener("click", guardClick, { capture: true });
  // A page kept whole by the browser may show a hand that is no longer hers to see.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("resize", measure);
  measure();
  void arrive(false);
}

/** Older Safari counts its toolbar into 100vh. */
const measure = () => document.documentElement.style.setProperty("--height", `${innerHeight}px`);

/** @param {boolean} followsATap */
async function arrive(followsATap) {
  const [form, bubble] = [table(), one("[data-steps]")];
  const steps = [...(isBack() ? [standingLines.online] : []), ...readSteps(bubble?.dataset.steps)];
  if (steps.some((step) => step.line || step.note)) speech.lastSaid = toSayAgain(steps);
  speech.idlePrompts = readSteps(bubble?.dataset.idle);
  clearTimeout(speech.idleTimer);
  takeUpScreen();
  relight();
  if (one(".panel"))
    for (const covered of all(".felt, .hand, .ladder, .open-hand"))
      covered.setAttribute("inert", "");
  announce(steps);

  const guard = pause(followsATap ? GUARD_MS : 0);
  form?.classList.toggle(
    "acting",
    steps.some((step) => step.isAwaited),
  );
  screen.classList.toggle("guarded", followsATap && !form);
  void guard.then(() => screen.classList.remove("guarded"));

  const rest = await actOut(steps, followsATap ? performance.now() - state.leftAt : 0);
  if (!rest) return;
  form?.classList.remove("acting");
  void finishWith(rest);
  if (!isATapWaiting()) await guard;
  const changesHands = one(".open-hand") && steps.some((step) => step.sound === "turn");
  if (one(".panel") || changesHands) await fingersRest();
  if (!bubble?.isConnected) return;
  setBusy(false);
  startGlowClock();
  keepFocus();
  for (const clip of bubble.dataset.likely?.split(" ") ?? []) fetchAhead(clip);
  if (form) fetchNames();
  takeTheNextTap();
}

/** So that a tapped rung or card answers at once. */
function fetchNames() {
  for (const { rung } of names.ranks) fetchAhead(rung.clip);
  for (const { dataset } of all("[data-beginner] [data-card]")) {
    fetchAhead(nameOf(dataset.card ?? "")?.clip);
  }
}

/** Taps that were hurrying the bot must not fall on the big button, or on a friend's turn. */
async function fingersRest() {
  for (let waits = 0; waits < 30 && performance.now() - state.tappedAt < GUARD_MS + 150; waits++) {
    await pause(100);
  }
}

function leave() {
  state.leftAt = performance.now();
  fadeOut();
  setBusy(true);
  clearTimeout(speech.idleTimer);
  stopGlowClock();
  hush();
}

/** @param {MouseEvent} event */
function guardClick(event) {
  const wasAsleep = speech.isAsleep;
  wake(event);
  const quick = touched(event, "[data-quick]");
  if (quick) noteTap(quick, state.isBusy);
  if (!state.isBusy && touched(event, "[data-answer]")) state.answeredAt = performance.now();
  // The way home and the cheers work even while cards are moving.
  if (state.isBusy && touched(event, WAIT_FOR_THE_CARDS)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (touched(event, 'button[data-action="repeat"]')) sayItAgain();
  else if (wasAsleep && !touched(event, "a, button:not([data-card], [data-friend]), label"))
    sayItAgain();
}

function sayItAgain() {
  if (state.isBusy) return;
  bringTheNumbersBack();
  void finishWith(speech.lastSaid);
}

/** They give way to a picked card, and Owl is about to ask for one. */
function bringTheNumbersBack() {
  if (one(".numbers")) pick(null);
}

/**
 * Any tap shows that she is still there. One during the bot's turn hurries it, unless on a friend,
 * or on the numbers that she is counting along with Owl.
 * @param {Event} event
 */
function noticeTap(event) {
  state.tappedAt = performance.now();
  const isLate = state.tappedAt - state.arrivedAt > GUARD_MS;
  if (state.isBusy && isLate && !touched(event, `${FRIENDS}, .tray, [data-cheer]`)) hurry();
  if (!state.isBusy) waitForHer();
}

/** @param {Step[]} steps */
async function finishWith(steps) {
  clearTimeout(speech.idleTimer);
  // Once she has tapped, a browser that never allows sound must not hold the game up.
  if (!(await tell(steps)) || (speech.isAsleep && !speech.hasBeenTapped)) return;
  const onward = one("[data-when-said]");
  if (!onward) return waitForHer();
  await pause(GUARD_MS);
  if (!onward.isConnected || state.isBusy) return;
  // Else Back would lead to a page that at once turns forward again.
  if (onward.matches("a")) onward.setAttribute("hx-replace-url", "true");
  onward.click();
}

function waitForHer() {
  clearTimeout(speech.idleTimer);
  speech.idleTimer = window.setTimeout(() => {
    if (speech.isTalking || speech.aside || document.hidden) return waitForHer();
    const planned = speech.idlePrompts.shift();
    if (!planned) return;
    bringTheNumbersBack();
    const prompt = state.picked && one("[data-target]") ? standingLines.nowThePile : planned;
    announce([prompt]);
    void finishWith([prompt]);
  }, IDLE_MS);
}
