// Copy and Share, for a link that is to be passed on.

import { all } from "../page.js";

export function start() {
  for (const button of all("[data-copy]")) {
    button.hidden = false;
    button.addEventListener("click", () => copy(button));
  }
  for (const button of "share" in navigator ? all("[data-share]") : []) {
    const link = shown(button.dataset.share);
    const url = link instanceof HTMLInputElement ? link.value : link.href;
    button.hidden = false;
    // It is rejected when she closes the sheet.
    button.addEventListener("click", () => navigator.share({ url }).catch(() => {}));
  }
}

/**
 * Plain HTTP has no `navigator.clipboard`, and this way works everywhere.
 * @param {HTMLElement} button
 */
function copy(button) {
  const link = shown(button.dataset.copy);
  if (link instanceof HTMLInputElement) link.select();
  else getSelection()?.selectAllChildren(link);
  if (document.execCommand("copy")) button.textContent = button.dataset.copied ?? "";
}

/** @param {string} id */
function shown(id = "") {
  return /** @type {HTMLInputElement | HTMLAnchorElement} */ (document.getElementById(id));
}
