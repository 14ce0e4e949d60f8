// Talks to the server of `mark1 class`, for the panel and for the class's own pages.

const API = new URL("/api/", location.href);
const PATIENCE_MILLISECONDS = 15_000;
const DRAWINGS_AT_ONCE = 20; // so that a projector that opens late keeps moving while it catches up

// Several classes may take turns at one address. A page belongs to the one that served it, which keeps its own things.
const CLASS = document.querySelector('meta[name="mark1-class"]')?.getAttribute("content") ?? "";
export const STUDENT = `mark1 ${CLASS} student`; // the names under which the browser keeps a token and the secret
export const TEACHER = `mark1 ${CLASS} teacher`;
export const NICKNAME = `mark1 ${CLASS} nickname`;
export const OUTBOX = `mark1 ${CLASS} outbox `;

/** @typedef {{status: number, body: any}} Reply The status is 0 if the server could not be reached. */
/** @typedef {{lesson: string, step: number} | null} Place */

/** A browser that blocks storage throws at the first touch. */
export function canStore() {
  try {
    return localStorage.length >= 0;
  } catch {
    return false;
  }
}

/** crypto.randomUUID needs HTTPS, which a classroom lacks. */
export function randomKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A GET, or with a body a POST. With no `token`, it sends the one that the browser keeps.
 * @param {string} path @param {unknown} [body] @param {{token?: string, patience?: number}} [options]
 * @returns {Promise<Reply>}
 */
export async function ask(path, body, { token, patience = PATIENCE_MILLISECONDS } = {}) {
  const bearer = token ?? localStorage.getItem(path.startsWith("teacher/") ? TEACHER : STUDENT);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const reply = await fetch(new URL(path, API), {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${bearer}`, "Mark1-Class": CLASS },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: giveUp.signal,
    });
    const isJson = reply.headers.get("Content-Type") === "application/json";
    if (!isJson && !reply.ok) throw new Error("something other than the class has answered");
    return { status: reply.status, body: await (isJson ? reply.json() : reply.blob()) };
  } catch {
    return { status: 0, body: { reason: "unreachable" } };
  } finally {
    clearTimeout(timer);
  }
}

/** Does the work now, and again that long after each time it ends. @param {() => unknown} work @param {number} ms */
export async function repeat(work, ms) {
  try {
    await work();
  } finally {
    setTimeout(() => repeat(work, ms), ms);
  }
}

/** Of those drawings that are not `known`, the lines of the first few. @param {string[]} numbers
 * @param {{has: (number: string) => boolean}} known @returns {Promise<Record<string, number[][][]>>} */
export async function fetchLines(numbers, known, most = DRAWINGS_AT_ONCE) {
  const missing = numbers.filter((number) => !known.has(number)).slice(0, most);
  if (!missing.length) return {};
  const reply = await ask("teacher/lines", { numbers: missing.map(Number) });
  return reply.status === 200 ? reply.body : {};
}

// The outbox holds all that the server has yet to acknowledge. It is kept across reloads.

/** The names of its letters. */
export const unsent = () => Object.keys(localStorage).filter((name) => name.startsWith(OUTBOX));

/** @param {string} name @returns {{path: string, body: any}} */
const letterNamed = (name) => JSON.parse(localStorage.getItem(name) ?? "{}");

/** Replaces anything unsent that has the same key. Returns false if the browser has no room.
 * @param {string} key @param {string} path @param {unknown} body */
export function putInOutbox(key, path, body) {
  try {
    localStorage.setItem(OUTBOX + key, JSON.stringify({ path, body }));
    return true;
  } catch {
    return false;
  }
}

/** @type {Promise<Reply | null> | null} */ let sending = null;

/** Returns the last refusal, if there was one. */
function sendOutbox() {
  sending ??= sendEachLetter().finally(() => (sending = null));
  return sending;
}

async function sendEachLetter() {
  /** @type {Reply | null} */ let refusal = null;
  let hasRoomForDrawings = true;
  const next = () => unsent().find((name) => hasRoomForDrawings || letterNamed(name).path !== "drawing");
  for (let name = next(); name; name = next()) {
    const text = localStorage.getItem(name);
    const { path, body } = letterNamed(name);
    const reply = await ask(path, body);
    if (reply.status !== 200) refusal = reply;
    if (mustWait(reply)) break;
    if (reply.body.reason === "enough") hasRoomForDrawings = false;
    else if (localStorage.getItem(name) === text) localStorage.removeItem(name);
  }
  return refusal;
}

/** Whether the refusal has nothing to do with what was sent. @param {Reply} reply */
const mustWait = ({ status }) => [0, 401, 429].includes(status) || status >= 500;

/** Sends the outbox, and then says where the student is. Returns the last reply, and the reason for any refusal.
 * @param {Place} place @returns {Promise<Reply & {trouble: string}>} */
export async function catchUp(place) {
  const refusal = await sendOutbox();
  const reply = refusal && mustWait(refusal) ? refusal : await ask("me", { place });
  return { ...reply, trouble: reply.body.reason ?? refusal?.body.reason ?? "" };
}

// The panel

const ROLE = CLASS && canStore() ? new URLSearchParams(location.search).get("class") : null;
/** @type {Record<string, Record<string, string>>} */ let wordsByLanguage = {};
/** @type {unknown} */ let serversResults = null;

/** @param {string} name */
const word = (name) => (wordsByLanguage[document.documentElement.lang.replace("-", "_")] ?? {})[name] ?? "";

async function fetchResults() {
  const { status, body } = await ask("results");
  serversResults = status === 200 ? body : null;
}

// This is asked for while Python starts, so that a lesson opens where the student stopped on another device.
if (ROLE === "student" && NICKNAME in localStorage) fetchResults();

/** Joins the panel to the class. @param {string} role @param {(event: any) => void} send @param {HTMLElement} bar */
export function connect(role, send, bar) {
  const isTeacher = role === "projector";
  const goBack = () => location.assign(isTeacher ? "../teacher" : "../");
  if (!ROLE || !(isTeacher || NICKNAME in localStorage)) return goBack();
  const link = Object.assign(document.createElement("button"), { onclick: goBack });
  bar.prepend(link);
  fetch(isTeacher ? "/class/board.json" : "/class/words.json")
    .then(async (reply) => (wordsByLanguage = await reply.json()))
    .catch(() => {}); // the panel works without them
  (isTeacher ? project : study)(send, link, addBanner(bar, goBack), goBack);
}

/** A strip above the bar. Returns the function that sets its words. @param {HTMLElement} bar @param {() => void} go */
function addBanner(bar, go) {
  const strip = Object.assign(document.createElement("div"), { id: "class-news" });
  const button = Object.assign(document.createElement("button"), { hidden: true, onclick: go });
  button.style.cssText = `width: 100%; min-height: 36px; border: 0; background: #ffc454; color: #17191a;
    font: inherit; font-weight: 600; cursor: pointer`;
  strip.setAttribute("role", "status");
  strip.append(button);
  bar.before(strip);
  return (/** @type {string} */ text) => {
    if (button.textContent !== text) Object.assign(button, { textContent: text, hidden: !text });
  };
}

/**
 * @callback Role
 * @param {(event: any) => void} send To the panel.
 * @param {HTMLElement} link In the bar.
 * @param {(text: string) => void} tell On the strip above it.
 * @param {() => void} goBack To the student's page, or the board.
 */

/** @type {Role} */
function study(send, link, tell, goBack) {
  const nickname = localStorage.getItem(NICKNAME);
  const token = localStorage.getItem(STUDENT);
  const hasLeft = () => localStorage.getItem(STUDENT) !== token; // in another tab, and somebody else may have joined
  const reportKey = `report ${randomKey()}`; // each tab has its own, so that none replaces another's
  /** @type {Place} */ let place = null;
  let hasServersResults = Boolean(serversResults);

  function handOverResults() {
    const waiting = unsent().map((name) => letterNamed(name).body.results);
    send({ kind: "Student", nickname, copies: [serversResults, ...waiting].filter(Boolean) });
  }

  async function checkIn() {
    if (hasLeft()) return goBack();
    if (document.hidden) {
      hasServersResults = false; // another tab may add to them meanwhile
      return sendOutbox();
    }
    if (!hasServersResults) {
      await fetchResults();
      hasServersResults = Boolean(serversResults);
      if (hasServersResults && !hasLeft()) handOverResults();
    }
    const { status, body, trouble } = await catchUp(place);
    if (status === 401) return goBack();
    const isCutOff = status !== 200 && trouble !== "too_fast";
    link.textContent = isCutOff ? `← ${nickname} ⚠` : `← ${nickname}`;
    link.title = isCutOff ? word(status ? trouble : "offline") : "";
    if (status === 200) tell(body.sent < body.classes.length ? `${word("asks_for_drawings")} →` : "");
    else if (status === 503) tell(word(trouble));
  }

  link.textContent = `← ${nickname}`;
  handOverResults();
  addEventListener("mark1-report", (event) => {
    if (hasLeft()) return goBack();
    const { results, place: now } = /** @type {CustomEvent} */ (event).detail;
    place = now;
    if (putInOutbox(reportKey, "report", { results })) sendOutbox();
    else ask("report", { results });
  });
  repeat(checkIn, 2500);
}

/** @type {Role} */
function project(send, link, tell, goBack) {
  /** @type {Set<string>} */ let known = new Set();
  let lastSent = "";
  link.textContent = "←";
  repeat(async () => {
    const { status, body } = await ask("teacher/tray");
    if (status === 401) goBack();
    tell(status === 200 ? "" : word(body.reason));
    if (status !== 200) return;
    link.textContent = `← ${body.invitation}`;
    const numbers = Object.keys(body.labels);
    const lines = await fetchLines(numbers, known);
    known = new Set(numbers.filter((number) => known.has(number) || number in lines));
    const tray = JSON.stringify([body.classes, [...known]]);
    if (tray !== lastSent) send({ kind: "Tray", classes: body.classes, labels: body.labels, lines });
    lastSent = tray;
  }, 1000);
}
