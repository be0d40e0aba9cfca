// A browser stops a worker that is idle for 30 seconds, and a child thinks for longer than that.

import { pause } from "../../page.js";
import { askTheWorker } from "../status.js";

const WHILE_FETCHING_MS = 2000;
const ONCE_READY_MS = 10_000;

export async function start() {
  document.addEventListener("visibilitychange", askIfSeen);
  for (;;) {
    const status = await askIfSeen();
    await pause(status?.isReadyForOffline ? ONCE_READY_MS : WHILE_FETCHING_MS);
  }
}

const askIfSeen = () => (document.hidden ? null : askTheWorker());
