// What is on the screen until the panel is: a bar of progress, and a pad. boot.js shows what has gone wrong.

import { EarlyPad } from "./early_pad.js";

/** @param {string} id @returns {any} */
const element = (id) => document.getElementById(id);
const splash = element("splash");

const link = new URLSearchParams(location.search);

/** The site's manifest, the end of the page's address, and whether that asks for a kiosk. */
export const site = { ...JSON.parse(element("site").textContent), query: location.search, kiosk: link.has("kiosk") };
const chosenByCurator = site.exhibit?.languages ?? [];
if (chosenByCurator.length) site.languages = site.kiosk ? chosenByCurator.slice(0, 1) : chosenByCurator;

const view = link.get("view") ?? site.exhibit?.view ?? "simple";
const opensOnThePad = !link.get("lesson") && !link.get("class") && view === "simple";
const earlyPad = new EarlyPad(element("early-ink"));
let isOver = false;
// Firefox reports no error when a script that the worker imports is missing, so a silent worker is looked into.
const SILENCE_MILLISECONDS = 10_000;
const suspicion = setTimeout(() => dispatchEvent(new Event("mark1-worker-silent")), SILENCE_MILLISECONDS);
splash.toggleAttribute("data-speaking"); // from here on, the page's `lang` is the visitor's
if (opensOnThePad) splash.className = "with-pad";

/** @param {number} share How much has been fetched. @param {string} starting The words for what follows. */
export function showProgress(share, starting) {
  clearTimeout(suspicion);
  if (splash.className === "failed") return;
  element("progress").value = share;
  if (share >= 1) element("status").textContent = starting;
}

/** @param {string} message */
export function fail(message) {
  isOver = true;
  dispatchEvent(new CustomEvent("mark1-failed", { detail: message }));
}

/** @param {ErrorEvent} event */
export function workerFailed(event) {
  isOver = true;
  dispatchEvent(new CustomEvent("mark1-script-failed", { detail: event.message ?? "[old] module workers" }));
}

/**
 * Gives way to the panel, as soon as the pen is lifted, and draws there what was drawn here.
 * @param {() => number[] | null} pad Its box on the panel.
 * @param {(event: import("./input.js").PanelEvent) => void} send
 */
export async function handOver(pad, send) {
  if (isOver) return;
  isOver = true;
  const strokes = await earlyPad.finishedStrokes();
  if (splash.className === "failed") return;
  splash.hidden = true;
  const box = pad();
  if (!box) return;
  const [left, top, width, height] = box;
  const side = Math.min(width, height) - 2; // so that no stroke begins on the rim
  for (const stroke of strokes) {
    const places = stroke.map(([x, y]) => [left + width / 2 + (x - 0.5) * side, top + height / 2 + (y - 0.5) * side]);
    send({ kind: "PointerDown", place: places[0] });
    for (const place of places.slice(1)) send({ kind: "PointerMove", place });
    send({ kind: "PointerUp", place: places.at(-1) });
  }
}
