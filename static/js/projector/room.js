// A paired projector tells the room which slide it shows, and draws the answers as bars.

import { all, one, onNewScreen, screen } from "../page.js";
import { keepPolling } from "../polling.js";

/**
 * @typedef {object} Board
 * @property {boolean} is_paired If not, it has nothing else.
 * @property {string} join_code
 * @property {number} tablets
 * @property {boolean} is_asking
 * @property {Record<string, number>} answers
 * @property {string} slide
 * @property {boolean} wants_next_slide
 * @property {boolean} wants_todays_puzzle
 * @property {string} revealed The right answer, once it may be shown.
 */

const POLL_MS = 800;

/** @param {HTMLMetaElement} room */
export function start(room) {
  const askNow = keepPolling(room.content, POLL_MS, (board) => obey(board, tellTheRoom));
  onNewScreen(askNow);

  async function tellTheRoom() {
    const body = new URLSearchParams({ slide: thisSlide(), csrf_token: room.dataset.csrf ?? "" });
    if ((await fetch(room.dataset.slide ?? "", { method: "POST", body })).ok) askNow();
  }
}

const thisSlide = () =>
  one("[data-class-game]")?.dataset.classGame ??
  one(".narrated")?.getAttribute("action")?.split("?")[1] ??
  "";

/**
 * @param {Board} board
 * @param {() => Promise<void>} tellTheRoom
 */
async function obey(board, tellTheRoom) {
  const joining = one(".joining");
  if (joining && joining.dataset.code !== board.join_code) {
    await htmx.ajax("get", location.href, { source: screen, target: screen });
  }
  showThePoll(board);
  if (!board.is_paired) {
    for (const bar of all(".votes, .turnout")) bar.remove();
    return false;
  }
  one("[data-tablets]")?.replaceChildren(String(board.tablets));
  if (board.wants_todays_puzzle) await openTodaysPuzzle();
  if (board.slide !== thisSlide()) return tellTheRoom();
  drawBars(board);
  if (board.wants_next_slide) goOn();
}

/** With the same faces on its cards. */
function openTodaysPuzzle() {
  const path = one('meta[name="room"]')?.dataset.today ?? "";
  const cards = new URLSearchParams(location.search).get("cards") ?? "ours";
  const address = `${path}?${new URLSearchParams({ cards })}`;
  return htmx.ajax("get", address, { source: screen, target: screen, push: address });
}

/** A game goes on, or is dealt again. From anywhere else, each poll takes a step toward one. */
function goOn() {
  const ways = [
    '[data-action="again"]',
    "#answered",
    ".narrated #forward",
    '[data-choice="game"]',
    '[data-action="menu"]',
  ];
  ways.flatMap((way) => one(way) ?? [])[0]?.click();
}

/** @param {Board} board */
function showThePoll({ is_asking, slide, revealed: ofThatSlide }) {
  // On the root, so that it outlasts a slide.
  document.documentElement.classList.toggle("polling", Boolean(is_asking));
  if (!one("[data-class-game]")) return; // a narrated slide comes with its answer
  const revealed = slide === thisSlide() ? ofThatSlide : "";
  one(".poll .answers")?.classList.toggle("revealed", Boolean(revealed));
  for (const choice of all(".poll [data-answer]")) {
    choice.toggleAttribute("data-right", choice.dataset.answer === revealed);
  }
}

/** @param {Board} board */
function drawBars({ answers, tablets, is_asking }) {
  const list = one("[data-question]");
  if (!list || !is_asking) {
    for (const bar of all(".votes, .turnout")) bar.remove();
    return;
  }
  const total = Object.values(answers).reduce((sum, count) => sum + count, 0);
  for (const choice of all("[data-answer]", list)) {
    const count = answers[choice.dataset.answer ?? ""] ?? 0;
    const bar = partOf(choice, "votes");
    bar.dataset.votes = bar.textContent = String(count);
    bar.style.setProperty("--share", String(count / Math.max(total, tablets, 1)));
  }
  const whereabouts = /** @type {HTMLElement} */ (one(".whereabouts"));
  partOf(whereabouts, "turnout").textContent = (whereabouts.dataset.turnout ?? "")
    .replace("{answers}", String(total))
    .replace("{tablets}", String(Math.max(total, tablets)));
}

/**
 * @param {HTMLElement} parent
 * @param {string} className
 */
function partOf(parent, className) {
  const part = one(`.${className}`, parent);
  if (part) return part;
  const added = Object.assign(document.createElement("span"), { className });
  parent.prepend(added);
  return added;
}
