// Today is the classroom's today, wherever the server is.

export function start() {
  document.addEventListener("htmx:configRequest", (event) => {
    const { detail } = /** @type {CustomEvent} */ (event);
    if (!detail.elt.matches("[data-takes-the-day]")) return;
    const now = new Date();
    const here = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
    detail.path += `&day=${here.toISOString().slice(0, 10)}`;
  });
}
