// Installs the worker, shows how far it has come, and then opens the page that was asked for.

import { all, one, pause } from "../../page.js";
import { wantedLanguages } from "../language.js";
import { root } from "../lasting.js";
import { askTheWorker, showProgress, showWhen } from "../status.js";
import { canRunHere, explain } from "./fault.js";
import { leadToTheHomeScreen } from "./installing.js";

const EVERY_MS = 100;

export async function start() {
  const language = showHerLanguage();
  document.documentElement.toggleAttribute("data-has-started");
  // Starting Python keeps the worker too busy to hand over Owl's picture.
  if (document.readyState !== "complete") await new Promise((go) => addEventListener("load", go));
  if (canRunHere()) await leadToTheHomeScreen(wanted() || root);
  if (!(await install())) return explain({ kind: "browser", cause: "" }, false);
  void navigator.storage?.persist?.();

  for (let voice = ""; ; await pause(EVERY_MS)) {
    const status = await askTheWorker(voice);
    if (!status) continue;
    if (status.fault) return explain(status.fault, !status.isFirstVisit);
    if (status.isRunning && (wanted() || !status.isFirstVisit)) {
      return location.replace(wanted() || root + location.search);
    }
    voice = status.isFirstVisit ? language : "";
    show(status);
  }
}

/** The page holds each language, as a static host cannot choose. */
function showHerLanguage() {
  const offered = all("main[lang]");
  const hers = wantedLanguages()
    .map((tag) => offered.find((part) => part.lang === tag.toLowerCase().split("-")[0]))
    .find(Boolean);
  const shown = hers ?? offered[0];
  for (const part of offered) if (part !== shown) part.remove();
  shown.hidden = false;
  document.documentElement.lang = shown.lang;
  return shown.lang;
}

/** Returns whether this browser can run the app. */
async function install() {
  if (!canRunHere()) return false;
  // A worker that is here already looks for a new release by itself, at each launch.
  while (!navigator.serviceWorker.controller) {
    try {
      await navigator.serviceWorker.register("worker.js", { type: "module" });
      break;
    } catch {
      if (await isInReach()) return false;
      showWhen({ "cut-off": true, fetching: false });
      await pause(2000);
    }
  }
  return true;
}

const isInReach = () =>
  fetch("worker.js", { method: "HEAD", cache: "no-store" }).then(
    (reply) => reply.ok,
    () => false,
  );

/** The page of this site that `?open=` names, if any. */
function wanted() {
  const asked = new URLSearchParams(location.search).get("open");
  if (asked === null) return "";
  const address = new URL(`./${asked}`, root).href;
  return address.startsWith(root) ? address : root;
}

/** @param {Status} status */
function show(status) {
  const { app, voices, isCutOff, isFull, isReadyForOffline } = status;
  const isFetching = (status.isFirstVisit || app.done < app.total) && !isReadyForOffline;
  showWhen({
    first: status.isFirstVisit,
    fetching: isFetching && !isCutOff && !isFull,
    "cut-off": isFetching && isCutOff && !isFull,
    full: isFull,
    playable: status.isRunning,
    waiting: !isReadyForOffline,
    ready: isReadyForOffline,
  });
  if (isFetching) showProgress(one("progress"), [app, ...Object.values(voices)]);
}
