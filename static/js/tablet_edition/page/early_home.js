// This page was drawn ahead of time. If Python now draws it otherwise, that takes its place.

import { one, pause, screen } from "../../page.js";
import { show } from "../../speech/caption.js";
import { speech } from "../../speech/state.js";
import { readSteps } from "../../speech/steps.js";
import { state } from "../../table/state.js";

const FINGERS_REST_MS = 1000;
const EVERY_MS = 100;

/** @param {() => Promise<void>} untilAwake */
export async function bringUpToDate(untilAwake) {
  await untilAwake();
  const mark = one("#early");
  if (!mark) return;
  const unchanged = { "If-None-Match": `"${mark.getAttribute("value")}"` };
  const { href } = location; // her tap may change it meanwhile
  if (!(await fetch(href, { headers: unchanged })).ok || !mark.isConnected) return;
  const asASwap = { "HX-Request": "true", "Shell-Language": document.documentElement.lang };
  const reply = await fetch(href, { headers: asASwap });
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  while (mark.isConnected && isOccupied()) await pause(EVERY_MS);
  if (mark.isConnected && reply.ok) await swapIn(fresh);
}

const isOccupied = () =>
  state.isBusy ||
  speech.isTelling ||
  performance.now() - state.tappedAt < FINGERS_REST_MS ||
  one("dialog[open], #screen :active");

/** @param {Document} fresh Owl says only what he has not just said. */
async function swapIn(fresh) {
  const [before, bubble] = [document, fresh].map((page) => one("[data-steps]", page)?.dataset);
  const said = readSteps(before?.steps).map((step) => step.line?.text);
  const news = readSteps(bubble?.steps).filter((step) => !said.includes(step.line?.text));
  if (bubble) bubble.steps = JSON.stringify(news);
  htmx.swap(screen, fresh.body.innerHTML, { swapStyle: "innerHTML", swapDelay: 0, settleDelay: 0 });
  await Promise.resolve(); // the screen has arrived
  screen.classList.remove("guarded"); // no tap brought it, so the next one is meant for it
  if (news.length > 0) return;
  for (const word of show(speech.lastSaid.slice(-1)[0]?.line)) word.className = "said";
}
