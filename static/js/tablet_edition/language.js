// The language that was last played in, for the welcome page, which has no Python to ask.

import { one, onNewScreen } from "../page.js";
import { keep, recall } from "../storage.js";
import { root } from "./lasting.js";

const KEY = `language ${root}`;

export function start() {
  if (!one(".spoken")) return;
  const note = () => keep(KEY, document.documentElement.lang);
  onNewScreen(note);
  note();
}

/** The likeliest first. */
export const wantedLanguages = () => [recall(KEY) ?? "", ...navigator.languages];
