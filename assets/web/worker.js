// Runs mark1's Python away from the page, so that the page answers the hand even while the machine is busy.

import { painterFor } from "./painter.js";
import { startPython } from "./runtime.js";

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

/** @param {{site: any, canvas: OffscreenCanvas, link: string, languages: string[]}} request */
async function start({ site, canvas, link, languages }) {
  pyodide = await startPython(site);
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
