// A seat's link is for another device, so a tap copies it. `navigator.clipboard` needs HTTPS.

import { one, touched } from "../page.js";

export function start() {
  document.addEventListener("click", (event) => {
    const link = touched(event, "a[data-seat-link]");
    if (!(link instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    const field = Object.assign(document.createElement("input"), { value: link.href });
    field.readOnly = true; // or a keyboard would come up
    link.after(field);
    field.select();
    field.setSelectionRange(0, link.href.length);
    const label = one("span", link);
    if (document.execCommand("copy") && label) label.textContent = link.dataset.copied ?? "";
    field.remove();
  });
}
