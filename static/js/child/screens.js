// The life of a screen: it arrives, its cards move, it takes taps, and its host waits a while.

import { all, isBusy, one, pause, screen, table } from "../page.js";
import { actOut, announce, hurry, hush, tell } from "../speech/narrator.js";
import { readSteps, standingLines } from "../speech/steps.js";
import { fetchAhead, isAsleep } from "../speech/voice.js";
import { relight, startGlowClock, stopGlowClock } from "../table/glow.js";
import { keepFocus } from "../table/keyboard.js";
import { lightTargets, pickAsServed } from "../table/picking.js";
import { isBack } from "./connection.js";
import { offerWhatApplies } from "./menus.js";

/** @import { Step } from "../speech/steps.js" */

const GUARD_MS = 350; // a tap this soon after the screen changed was meant for the old one
const IDLE_MS = 8000;

/** @type {Step[]} */
let lastSaid = [];
/** @type {Step[]} */
let idlePrompts = [];
let idleTimer = 0;
let arrivedAt = 0;
let tappedAt = -Infinity;

/** @param {boolean} followsATap */
export async function arrive(followsATap) {
  const [form, bubble] = [table(), one("[data-steps]")];
  const steps = [...(isBack() ? [standingLines.online] : []), ...readSteps(bubble?.dataset.steps)];
  if (steps.some((step) => step.line)) lastSaid = steps.filter((step) => step.line);
  idlePrompts = readSteps(bubble?.dataset.idle);
  arrivedAt = performance.now();
  clearTimeout(idleTimer);
  offerWhatApplies();
  relight();
  pickAsServed();
  if (one(".panel")) for (const covered of all(".felt, .hand")) covered.setAttribute("inert", "");
  announce(steps);

  const guard = pause(followsATap ? GUARD_MS : 0);
  form?.setAttribute("aria-busy", "true");
  form?.classList.toggle(
    "acting",
    steps.some((step) => step.isAwaited),
  );
  screen.classList.toggle("guarded", followsATap && !form);
  void guard.then(() => screen.classList.remove("guarded"));

  const rest = await actOut(steps);
  if (!rest) return;
  form?.classList.remove("acting");
  void finishWith(rest);
  await guard;
  if (one(".panel")) await fingersRest();
  if (!bubble?.isConnected) return;
  form?.removeAttribute("aria-busy");
  startGlowClock(lightTargets);
  keepFocus();
  for (const clip of bubble.dataset.likely?.split(" ") ?? []) fetchAhead(clip);
}

/** Taps that were hurrying the bot must not fall on the big button. */
async function fingersRest() {
  for (let waits = 0; waits < 30 && performance.now() - tappedAt < GUARD_MS + 150; waits++) {
    await pause(100);
  }
}

export function leave() {
  table()?.setAttribute("aria-busy", "true");
  clearTimeout(idleTimer);
  stopGlowClock();
  hush();
}

export function sayItAgain() {
  if (!isBusy()) void finishWith(lastSaid);
}

/** Any tap shows that she is still there; one during the bot's turn hurries it. */
export function noticeTap() {
  tappedAt = performance.now();
  if (isBusy() && tappedAt - arrivedAt > GUARD_MS) hurry();
  if (!isBusy()) waitForHer();
}

/** @param {Step[]} steps */
async function finishWith(steps) {
  clearTimeout(idleTimer);
  if (!(await tell(steps)) || isAsleep()) return;
  const onward = one("[data-when-said]");
  if (!onward) return waitForHer();
  await pause(GUARD_MS);
  if (!onward.isConnected || isBusy()) return;
  // Else Back would lead to a page that at once turns forward again.
  if (onward.matches("a")) onward.setAttribute("hx-replace-url", "true");
  onward.click();
}

function waitForHer() {
  clearTimeout(idleTimer);
  idleTimer = window.setTimeout(() => {
    if (document.body.classList.contains("talking") || document.hidden) return waitForHer();
    const planned = idlePrompts.shift();
    if (!planned) return;
    const prompt = one(".picked") && one("[data-target]") ? standingLines.nowThePile : planned;
    announce([prompt]);
    void finishWith([prompt]);
  }, IDLE_MS);
}
