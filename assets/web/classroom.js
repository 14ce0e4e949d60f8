// Talks to the server of `mark1 class`, for the panel and for the class's own pages.

const API = new URL("/api/", location.href);
const OUTBOX = "mark1-outbox ";
const PATIENCE_MILLISECONDS = 15_000;
const DRAWINGS_AT_ONCE = 20; // so that a projector that opens late keeps moving while it catches up

export const STUDENT = "mark1-student"; // the names under which the browser keeps a token and the secret
export const TEACHER = "mark1-teacher";
export const NICKNAME = "mark1-nickname";

/** @typedef {{status: number, body: any}} Reply The status is 0 if the server could not be reached. */

/** A GET, or with a body a POST. @param {string} path @param {unknown} [body] @returns {Promise<Reply>} */
export async function ask(path, body, patience = PATIENCE_MILLISECONDS) {
  const token = localStorage.getItem(path.startsWith("teacher/") ? TEACHER : STUDENT);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  try {
    const reply = await fetch(new URL(path, API), {
      method: body ? "POST" : "GET",
      headers: { Authorization: `Bearer ${token}` },
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: giveUp.signal,
    });
    const isJson = reply.headers.get("Content-Type") === "application/json";
    return { status: reply.status, body: await (isJson ? reply.json() : reply.blob()) };
  } catch {
    return { status: 0, body: { reason: "unreachable", message: "The server does not answer." } };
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

/** The names of all that the server has yet to acknowledge. It is kept across reloads. */
export const unsent = () => Object.keys(localStorage).filter((name) => name.startsWith(OUTBOX));

/** Replaces anything unsent that has the same key. @param {string} key @param {string} path @param {unknown} body */
export function putInOutbox(key, path, body) {
  localStorage.setItem(OUTBOX + key, JSON.stringify({ path, body }));
}

let sending = false;

/** Sends the outbox, or else only says that the student is here. @param {(reply: Reply) => void} hear */
export async function catchUp(hear) {
  if (sending) return;
  sending = true;
  try {
    if (!unsent().length) hear(await ask("me"));
    for (let name = unsent()[0]; name; name = unsent()[0]) {
      const letter = localStorage.getItem(name) ?? "";
      const { path, body } = JSON.parse(letter);
      const reply = await ask(path, body);
      const tryLater = [0, 401, 429].includes(reply.status) || reply.status >= 500;
      if (!tryLater && localStorage.getItem(name) === letter) localStorage.removeItem(name);
      hear(reply);
      if (tryLater) break;
    }
  } finally {
    sending = false;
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

/** Joins the panel to the class. @param {string} role @param {(event: any) => void} send @param {HTMLElement} bar */
export function connect(role, send, bar) {
  const link = document.createElement("button");
  bar.prepend(link);
  if (role === "projector") project(send, link);
  else study(send, link);
}

/** @param {(event: any) => void} send @param {HTMLElement} link */
function study(send, link) {
  const nickname = localStorage.getItem(NICKNAME);
  const token = localStorage.getItem(STUDENT);
  const goToJoinPage = () => location.assign("../");
  if (!nickname) return goToJoinPage();
  link.onclick = goToJoinPage;
  link.textContent = `← ${nickname}`;
  /** @param {Reply} reply */
  const hear = ({ status }) => {
    link.textContent = status === 200 ? `← ${nickname}` : `← ${nickname} ⚠`;
    if (status === 401) goToJoinPage();
  };
  send({ kind: "Student", nickname });
  addEventListener("mark1-report", (event) => {
    if (localStorage.getItem(STUDENT) !== token) return goToJoinPage(); // somebody else has joined in another tab
    putInOutbox("report", "report", /** @type {CustomEvent} */ (event).detail);
    catchUp(hear);
  });
  repeat(() => catchUp(hear), 5000);
}

/** @param {(event: any) => void} send @param {HTMLElement} link */
function project(send, link) {
  /** @type {Set<string>} */ let known = new Set();
  let lastSent = "";
  link.onclick = () => location.assign("../teacher");
  repeat(async () => {
    const { status, body } = await ask("teacher/tray");
    if (status === 401) location.assign("../teacher");
    link.textContent = status === 200 ? `← ${body.invitation}` : `⚠ ${body.message}`;
    if (status !== 200) return;
    const numbers = Object.keys(body.labels);
    const lines = await fetchLines(numbers, known);
    known = new Set(numbers.filter((number) => known.has(number) || number in lines));
    const tray = JSON.stringify([body.classes, [...known]]);
    if (tray !== lastSent) send({ kind: "Tray", classes: body.classes, labels: body.labels, lines });
    lastSent = tray;
  }, 1000);
}
