// Starts Python, from the files that the build has packed.
import { FONTS, START_BYTES } from "../built.js";
import { build, root } from "../place.js";
import createPyodideModule from "../pyodide/pyodide.asm.js";
import { loadPyodide } from "../pyodide/pyodide.js";
import { Failure } from "./failure.js";

export const CACHE = "/app/cache";

const added = new Set();
const here = (path) => new URL(`../${path}`, import.meta.url).href;

export async function startPython(onProgress) {
  let fetched = 0;
  const count = (bytes) => onProgress((fetched += bytes) / START_BYTES);
  const fonts = FONTS.map(async (name) => [`templates/fonts/${name}`, await bytesOf(`fonts/${name}`, count)]);
  const [python, files, ...more] = await Promise.all([interpreter(count), part("app", count), ...fonts]);
  write(python, [...files, ...more]);
  const host = python.runPython(`
    from builder.browser.host import Host
    Host`);
  return { python, host: (folder) => host(folder, root.href, build) };
}

export async function addPart(python, name) {
  if (!added.has(name)) write(python, await part(name));
  added.add(name);
}

async function interpreter(count) {
  // It is asked for now, so that it comes beside the library and not after it.
  const wasm = fetchOwn("pyodide/pyodide.asm.wasm");
  const [[[, library]], compiled] = await Promise.all([part("library", count), compile(wasm, count)]);
  // Pyodide would fetch and compile it again, and wait for ever if that failed.
  const fetchAny = self.fetch;
  self.fetch = (address, ...more) => (String(address).endsWith(".wasm") ? wasm : fetchAny(address, ...more));
  return new Promise((resolve, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(compiled, imports).then((instance) => ({ instance, module: compiled }), reject);
    const stdLibURL = URL.createObjectURL(new Blob([library]));
    const env = { PYTHONPATH: "/app", BUILDER_CACHE: CACHE };
    loadPyodide({ indexURL: here("pyodide/"), stdLibURL, env, createPyodideModule }).then(resolve, reject)
      .finally(() => URL.revokeObjectURL(stdLibURL));
  });
}

async function compile(asked, count) {
  const reply = await asked;
  const bytes = read(reply.clone(), count);
  // A browser keeps what it has compiled as it came, but does so only if the host names the type.
  const isNamed = reply.headers.get("Content-Type") === "application/wasm";
  const compiled = isNamed ? WebAssembly.compileStreaming(reply) : bytes.then(WebAssembly.compile);
  compiled.catch(() => {});
  await bytes;
  return compiled;
}

// A part is gzipped: a line of JSON with each file's path and size, and then their bytes.
async function part(name, count) {
  const packed = new Blob([await bytesOf(`parts/${name}.bin`, count)]);
  const unpacked = new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let at = bytes.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return sizes.map(([path, size]) => [path, bytes.subarray(at, (at += size))]);
}

function write(python, files) {
  const { FS } = python;
  for (const [path, bytes] of files) {
    FS.mkdirTree(`/app/${path.slice(0, path.lastIndexOf("/") + 1)}`);
    FS.writeFile(`/app/${path}`, bytes, { canOwn: true });
  }
  python.runPython("import importlib; importlib.invalidate_caches()");
}

async function bytesOf(path, count) {
  return read(await fetchOwn(path), count);
}

async function fetchOwn(path) {
  const reply = await fetch(here(path)).catch(() => null);
  if (!reply?.ok) throw new Failure("site_no_network");
  return reply;
}

async function read(reply, count = () => {}) {
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  try {
    return new Uint8Array(await new Response(reply.body.pipeThrough(counter)).arrayBuffer());
  } catch (error) {
    throw new Failure("site_no_network", error);
  }
}
