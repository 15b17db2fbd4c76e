// Runs inside.py in Pyodide. Each argument is NAME=FOLDER, which it sees at /mnt/NAME, but the first: the step.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [step, ...mounts] = process.argv.slice(2);
// The same sources give the same bytes, and bytecode without column numbers is a tenth smaller.
const env = { BUILDER_CACHE: "/app/cache", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const python = await loadPyodide({ env });
for (const each of mounts) {
  const at = each.indexOf("=");
  python.mountNodeFS(`/mnt/${each.slice(0, at)}`, each.slice(at + 1));
}
try {
  python.runPython(readFileSync(new URL("inside.py", import.meta.url), "utf8"));
  python.runPython(`${step}()`);
} catch (error) {
  // Node would print all of Pyodide's script with it.
  console.error(error.message);
  process.exit(1);
}
