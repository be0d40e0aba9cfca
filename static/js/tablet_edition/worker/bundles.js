// Reads what scripts/publishing/bundles.py writes.

/** @typedef {Map<string, {type: string, bytes: Uint8Array<ArrayBuffer>}>} Bundle */

/**
 * @param {Blob[]} chunks Unzipped.
 * @returns {Promise<Bundle>}
 */
export async function unpack(chunks) {
  const whole = await new Blob(chunks).arrayBuffer();
  const headerSize = new DataView(whole).getUint32(0);
  /** @type {[path: string, type: string, size: number][]} */
  const header = JSON.parse(new TextDecoder().decode(new Uint8Array(whole, 4, headerSize)));
  let end = 4 + headerSize;
  return new Map(
    header.map(([path, type, size]) => {
      end += size;
      return [path, { type, bytes: new Uint8Array(whole, end - size, size) }];
    }),
  );
}
