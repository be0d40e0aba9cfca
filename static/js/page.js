// Finding things on the page, and waiting.

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement | null}
 */
export const one = (selector, within = document) => within.querySelector(selector);

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export const touched = (event, selector) =>
  event.target instanceof Element ? event.target.closest(selector) : null;

/** @param {string} name */
export const place = (name) => one(`[data-place="${name}"]`);

export const screen = /** @type {HTMLElement} */ (one("#screen"));

/** Cards in flight live here, so that swapping the table does not drop them. */
export const air = /** @type {HTMLElement} */ (one("#air"));

/** @param {() => void} handle Called after each swap, before the browser paints. */
export const onNewScreen = (handle) =>
  new MutationObserver(handle).observe(screen, { childList: true });

export const table = () => one("form[data-table]");

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * @param {string} name
 * @param {string} className
 */
export function picture(name, className) {
  const src = `${document.body.dataset.art}${name}.svg`;
  return Object.assign(new Image(), { src, className, alt: "" });
}

/**
 * @param {number} ms
 * @param {AbortSignal} [signal] Ends the wait early.
 * @returns {Promise<void>}
 */
export function pause(ms, signal) {
  return new Promise((resolve) => {
    if (signal?.aborted) resolve();
    signal?.addEventListener("abort", () => resolve(), { once: true });
    setTimeout(resolve, ms);
  });
}

/** A hidden page is never painted, so the wait has an end of its own. */
export const nextPaint = () =>
  Promise.race([new Promise(requestAnimationFrame).then(() => pause(0)), pause(100)]);
