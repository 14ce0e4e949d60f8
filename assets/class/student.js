// The student's page: joining, and drawing for the class. It needs no Python, so it opens at once.

import { ask, canStore, catchUp, NICKNAME, putInOutbox, randomKey, repeat, STUDENT, unsent } from "../web/classroom.js";
import { takeUpEarlierStudent } from "./earlier.js";
import { element, filled, make, translate } from "./elements.js";
import { Pad } from "./pad.js";

const words = await translate("class/words.json");
const pad = new Pad(element("pad"));
/** @type {string[]} */ let classes = [];
let thing = ""; // the one to draw
let trouble = ""; // the reason for the server's last refusal
/** @type {string | null} */ let shownToken = null; // of the student whose page this is

/** @param {string} text */
function notify(text) {
  if (element("notice").textContent !== text) element("notice").textContent = text;
  element("other-class").hidden = text !== words.other_class;
}

/** Another tab may join or leave at any time. */
function showPage() {
  const token = NICKNAME in localStorage ? localStorage.getItem(STUDENT) : null;
  if (token !== shownToken) pad.rubOut();
  shownToken = token;
  element("joining").hidden = Boolean(token);
  element("joined").hidden = !token;
  element("me").textContent = localStorage.getItem(NICKNAME);
}

/** @param {string | undefined} name */
function choose(name) {
  thing = name ?? "";
  const buttons = classes.map((each) => {
    const button = make("button", { className: "small", onclick: () => choose(each) }, each);
    button.setAttribute("aria-pressed", each === thing);
    return button;
  });
  element("classes").replaceChildren(...buttons);
  element("drawing").hidden = !thing;
  element("lessons").classList.toggle("main", !thing);
  element("prompt").textContent = thing ? filled(words.draw_this, { name: thing }) : words.no_classes;
}

/** A drawing that has been begun keeps its name. @param {string[]} names */
function changeClasses(names) {
  classes = names;
  const same = classes.find((name) => name.toLowerCase() === thing.toLowerCase());
  const any = classes[Math.floor(Math.random() * classes.length)]; // so that all get drawn at once
  choose(same ?? (pad.lines.length ? thing : any));
}

function forgetStudent() {
  for (const name of [STUDENT, NICKNAME, ...unsent()]) localStorage.removeItem(name);
  showPage();
}

/** @param {{classes: string[], sent: number}} standing */
function showStanding(standing) {
  element("sent").textContent = filled(words.sent, { count: standing.sent });
  if (JSON.stringify(standing.classes) !== JSON.stringify(classes)) changeClasses(standing.classes);
}

async function checkIn() {
  if (!(await takeUpEarlierStudent())) {
    trouble = "unreachable";
    return notify(words.unreachable);
  }
  showPage();
  if (!shownToken || document.hidden) return; // the student may be at a lesson in another tab
  const token = shownToken;
  const reply = await catchUp(null);
  if (token !== localStorage.getItem(STUDENT)) return;
  if (reply.status === 401) forgetStudent();
  if (reply.status === 200) showStanding(reply.body);
  if (reply.trouble) notify(words[reply.status ? reply.trouble : "offline"]);
  else if (trouble) notify("");
  trouble = reply.trouble;
}

/** @param {boolean} returning The student has said that the nickname was theirs before. */
async function join(returning) {
  const token = localStorage.getItem(STUDENT) ?? randomKey();
  try {
    localStorage.setItem(STUDENT, token);
  } catch {
    return notify(words.no_storage);
  }
  const nickname = element("nickname").value;
  const { status, body } = await ask("join", { code: element("code").value, nickname, token, returning });
  const mustAsk = body.reason === "is_it_yours";
  element("returning").hidden = !mustAsk;
  element("join").hidden = mustAsk;
  element("is-it-yours").textContent = filled(words.is_it_yours, { nickname });
  notify(status === 200 || mustAsk ? "" : words[body.reason]);
  if (mustAsk) element("not-mine").focus(); // a second Enter must not take another's nickname
  if (status !== 200) return;
  localStorage.setItem(NICKNAME, body.nickname);
  showPage();
  showStanding(body);
}

function stopAsking() {
  element("returning").hidden = true;
  element("join").hidden = false;
  element("nickname").focus();
}

element("clear").onclick = () => {
  pad.rubOut();
  changeClasses(classes);
};
element("send").onclick = () => {
  if (pad.isOnlyADot) return notify(words.dot);
  const key = randomKey();
  if (!putInOutbox(key, "drawing", { key, label: thing, lines: pad.lines })) return notify(words.storage_full);
  if (!trouble) notify("");
  pad.rubOut();
  choose(classes[(classes.indexOf(thing) + 1) % classes.length]);
  checkIn();
};
element("leave").onclick = () => {
  if (confirm(unsent().length ? words.really_leave_unsent : words.really_leave)) forgetStudent();
};
element("joining").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  join(false);
};
element("it-is-mine").onclick = () => join(true);
element("not-mine").onclick = stopAsking;
element("nickname").oninput = stopAsking;
element("other-class").onclick = () => location.assign(location.pathname + location.search);

addEventListener("hashchange", () => location.reload()); // the QR code of another class at this address
element("code").value = location.hash.slice(1);
choose("");
if (canStore()) repeat(checkIn, 3000);
else notify(words.no_storage);
