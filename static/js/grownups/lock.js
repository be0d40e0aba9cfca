// When the server locks the grown-up side, the results leave the screen too.

export function start() {
  // Back must ask the server, which may have locked since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  const { locksAfter, lockPage } = document.body.dataset;
  if (!locksAfter) return;
  // A timeout would stand still while the tablet sleeps, so compare clocks.
  const locksAt = Date.now() + Number(locksAfter) * 1000;
  const watch = setInterval(() => {
    if (Date.now() < locksAt) return;
    clearInterval(watch);
    location.replace(`${lockPage}?next=${encodeURIComponent(location.pathname + location.search)}`);
  }, 1000);
}
