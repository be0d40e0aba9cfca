// The clips in memory. Safari's audio element ignores the browser's cache, so it is given blobs.

import { speech } from "./state.js";

const MOST_CLIPS = 100; // about 1.5 MB
const GIVE_UP_MS = 15000; // a request that hangs holds one of the browser's six connections

/**
 * @param {string} address
 * @returns {Promise<Blob | null>} Null if it cannot be had. The next call then asks again.
 */
export function fetchClip(address) {
  const { clips, keptClips } = speech;
  const clip = clips.get(address) ?? download(address);
  clips.delete(address);
  clips.set(address, clip);
  for (const oldest of clips.keys()) {
    if (clips.size <= MOST_CLIPS) break;
    if (!keptClips.has(oldest)) clips.delete(oldest);
  }
  return clip;
}

/** @param {string} address */
async function download(address) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), GIVE_UP_MS);
  const clip = await fetch(address, { signal: patience.signal })
    .then((reply) => (reply.ok ? reply.blob() : null))
    .catch(() => null);
  clearTimeout(timer);
  if (clip) speech.areClipsLate = false;
  else speech.clips.delete(address);
  return clip;
}
