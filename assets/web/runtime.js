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
  const names = [...Object.values(site.packs), ...Object.values(site.fonts)];
  const total = names.reduce((sum, name) => sum + site.sizes[name], 0);
  let arrived = 0;
  const fetcher = new Fetcher(site, (bytes) => postMessage({ progress: (arrived += bytes) / total }));
  const open = (/** @type {string} */ kind) => fetcher.get(site.packs[kind], unpack);
  const [pyodide, code, data] = await Promise.all([
    Promise.all([open("pyodide"), open("libraries")]).then(([own, libraries]) => load(own, libraries)),
    open("code"),
    open("data"),
    ...Object.entries(site.fonts).map(([face, name]) => fetcher.get(name, (file) => addFont(face, file))),
  ]);
  for (const files of [code, data]) write(pyodide.FS, files);
  expectHeldBackFiles(pyodide, site);
  return pyodide;
}

/** Fetches what the first screen did without, so that it is there when the network is not. */
export function fetchTheRest() {
  fetchHeldBackFiles?.();
  fetchHeldBackFiles = null;
}

/** @param {string} face @param {Blob} file */
async function addFont(face, file) {
  /** @type {any} */ (self).fonts.add(await new FontFace(`mark1-${face}`, await file.arrayBuffer()).load());
}

/**
 * Pyodide is pointed at the files of its pack, so it does not matter what type a web host would give them.
 * @param {Map<string, any>} own @param {Map<string, Uint8Array>} libraries
 */
async function load(own, libraries) {
  /** @param {string} name @param {string} type */
  const addressOf = (name, type) => URL.createObjectURL(new Blob([own.get(name)], { type }));
  const { loadPyodide } = await import(addressOf("pyodide.mjs", "text/javascript"));
  const wasm = addressOf("pyodide.asm.wasm", "application/wasm");
  await WebAssembly.compileStreaming(fetch(wasm)).catch((error) => {
    throw new Error(`[old] ${error}`); // Pyodide would only wait for ever
  });
  const pyodide = await loadPyodide({
    indexURL: `${wasm}#`, // Pyodide adds the file's name, which after the # changes nothing
    stdLibURL: URL.createObjectURL(new Blob()), // the standard library is among the libraries
    lockFileContents: new TextDecoder().decode(own.get("pyodide-lock.json")),
    createPyodideModule: (await import(addressOf("pyodide.asm.mjs", "text/javascript"))).default,
    env: { PYTHONPATH: "/lib/python3.14" },
    fsInit: (/** @type {any} */ disk) => write(disk, libraries),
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

/** Until it comes, each is an empty file. @param {any} pyodide @param {any} site */
function expectHeldBackFiles(pyodide, site) {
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
    for (const path of paths.filter((path) => !hasCome(path))) {
      const keep = async (/** @type {Blob} */ file) => disk.writeFile(path, new Uint8Array(await file.arrayBuffer()));
      await fetcher.get(site.held_back[path], keep).catch(console.warn); // it is asked for again when it is needed
    }
  };
}
