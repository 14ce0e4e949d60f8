// Runs mark1's Python away from the page, so that the page answers the hand even while the machine is busy.

import { painterFor } from "./painter.js";
import { fetchTheRest, startPython } from "./runtime.js";
import { Store } from "./store.js";

const HOME = "/home/mark1"; // kept in IndexedDB under this name, so with another a visitor's work is not found
const START = `
from functools import partial
from pathlib import Path
from mark1.hosts.browser.folders import Folders
from mark1.hosts.browser.host import Host
partial(Host, folders=Folders(Path("${HOME}"), Path("/program/own"), Path("/downloads"), Path("/uploads")))`;

/** @type {any} */ let pyodide;
/** @type {any} */ let host;
/** @type {Store} */ let store;
/** @type {object[]} */ const told = []; // by the page, for Python to hear with the next frame

/** @param {{site: any, canvas: OffscreenCanvas, link: string, languages: string[]}} request */
async function start({ site, canvas, link, languages }) {
  pyodide = await startPython(site);
  store = new Store(pyodide.FS, HOME, () => postMessage({ stored: true }));
  if (!site.kiosk) await store.start(); // a kiosk neither reads nor writes what this browser keeps
  const painter = painterFor(canvas);
  /** @type {(number: number, width: number, height: number, rgba: any) => void} The pixels are Python's bytes. */
  const keep = (number, width, height, rgba) => painter.keep(number, width, height, rgba.toJs());
  host = pyodide.runPython(START)({ ...painter, keep }, link, languages.join(":"));
}

/** @param {any} request */
function frame(request) {
  for (const { name, content, width } of request.files) host.receive(name, content, width);
  if (request.sight) host.see(request.sight.content, request.sight.width);
  const events = [...told.splice(0), ...store.takeNews(), ...request.events];
  const reply = JSON.parse(host.frame(JSON.stringify({ ...request, events, files: [], sight: null })));
  if (reply.home) store.keep(reply.home);
  reply.isBehind = store.isBehind;
  reply.downloads = reply.downloads.map((/** @type {string} */ path) => {
    const content = pyodide.FS.readFile(path);
    pyodide.FS.unlink(path);
    return { name: path.split("/").pop(), content };
  });
  if (!reply.busy) fetchTheRest();
  return reply;
}

onmessage = async ({ data }) => {
  if (data.event) return told.push(data.event);
  try {
    if (data.site) await start(data);
    postMessage(data.site ? { ready: true } : { frame: frame(data) });
  } catch (error) {
    postMessage({ failure: String(error) });
  }
};
