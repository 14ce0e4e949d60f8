// Runs mark1's Python away from the page, so that the page answers the hand even while the machine is busy.

import { painterFor } from "./painter.js";

const HOME = "/home/mark1"; // kept in IndexedDB under this name, so with another a visitor's work is not found
const START = `
import sys
from functools import partial
from pathlib import Path
sys.path[:0] = ["/program", "/libraries"]
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host
partial(Host, folders=Folders(Path("${HOME}"), Path("/program/own"), Path("/downloads"), Path("/uploads")))`;

/** @type {any} */ let pyodide;
/** @type {any} */ let host;
let storing = Promise.resolve();

/** @param {boolean} reading */
const sync = (reading) => new Promise((done) => pyodide.FS.syncfs(reading, done)); // a private window may refuse

/** Fetches the files, and reports how many of their bytes have come. @param {string[]} names @param {any} sizes */
function download(names, sizes) {
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  return names.map(async (name) => {
    const reply = await fetch(name);
    if (!reply.ok || !reply.body) throw new Error(`${name}: ${reply.status}`);
    const counter = new TransformStream({
      transform(chunk, onward) {
        arrived += chunk.length;
        postMessage({ progress: arrived / total });
        onward.enqueue(chunk);
      },
    });
    return new Response(reply.body.pipeThrough(counter)).arrayBuffer();
  });
}

/** @param {{site: any, canvas: OffscreenCanvas, link: string, languages: string[]}} request */
async function start({ site, canvas, link, languages }) {
  const runtime = new URL(`${site.runtime}/`, location.href).href;
  const own = ["libraries.zip", "pyodide.asm.wasm", "python_stdlib.zip"].map((name) => `${site.runtime}/${name}`);
  const faces = Object.entries(site.fonts);
  const names = [site.program, ...own, ...faces.map(([, file]) => file)];
  const [program, libraries, wasm, library, ...fonts] = await Promise.all(download(names, site.sizes));
  for (const [i, [face]] of faces.entries()) {
    /** @type {any} */ (self).fonts.add(await new FontFace(`mark1-${face}`, fonts[i]).load());
  }

  // Pyodide is pointed at the copies that the progress bar has counted, whatever type the web host gave them.
  const wasmURL = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  const stdLibURL = URL.createObjectURL(new Blob([library]));
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  pyodide = await loadPyodide({
    indexURL: `${wasmURL}#`, // Pyodide adds the file's name, which after the # changes nothing
    stdLibURL,
    lockFileURL: `${runtime}pyodide-lock.json`,
    createPyodideModule: (await import(`${runtime}pyodide.asm.mjs`)).default,
  });
  for (const address of [wasmURL, stdLibURL]) URL.revokeObjectURL(address);

  pyodide.unpackArchive(libraries, "zip", { extractDir: "/libraries" });
  pyodide.unpackArchive(program, "zip", { extractDir: "/program" });
  pyodide.FS.mkdirTree(HOME);
  pyodide.FS.mount(pyodide.FS.filesystems.IDBFS, {}, HOME);
  await sync(true);
  host = pyodide.runPython(START)(painterFor(canvas), link, languages.join(":"));
}

/** @param {any} request */
function frame(request) {
  for (const { name, content, width } of request.files) host.receive(name, content, width);
  const reply = JSON.parse(host.frame(JSON.stringify({ ...request, files: [] })));
  reply.downloads = reply.downloads.map((/** @type {string} */ path) => {
    const content = pyodide.FS.readFile(path);
    pyodide.FS.unlink(path);
    return { name: path.split("/").pop(), content };
  });
  if (reply.stored) storing = storing.then(() => sync(false)).then(() => postMessage({ stored: true }));
  return reply;
}

onmessage = async ({ data }) => {
  try {
    if (data.site) await start(data);
    postMessage(data.site ? { ready: true } : { frame: frame(data) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
