// Starts Pyodide from the fetched bundles, with the app and its libraries on its path.

export const APP = "/app"; // where scripts/site.py compiled them
const PATIENCE_MS = 120_000;

/**
 * @param {Release} release
 * @param {import("./downloads.js").Downloads} downloads
 */
export async function startEngine({ loadPyodide, createPyodideModule }, downloads) {
  const engine = await downloads.open("engine");
  // These are unpacked while the browser compiles the engine.
  const code = Promise.all([downloads.open("libraries"), downloads.open("app")]);
  const env = { PYTHONPATH: APP, PYTHONDONTWRITEBYTECODE: "1" };
  const fsInit = async (/** @type {any} */ disk) => write(disk, await code);
  const loading = fetchingFrom(engine, (indexURL) =>
    settling(() => loadPyodide({ indexURL, createPyodideModule, env, fsInit })),
  );
  const [pyodide] = await Promise.all([loading, code]);
  return pyodide;
}

/**
 * @param {any} disk Pyodide's file system.
 * @param {import("./bundles.js").Bundle[]} bundles
 */
function write(disk, bundles) {
  const folders = new Set();
  for (const [path, { bytes }] of bundles.flatMap((bundle) => [...bundle])) {
    const file = `${APP}/${path}`;
    const folder = file.slice(0, file.lastIndexOf("/"));
    if (!folders.has(folder)) disk.mkdirTree(folder);
    folders.add(folder);
    disk.writeFile(file, bytes, { canOwn: true });
  }
}

/**
 * When WebAssembly cannot start, Pyodide only logs that, and its promise never settles.
 *
 * @template T
 * @param {() => Promise<T>} load
 * @returns {Promise<T>}
 */
function settling(load) {
  const usual = WebAssembly.instantiateStreaming;
  let timer = 0;
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const instance = usual(...given);
      instance.catch(reject);
      return instance;
    };
    timer = setTimeout(reject, PATIENCE_MS, new Error("Pyodide did not finish loading."));
    load().then(resolve, reject);
  }).finally(() => {
    WebAssembly.instantiateStreaming = usual;
    clearTimeout(timer);
  });
}

/**
 * Pyodide can only fetch its files, and a worker's own requests pass no worker.
 *
 * @template T
 * @param {import("./bundles.js").Bundle} bundle
 * @param {(address: string) => Promise<T>} work Gets the address at which they seem to be.
 */
async function fetchingFrom(bundle, work) {
  const [usual, address] = [self.fetch, `${registration.scope}engine/`];
  self.fetch = async (wanted, options) => {
    const file = bundle.get(String(wanted).replace(address, ""));
    if (!file) return usual(wanted, options);
    return new Response(file.bytes, { headers: { "Content-Type": file.type } });
  };
  try {
    return await work(address);
  } finally {
    self.fetch = usual;
  }
}
