// Runs in_pyodide.py, with the folder that compiling.py has laid out as /app.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const work = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(work, "pyodide", "pyodide.mjs")).href);
// With no columns for tracebacks, the compiled code is smaller.
const env = { PYTHONPATH: "/app", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({
  env,
  fsInit(disk) {
    disk.mkdir("/app");
    disk.mount(disk.filesystems.NODEFS, { root: join(work, "app") }, "/app");
  },
});
try {
  pyodide.runPython(readFileSync(new URL("in_pyodide.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node would print all of Pyodide's one line of source
  process.exitCode = 1;
}
