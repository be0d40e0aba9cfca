// In a tab that Safari will wipe: the way to the home screen, before anything is fetched or played.

import { all } from "../../page.js";
import { letHerStay, mustBeLed } from "../lasting.js";
import { askTheWorker, showWhen } from "../status.js";

/**
 * Returns at once where storage lasts, and otherwise when she chooses to stay in the tab.
 *
 * @param {string} wanted The address that she is on her way to.
 */
export async function leadToTheHomeScreen(wanted) {
  if (!(await mustBeLed(wanted))) return;
  const hasARecord = await isThereARecord();
  const isATablet = navigator.maxTouchPoints > 0;
  showWhen({ going: false, fleeting: true, tablet: isATablet, mac: !isATablet });
  showWhen({ "a-record": hasARecord, "no-record": !hasARecord, playable: hasARecord });
  await new Promise((stay) => {
    for (const way of all("[data-stays]")) {
      way.addEventListener("click", () => {
        letHerStay();
        if (way.matches("button")) stay(null);
      });
    }
  });
  showWhen({ going: true, fleeting: false });
}

async function isThereARecord() {
  if (!navigator.serviceWorker.controller) return false;
  return (await askTheWorker())?.hasARecord ?? true; // a child is never kept from her own games
}
