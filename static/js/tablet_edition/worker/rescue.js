// A backup made without Python: the stored database, with the moves that are still in its log.
// The format is at https://www.sqlite.org/fileformat.html

import { FOLDER, readStored } from "./folder.js";

const DATABASE = `${FOLDER}/kingscorner.sqlite3`;
const [LOG_HEADER, FRAME_HEADER] = [32, 24];
const JOURNAL_MODE = { at: 18, withNoLog: [1, 1] };

export async function rescue() {
  const { files } = await readStored();
  const [database, log] = [DATABASE, `${DATABASE}-wal`].map((name) => files.get(name)?.blocks);
  if (!database) return new Response(null, { status: 404 });
  const whole = withItsLog(await joined(database), await joined(log ?? []));
  whole.set(JOURNAL_MODE.withNoLog, JOURNAL_MODE.at);
  const headers = {
    "Content-Disposition": "attachment; filename=kings-corner.sqlite3",
    "Content-Type": "application/vnd.sqlite3",
  };
  return new Response(whole, { headers });
}

/** @param {Uint8Array<ArrayBuffer>[]} blocks */
const joined = async (blocks) => new Uint8Array(await new Blob(blocks).arrayBuffer());

/**
 * The log is stored whole and between transactions, so its checksums need no checking.
 *
 * @param {Uint8Array<ArrayBuffer>} database
 * @param {Uint8Array<ArrayBuffer>} log
 */
function withItsLog(database, log) {
  if (log.length < LOG_HEADER) return database;
  const view = new DataView(log.buffer);
  const [pageSize, salt] = [view.getUint32(8), view.getBigUint64(16)];
  const frameSize = FRAME_HEADER + pageSize;
  let [end, size] = [LOG_HEADER, database.length];
  for (let at = LOG_HEADER; at + frameSize <= log.length; at += frameSize) {
    if (view.getBigUint64(at + 8) !== salt) break; // left from an earlier log
    const pagesOnceCommitted = view.getUint32(at + 4);
    if (pagesOnceCommitted) [end, size] = [at + frameSize, pagesOnceCommitted * pageSize];
  }
  const whole = new Uint8Array(size);
  whole.set(database.subarray(0, size));
  for (let at = LOG_HEADER; at < end; at += frameSize) {
    const start = (view.getUint32(at) - 1) * pageSize;
    if (start < size) whole.set(log.subarray(at + FRAME_HEADER, at + frameSize), start);
  }
  return whole;
}
