// A typed deal number goes along with whatever is opened next, with no need to press Enter.

import { one } from "../page.js";

export function start() {
  document.addEventListener("htmx:configRequest", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    const box = one("[name=deal_number]");
    if (!(box instanceof HTMLInputElement) || !detail.elt.matches("[data-takes-the-deal]")) return;
    if (box.value === box.defaultValue) return;
    if (!box.form || !box.reportValidity()) return event.preventDefault();
    const isNext = detail.elt.dataset.takesTheDeal === "next";
    const number = isNext ? (box.valueAsNumber % Number(box.max)) + 1 : box.valueAsNumber;
    detail.path = withDeal(detail.path, box.form, number);
  });
}

/**
 * A numbered deal takes the place of a set-up position.
 * @param {string} address
 * @param {HTMLFormElement} form
 * @param {number} number
 */
function withDeal(address, form, number) {
  const [url, typed] = [new URL(address, location.href), new FormData(form)];
  const wasSetUp = !url.searchParams.has("deal_number");
  if (wasSetUp) {
    const cards = url.searchParams.get("cards");
    if (cards) typed.set("cards", cards);
    else typed.delete("cards");
    url.search = String(new URLSearchParams(/** @type {any} */ (typed)));
  }
  url.searchParams.set("deal_number", String(number));
  return url.pathname + url.search;
}
