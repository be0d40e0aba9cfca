/**
 * Does the work at the first call, and again only after a failure or `forget`.
 *
 * @template T
 * @param {() => Promise<T>} work
 */
export function once(work) {
  /** @type {Promise<T> | undefined} */
  let done;
  const forget = () => {
    done = undefined;
  };
  const get = () => {
    done ??= work().catch((error) => {
      forget();
      throw error;
    });
    return done;
  };
  return Object.assign(get, { forget });
}
