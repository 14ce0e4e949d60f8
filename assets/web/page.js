// The page: it passes input to the worker, asks it for frames, and shows what Python cannot draw.

import { connect } from "./classroom.js";
import { EntryBox } from "./entry.js";
import { download, opened } from "./files.js";
import { followKeys, followPointer } from "./input.js";
import { watchOverWork } from "./keeping.js";
import { chooseLanguage, showWords } from "./language.js";
import { KeyMirror } from "./mirror.js";
import { storeForOffline } from "./offline.js";
import { fail, handOver, showProgress, site, workerFailed } from "./splash.js";

const IDLE_MILLISECONDS = 200;
const REFRESH_MILLISECONDS = 1000 / 60;
const MOST_PIXELS = 5e6;

/** @param {string} id @returns {any} */
const element = (id) => document.getElementById(id);
const stage = element("stage");
const wetInk = /** @type {HTMLCanvasElement} */ (element("wet-ink"));
/** @type {Worker} */
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
if (!site.kiosk) watchOverWork(worker);

/** @type {import("./input.js").PanelEvent[]} */ let events = [];
/** @type {import("./files.js").OpenedFile[]} */ let files = [];
/** @type {number[] | null} */ let pad = null; // where the visitor draws
/** @type {number[] | null} */ let pen = null; // where their pen is, while it is down on the pad
/** @type {object | null} */ let sight = null; // the camera's newest frame, until the worker takes it
/** @type {Promise<(orders: object) => void> | null} */ let devices = null;
let words = site.words.en;
let waiting = true; // for the worker
let lastFrame = 0;
let timer = 0;

// It lasts through a reload, but not into the next student's tab. A browser that blocks all storage throws.
const tabMemory = site.kiosk ? null : await Promise.resolve().then(() => sessionStorage).catch(() => null);

const entryBox = new EntryBox(element("entry"), stage, (text) => send({ kind: "Entry", text }));
const keyMirror = new KeyMirror(element("controls"), send);

function density() {
  return Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (stage.clientWidth * stage.clientHeight)));
}

/** @param {string} language */
function speak(language) {
  words = site.words[language] ?? site.words.en;
  showWords(language in site.words ? language : "en", words);
}

/** Shows the stroke at once. The panel's own drawing replaces it. @param {import("./input.js").PanelEvent} event */
function showWetInk({ kind, place }) {
  const context = wetInk.getContext("2d");
  const onThePad = pad && place && [0, 1].every((i) => pad && place[i] >= pad[i] && place[i] <= pad[i] + pad[i + 2]);
  if (kind === "PointerMove" && pen && pad && onThePad && context) {
    Object.assign(context, { strokeStyle: "#baf0e0", lineWidth: pad[2] / 40, lineCap: "round" });
    context.stroke(new Path2D(`M${pen}L${place}`));
    wetInk.hidden = false;
  }
  if (kind === "PointerUp") pen = null;
  else if (onThePad && (pen || kind === "PointerDown")) pen = place;
}

/** @param {import("./input.js").PanelEvent} event */
function send(event) {
  events.push(event);
  stage.dataset.input = "waiting";
  showWetInk(event);
  askSoon();
}

function askSoon() {
  if (waiting) return;
  waiting = true;
  clearTimeout(timer);
  // If the last frame has already missed the screen's refresh, waiting for the next one would only slow things more.
  const isLate = performance.now() - lastFrame > REFRESH_MILLISECONDS;
  if (isLate && !document.hidden) setTimeout(askForAFrame);
  else requestAnimationFrame(askForAFrame);
}

function askForAFrame() {
  const now = performance.now();
  const size = [stage.clientWidth, stage.clientHeight].map((side) => Math.max(1, Math.round(side * density())));
  if (wetInk.width !== size[0] || wetInk.height !== size[1]) [wetInk.width, wetInk.height] = size;
  const seconds = lastFrame ? (now - lastFrame) / 1000 : 0;
  worker.postMessage({ size, density: density(), events, files, sight, seconds });
  lastFrame = now;
  events = [];
  files = [];
  sight = null;
}

/** @param {object} orders */
function workDevices(orders) {
  /** @param {object} frame */
  const show = (frame) => {
    sight = frame;
    askSoon();
  };
  devices ??= import("./devices.js").then(({ openDevices }) => openDevices(show, send));
  const isWanted = Object.values(orders).some(Boolean);
  devices.then((follow) => follow(orders), () => isWanted && send({ kind: "NoDevices" }));
}

/** @param {any} reply */
function finishFrame({ busy, drawn, description, downloads, report, orders }) {
  if (description) {
    pad = description.pad;
    if (description.nickname !== null) tabMemory?.setItem("mark1-nickname", description.nickname);
    speak(description.language);
    if (element("spoken").textContent !== description.spoken) element("spoken").textContent = description.spoken;
    const moved = description.link !== null && description.link !== location.search;
    if (moved) history.replaceState(null, "", (description.link || location.pathname) + location.hash);
    keyMirror.show(description, density());
    entryBox.show(description.entry, density());
  }
  if (drawn) {
    handOver(() => pad, send);
    dispatchEvent(new Event("mark1-frame"));
  }
  if (!events.length && !wetInk.hidden) {
    wetInk.getContext("2d")?.clearRect(0, 0, wetInk.width, wetInk.height);
    wetInk.hidden = true; // even while it is empty, it would be blended into every frame
  }
  if (!events.length) stage.dataset.input = "taken";
  if (!busy) storeForOffline();
  if (orders) workDevices(orders);
  downloads.forEach(download);
  if (report) dispatchEvent(new CustomEvent("mark1-report", { detail: report }));
  waiting = false;
  if (busy || events.length || files.length || sight) askSoon();
  else timer = setTimeout(askSoon, IDLE_MILLISECONDS);
}

/** @param {File | undefined} file */
async function receive(file) {
  if (!file || site.kiosk) return;
  const content = await opened(file); // first, because a frame may replace `files` during the wait
  files.push(content);
  askSoon();
}

function begin() {
  element("bar").hidden = Boolean(site.kiosk);
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").onclick = () =>
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  element("open").onclick = () => element("file").click();
  element("photograph").onclick = () => element("camera").click();
  element("save").onclick = (/** @type {MouseEvent} */ { detail: clicks }) => clicks < 2 && send({ kind: "Save" });
  for (const input of [element("file"), element("camera")]) {
    input.onchange = () => receive(input.files[0]).then(() => (input.value = ""));
  }
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    receive(event.dataTransfer?.files[0]);
  });
  addEventListener("resize", askSoon);
  followPointer(element("panel"), density, send);
  followKeys(send, site.kiosk ? () => {} : element("open").onclick);
  const role = new URLSearchParams(location.search).get("class");
  if (role && !site.kiosk) connect(role, send, element("bar"));
  if (!navigator.mediaDevices) events.push({ kind: "NoCamera" }); // as on plain HTTP
  waiting = false;
  askSoon();
}

worker.onerror = workerFailed;
worker.onmessage = ({ data }) => {
  if (data.frame) finishFrame(data.frame);
  else if (data.ready) begin();
  else if (data.stored) dispatchEvent(new Event("mark1-stored"));
  else if (data.failure) fail(data.failure);
  else if (data.progress) showProgress(data.progress, words.starting);
};

speak(chooseLanguage(site.languages ?? Object.keys(site.words)));
const canvas = element("panel").transferControlToOffscreen();
const link = new URLSearchParams(location.search);
const nickname = tabMemory?.getItem("mark1-nickname") ?? null;
if (nickname !== null) link.set("nickname", nickname);
worker.postMessage({ site, canvas, link: link.toString(), languages: navigator.languages }, [canvas]);
