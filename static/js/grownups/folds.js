// What is folded away opens for a link into it. It is printed in full, and then folds up again.

import { all } from "../page.js";

export function start() {
  for (const link of all('a[href^="#"]')) {
    const place = document.getElementById(link.getAttribute("href")?.slice(1) ?? "");
    link.addEventListener("click", () => place?.closest("details")?.setAttribute("open", ""));
  }
  addEventListener("beforeprint", () => {
    const closed = all("details.fold:not([open])");
    for (const fold of closed) fold.setAttribute("open", "");
    const foldAgain = () => {
      for (const fold of closed) fold.removeAttribute("open");
    };
    addEventListener("afterprint", foldAgain, { once: true });
  });
}
