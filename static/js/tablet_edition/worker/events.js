// The service worker's life. The site's worker.js calls `start` with its release.

import "./webkit.js";
import { Downloads } from "./downloads.js";
import { Notes } from "./notes.js";
import { Python } from "./python.js";
import { Site } from "./site.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const TAKE_OVER = "take over";

/** @param {Release} release */
export function start(release) {
  const notes = new Notes();
  const downloads = new Downloads(release, notes);
  const python = new Python(release, downloads, notes);
  const site = new Site(downloads, python, notes);

  // A new release waits, whole, until no page of the old one is open: that is the next launch.
  async function install() {
    const { hasLaunched } = await notes.read();
    await (hasLaunched && registration.active ? downloads.fetchAll() : worker.skipWaiting());
  }

  async function activate() {
    // The last release has gone on working since this one was installed.
    notes.read.forget();
    downloads.keptPaths.forget();
    if (!registration.installing) await downloads.dropOtherReleases();
    await worker.clients.claim();
  }

  /**
   * @param {Ask} ask
   * @returns {Promise<Status>}
   */
  async function status({ languages, timeZone, voice, isHidden }) {
    if (!isHidden) await notes.change({ languages, timeZone }); // not from a page that is leaving
    if (voice) await downloads.want(voice);
    const { hasBeenOpened = false } = await notes.read();
    if (isHidden) await python.prepareToClose();
    else if (await downloads.hasTheApp()) {
      const starting = python.start();
      if (hasBeenOpened && !downloads.hasListed) await starting; // `progress` would slow it
    } else await python.tryAgain(); // once the missing files have come
    void downloads.carryOn();
    const progress = await downloads.progress();
    // A host that has moved on cannot give this release's files back.
    if (progress.app.done < progress.app.total && !python.isRunning) {
      registration.waiting?.postMessage(TAKE_OVER);
    }
    const { hasARecord = hasBeenOpened } = await notes.read();
    return {
      ...progress,
      hasARecord,
      isCutOff: downloads.isCutOff,
      isFull: downloads.isFull || python.isFull,
      isRunning: python.isRunning,
      isFirstVisit: !hasBeenOpened,
      isReadyForOffline: python.isRunning && progress.isWhole,
      fault: python.fault,
    };
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(activate()));
  worker.addEventListener("message", (event) => {
    if (event.data === TAKE_OVER) return event.waitUntil(worker.skipWaiting());
    const found = status(event.data).catch(() => null);
    event.waitUntil(found.then((now) => event.ports[0].postMessage(now)));
  });
  worker.addEventListener("fetch", (event) => {
    const { request } = event;
    if (!request.url.startsWith(registration.scope)) return;
    const response = site.answer(request);
    event.respondWith(response);
    if (request.url.startsWith(`${registration.scope}static/`)) python.giveWayTo(response);
  });
}
