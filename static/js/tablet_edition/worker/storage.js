// The browser's lasting storage. A transaction is on the disk, whole, when its promise is kept.

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: {blocks: IDBObjectStore, notes: IDBObjectStore}) => Promise<T> | T} work
 *   May wait only for `result`s.
 * @returns {Promise<T>}
 */
export async function transaction(mode, work) {
  // Opened each time, as Safari drops a connection while the tablet sleeps.
  const opening = indexedDB.open(`kingscorner ${registration.scope}`);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("blocks", { keyPath: ["name", "start"] });
    opening.result.createObjectStore("notes");
  };
  const database = await result(opening);
  const tx = database.transaction(["blocks", "notes"], mode, { durability: "strict" });
  database.close(); // once this transaction has ended
  const ended = new Promise((resolve, reject) => {
    tx.oncomplete = resolve;
    tx.onabort = () => reject(tx.error);
  });
  const worked = (async () => {
    try {
      return await work({ blocks: tx.objectStore("blocks"), notes: tx.objectStore("notes") });
    } catch (error) {
      tx.abort();
      throw error;
    }
  })();
  return (await Promise.all([worked, ended]))[0];
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {unknown} error */
export const isAboutSpace = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError";
