// When the server locks the grown-up side, the results leave the screen too.

import { keep, recall } from "../storage.js";

const BEEN_HERE = "has-shown-grownups";
const TELL_EVERY_MS = 60_000;

export function start() {
  // Back must ask the server, which may have locked since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const { locksAfter, lockPage = "", keepOpen = "" } = document.body.dataset;
  // An iPad gives a new icon Safari's cookies, but not its storage. A child's screen locks.
  const isANewIcon = "standalone" in navigator && navigator.standalone && !recall(BEEN_HERE);
  keep(BEEN_HERE, "yes");
  if (!locksAfter) return;
  if (isANewIcon) {
    document.body.replaceChildren();
    return location.replace(new URL("..", new URL(lockPage, location.href)));
  }
  // A timeout would stand still while the tablet sleeps, so compare clocks.
  let activeAt = Date.now();
  // Mending a class list can take longer than the lock allows.
  document.addEventListener("input", () => {
    if (Date.now() - activeAt < TELL_EVERY_MS || isDue()) return;
    activeAt = Date.now();
    fetch(keepOpen, { method: "HEAD", redirect: "manual" }).catch(() => {});
  });
  const isDue = () => Date.now() - activeAt >= Number(locksAfter) * 1000;
  const watch = setInterval(() => {
    if (!isDue()) return;
    clearInterval(watch);
    location.replace(`${lockPage}?next=${encodeURIComponent(location.pathname + location.search)}`);
  }, 1000);
}
