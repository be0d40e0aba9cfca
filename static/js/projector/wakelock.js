// Keeps the screen lit. Browsers offer this only on HTTPS and localhost, and may refuse.

/** `lock` is a promise, so that each change waits for the one before. */
const held = { lock: Promise.resolve(/** @type {WakeLockSentinel | null} */ (null)) };

/** @param {boolean} isOn */
export function keepLit(isOn) {
  held.lock = held.lock
    .then(async (lock) => {
      if (isOn) return lock && !lock.released ? lock : navigator.wakeLock?.request("screen");
      await lock?.release();
      return null;
    })
    .catch(() => null);
}
