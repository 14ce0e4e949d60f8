// Fetches Python, mark1 and the fonts, and starts them in the worker.

import { Fetcher, unpack } from "./fetching.js";

const PREPARE = `
import sys
sys.path[:0] = ["/program", "/libraries"]
from mark1.hosts.browser import held_back
held_back.expect`;

/** @type {(() => void) | null} */ let fetchHeldBackFiles = null;

/** @param {any} site */
export async function startPython(site) {
  // The usual first screen has no letter that only the fallback font can write.
  const isUsual = !site.query && !site.own_languages && !site.exhibit;
  const faces = Object.keys(site.fonts).filter((face) => face !== "fallback" || !isUsual);
  const names = [...Object.values(site.packs), ...faces.map((face) => site.fonts[face])];
  const total = names.reduce((sum, name) => sum + site.sizes[name], 0);
  let arrived = 0;
  const fetcher = new Fetcher(site, (bytes) => postMessage({ progress: (arrived += bytes) / total }));
  const open = (/** @type {string} */ kind) => fetcher.get(site.packs[kind], unpack);
  const own = open("pyodide");
  const libraries = open("libraries");
  const [pyodide, code, data] = await Promise.all([
    own.then((files) => Promise.race([refusalOfWebAssembly(), load(files, libraries)])),
    open("code"),
    open("data"),
    libraries,
    ...faces.map((face) => fetcher.get(site.fonts[face], (file) => addFont(face, file))),
  ]);
  for (const files of [code, data]) write(pyodide.FS, files);
  holdBack(pyodide, site, isUsual);
  return pyodide;
}

/** Fetches what the first screen did without, so that it is there when the network is not. */
export function fetchTheRest() {
  fetchHeldBackFiles?.();
  fetchHeldBackFiles = null;
}

/** @param {string} face @param {ArrayBuffer} file */
async function addFont(face, file) {
  /** @type {any} */ (self).fonts.add(await new FontFace(`mark1-${face}`, file).load());
}

/** Fails if the browser cannot run Pyodide's WebAssembly. Pyodide itself would only wait for ever. */
function refusalOfWebAssembly() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, refuse) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const attempt = instantiate(source, imports);
      // Its pack was sound, so what cannot be compiled is too new for this browser.
      attempt.catch((error) => refuse(error instanceof WebAssembly.CompileError ? `[old] ${error}` : error));
      return attempt;
    };
  });
}

/**
 * Pyodide is pointed at the files of its pack, so it does not matter what type a web host would give them.
 * @param {Map<string, any>} own @param {Promise<Map<string, Uint8Array>>} libraries
 */
async function load(own, libraries) {
  /** @param {string} name @param {string} type */
  const addressOf = (name, type) => URL.createObjectURL(new Blob([own.get(name)], { type }));
  const { loadPyodide } = await import(addressOf("pyodide.mjs", "text/javascript"));
  const wasm = addressOf("pyodide.asm.wasm", "application/wasm");
  const pyodide = await loadPyodide({
    indexURL: `${wasm}#`, // Pyodide adds the file's name, which after the # changes nothing
    stdLibURL: URL.createObjectURL(new Blob()), // the standard library is among the libraries
    lockFileContents: new TextDecoder().decode(own.get("pyodide-lock.json")),
    createPyodideModule: (await import(addressOf("pyodide.asm.mjs", "text/javascript"))).default,
    env: { PYTHONPATH: "/lib/python3.14" },
    fsInit: async (/** @type {any} */ disk) => write(disk, await libraries),
  });
  URL.revokeObjectURL(wasm);
  return pyodide;
}

/** @param {any} disk @param {Map<string, Uint8Array>} files */
function write(disk, files) {
  const folders = new Set([...files.keys()].map((name) => name.slice(0, name.lastIndexOf("/"))));
  for (const folder of folders) disk.mkdirTree(`/${folder}`);
  for (const [name, content] of files) disk.writeFile(`/${name}`, content);
}

/** Until it comes, each file is there but empty. @param {any} pyodide @param {any} site @param {boolean} theFontToo */
function holdBack(pyodide, site, theFontToo) {
  const disk = pyodide.FS;
  const fetcher = new Fetcher(site);
  const hasCome = (/** @type {string} */ path) => disk.stat(path).size > 0;
  const paths = Object.keys(site.held_back);
  pyodide.runPython(PREPARE)(paths, (/** @type {string} */ path) => {
    try {
      if (!hasCome(path)) disk.writeFile(path, fetcher.getAtOnce(site.held_back[path]));
    } catch (error) {
      return /** @type {Error} */ (error).message;
    }
  });
  fetchHeldBackFiles = async () => {
    if (theFontToo) await fetcher.get(site.fonts.fallback, (file) => addFont("fallback", file)).catch(console.warn);
    for (const path of paths.filter((path) => !hasCome(path))) {
      const keep = async (/** @type {ArrayBuffer} */ file) => disk.writeFile(path, new Uint8Array(file));
      await fetcher.get(site.held_back[path], keep).catch(console.warn); // it is asked for again when it is needed
    }
  };
}
