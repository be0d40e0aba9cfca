// Fetching one file of the release, however slowly it comes. It is named for its hash.

const STALLED_MS = 30_000;

/**
 * As it is kept. A chunk is unzipped now, or each launch would wait for that.
 *
 * @param {string} path
 */
export async function fetchChecked(path) {
  const bytes = await fetchUnlessItStalls(path);
  const hash = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  const [name, ending] = path.slice(path.lastIndexOf("/") + 1).split(".");
  if (!hash.startsWith(name)) throw new Error(`${path} is not what its name says`);
  if (ending === "mp3") return new Response(bytes, { headers: { "Content-Type": "audio/mpeg" } });
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @param {string} path */
async function fetchUnlessItStalls(path) {
  const patience = new AbortController();
  const wait = () => setTimeout(() => patience.abort(), STALLED_MS);
  let timer = wait();
  try {
    // The browser's own cache would hold a second copy, and could repeat a spoiled one.
    const reply = await fetch(path, { cache: "no-store", signal: patience.signal });
    const reader = reply.body?.getReader();
    const parts = [];
    for (;;) {
      clearTimeout(timer);
      timer = wait();
      const part = (await reader?.read())?.value;
      if (!part) return await new Blob(parts).arrayBuffer();
      parts.push(part);
    }
  } finally {
    clearTimeout(timer);
  }
}
