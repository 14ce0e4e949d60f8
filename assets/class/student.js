// The student's page: joining, and drawing for the class. It needs no Python, so it opens at once.

import { ask, catchUp, NICKNAME, putInOutbox, repeat, STUDENT, unsent } from "../web/classroom.js";
import { element, filled, make, paint, translate } from "./elements.js";

const MOST_POINTS = 600; // the server's limit
const SHORTEST_STROKE = 0.012;

const words = await translate("class/words.json");
const pad = element("pad");
/** @type {number[][][]} */ let lines = [];
/** @type {string[]} */ let classes = [];
/** @type {number | null} */ let pen = null; // the pointer that is drawing
let chosen = 0;

/** crypto.randomUUID needs HTTPS, which a classroom lacks. */
function randomKey() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} text */
function notify(text) {
  if (element("notice").textContent !== text) element("notice").textContent = text;
}

/** @param {boolean} joined */
function showPage(joined) {
  element("joining").hidden = joined;
  element("joined").hidden = !joined;
  element("me").textContent = localStorage.getItem(NICKNAME);
}

function showClasses() {
  const buttons = classes.map((name, place) => {
    const button = make("button", { className: "small", onclick: () => choose(place) }, name);
    button.setAttribute("aria-pressed", place === chosen);
    return button;
  });
  element("classes").replaceChildren(...buttons);
  element("drawing").hidden = !classes.length;
  element("lessons").classList.toggle("main", !classes.length);
  const prompt = classes.length ? filled(words.draw_this, { name: classes[chosen] }) : words.no_classes;
  element("prompt").textContent = prompt;
}

/** @param {number} place */
function choose(place) {
  chosen = place % classes.length || 0;
  showClasses();
}

function rubOut() {
  lines = [];
  pen = null;
  paint(pad, lines);
}

function forgetStudent() {
  for (const name of [STUDENT, NICKNAME, ...unsent()]) localStorage.removeItem(name);
  rubOut();
  showPage(false);
}

/** @param {import("../web/classroom.js").Reply} reply */
function hear({ status, body }) {
  if (status === 401) forgetStudent();
  if (status === 0) return notify(words.offline);
  if (status !== 200) return notify(words[body.reason] ?? words.offline);
  if (element("notice").textContent === words.offline) notify("");
  element("sent").textContent = filled(words.sent, { count: body.sent });
  if (JSON.stringify(body.classes) !== JSON.stringify(classes)) {
    const drawing = body.classes.indexOf(classes[chosen]);
    classes = body.classes;
    if (drawing < 0) rubOut();
    choose(drawing < 0 ? Math.floor(Math.random() * classes.length) : drawing); // so that all get drawn at once
  }
}

/** @param {PointerEvent} event */
function extendLine(event) {
  const box = pad.getBoundingClientRect();
  const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  const [x, y] = shares.map((share) => Math.round(1000 * Math.min(1, Math.max(0, share))) / 1000);
  const line = lines[lines.length - 1];
  const last = line[line.length - 1];
  if (last && Math.hypot(x - last[0], y - last[1]) < SHORTEST_STROKE) return;
  if (lines.flat().length < MOST_POINTS) line.push([x, y]);
  paint(pad, lines);
}

pad.onpointerdown = (/** @type {PointerEvent} */ event) => {
  if (pen !== null || event.button || lines.flat().length >= MOST_POINTS) return;
  pen = event.pointerId;
  pad.setPointerCapture(pen);
  lines.push([]);
  extendLine(event);
};
pad.onpointermove = (/** @type {PointerEvent} */ event) => {
  if (event.pointerId === pen) extendLine(event);
};
pad.onlostpointercapture = () => (pen = null);

element("clear").onclick = rubOut;
element("send").onclick = () => {
  if (lines.flat().length < 2) return notify(words.dot);
  const key = randomKey();
  putInOutbox(key, "drawing", { key, label: classes[chosen], lines });
  notify("");
  rubOut();
  choose(chosen + 1);
  catchUp(hear);
};
element("leave").onclick = () => confirm(words.really_leave) && forgetStudent();
element("joining").onsubmit = async (/** @type {Event} */ event) => {
  event.preventDefault();
  const token = localStorage.getItem(STUDENT) ?? randomKey();
  localStorage.setItem(STUDENT, token);
  const reply = await ask("join", { code: element("code").value, nickname: element("nickname").value, token });
  if (reply.status !== 200) return notify(words[reply.body.reason] ?? words.unreachable);
  localStorage.setItem(NICKNAME, reply.body.nickname);
  notify("");
  showPage(true);
  hear(reply);
};

element("code").value = location.hash.slice(1);
showClasses();
showPage(NICKNAME in localStorage);
repeat(() => NICKNAME in localStorage && catchUp(hear), 3000);
