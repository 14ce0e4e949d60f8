// The teacher's board. It asks the server for the whole state every second or two, and redraws what has changed.

import { ask, canStore, fetchLines, repeat, TEACHER } from "../web/classroom.js";
import { download } from "../web/files.js";
import { earlierSecret } from "./earlier.js";
import { element, filled, make, paint, translate } from "./elements.js";

const LONG_WORK_MILLISECONDS = 600_000;
const COMMAS = /[,;،、，；]/;

const offeredSecret = takeSecretFromAddress();
const words = await translate("class/board.json");

/** @type {any} */ let board = { students: [], questions: [], classes: [], drawings: [], addresses: [] };
let isPressing = false;
/** @type {Map<string, HTMLCanvasElement>} */ const pictures = new Map();
/** @type {Map<string, string>} */ const shown = new Map();
/** @type {Record<string, string>} */ let mistakes = {}; // the wrong answers in the last test

/** @param {string} text */
const notify = (text) => (element("notice").textContent = text);
/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;
/** @param {any} refusal */
const explain = (refusal) => words[refusal.reason];
/** A teacher's own lesson goes by the name of its file, and stays as it was written. @param {string} name */
const title = (name) => words[`lesson ${name}`] ?? name;
/** @param {string} text */
const translated = (text) => words[`text ${text}`] ?? text;

/** Returns the reply, or shows why there is none. @param {string} path @param {unknown} body */
async function order(path, body) {
  const reply = await ask(`teacher/${path}`, body, { patience: LONG_WORK_MILLISECONDS });
  notify(reply.status === 200 ? "" : explain(reply.body));
  await refresh();
  return reply.status === 200 ? reply.body : null;
}

/** @param {string} text @param {string} path @param {number} number @param {string} [question] Asked first. */
function action(text, path, number, question) {
  const onclick = () => (!question || confirm(question)) && order(path, { numbers: [number] });
  return make("button", { className: "small", onclick }, text);
}

/** Leaves what has not changed, so that it keeps the focus, and all during a press, so that the click is not lost.
 * @param {string} id @param {unknown} state @param {() => Node[]} build */
function fill(id, state, build) {
  if (isPressing || shown.get(id) === JSON.stringify(state)) return;
  shown.set(id, JSON.stringify(state));
  element(id).replaceChildren(...build());
}

/** @param {any} student */
function studentRow({ number, nickname, joined, may_rejoin, present, lesson, step, stuck, progress, score, drawn }) {
  const [done, steps] = progress[lesson] ?? [0, 1];
  const sentence = done === steps && step === steps ? words.finished : words.place;
  let now = lesson ? filled(sentence, { lesson: title(lesson), step }) : words.no_lesson;
  if (!present) now = joined ? filled(words.away, { place: now }) : words.from_a_file;
  const bars = Object.entries(progress).map(([name, [value, max]]) => {
    const label = `${title(name).split(". ")[0]}: ${value}/${max}`;
    return make("span", { className: "progress", title: title(name) }, label, make("progress", { max, value }));
  });
  const [earned, outOf] = score;
  const marks = outOf ? `${earned}/${outOf}` : String(earned || "");
  const actions = [
    may_rejoin ? make("span", {}, words.may_rejoin) : action(words.let_rejoin, "let-rejoin", number),
    drawn ? action(words.remove_theirs, "remove-drawings-by", number, filled(words.really_remove, { nickname })) : "",
    action(words.delete, "remove-students", number, filled(words.really_delete, { nickname })),
  ];
  return make(
    "tr",
    { className: present ? "" : "quiet" },
    make("th", { scope: "row" }, make("bdi", {}, nickname)),
    make("td", {}, now, stuck ? make("mark", {}, filled(words[stuck[0]], { count: stuck[1] })) : ""),
    make("td", {}, ...bars),
    make("td", { className: "score", title: words.score }, marks),
    make("td", { className: "drawn" }, String(drawn)),
    make("td", {}, ...actions),
  );
}

function showStudents() {
  /** @type {any[]} */ const students = board.students;
  const drawings = drawingsInUse();
  for (const student of students) student.drawn = drawings.filter((one) => one.student === student.number).length;
  const lockedOut = students.filter((student) => student.locked_out).map((student) => student.nickname);
  element("locked-out").hidden = !lockedOut.length;
  element("locked-out-names").textContent = filled(words.locked_out, { nicknames: lockedOut.join(", ") });
  const here = students.filter((student) => student.present).length;
  const stuck = students.filter((student) => student.stuck).map((student) => student.nickname);
  element("summary").textContent = students.length
    ? filled(words.summary, { here, all: students.length, stuck: stuck.length })
    : words.nobody;
  element("head-count").textContent = filled(words.head_count, { count: here });
  fill("stuck", stuck, () => stuck.map((nickname) => make("mark", {}, nickname))); // their rows may be out of sight
  fill("student-rows", students, () => students.map(studentRow));
}

/** @param {{step: number, question: string, votes: any[], written: any[]}} question */
function questionCard({ step, question, votes, written }) {
  const max = votes.reduce((sum, vote) => sum + vote.count, 0);
  const bars = votes.map(({ text, count, right }) => {
    const tick = right >= count ? " ✓" : ` (${filled(words.right_for, { count: right })})`;
    const label = translated(text) + (right && element("reveal").checked ? tick : "");
    return make("label", { className: "vote" }, label, make("progress", { max, value: count }), String(count));
  });
  const answers = written.map(({ nickname, text }) => make("p", {}, make("bdi", {}, nickname), `: ${text}`));
  const heading = make("h2", {}, filled(words.step, { step }));
  return make("article", { className: "card" }, heading, make("p", {}, translated(question)), ...bars, ...answers);
}

function showVotes() {
  /** @type {any[]} */ const questions = board.questions;
  const lessons = [...new Set(questions.map((question) => question.lesson))];
  const chosen = element("lesson").value;
  fill("lesson", lessons, () =>
    lessons.map((name) => make("option", { value: name, selected: name === chosen }, title(name))),
  );
  element("lesson").hidden = !lessons.length;
  const asked = questions.filter((question) => question.lesson === element("lesson").value);
  const nothing = make("p", { className: "card" }, words.no_votes);
  fill("questions", [asked, element("reveal").checked], () => (asked.length ? asked.map(questionCard) : [nothing]));
}

/** @returns {any[]} */
const drawingsInUse = () => board.drawings.filter((/** @type {any} */ drawing) => !drawing.removed);

/** A removed drawing leaves its place empty, so that no other slides under the pointer. @param {any} drawing */
function drawingTile({ number, student, held, removed }) {
  const nickname = board.students.find((/** @type {any} */ one) => one.number === student)?.nickname ?? "";
  const caption = make("figcaption", {}, nickname);
  if (removed) {
    return make("figure", { className: "removed" }, action(words.restore, "restore-drawings", number), caption);
  }
  return make(
    "figure",
    { className: held ? "held" : "" },
    pictures.get(String(number)) ?? make("canvas", { width: 1, height: 1 }),
    caption,
    action(words.remove, "remove-drawings", number),
    held ? action(words.approve, "approve", number) : "",
    number in mistakes ? make("mark", {}, filled(words.taken_for, { name: mistakes[number] })) : "",
  );
}

/** @param {string} label */
function galleryRow(label) {
  /** @type {any[]} */ const own = board.drawings.filter((/** @type {any} */ drawing) => drawing.label === label);
  const count = own.filter((drawing) => !drawing.removed).length;
  const note = board.classes.includes(label) ? "" : `, ${words.not_asked_for}`;
  return [make("h2", {}, `${label} (${count}${note})`), make("div", { className: "tiles" }, ...own.map(drawingTile))];
}

/** @param {{number: number, counts: Record<string, number>}} drawings Its number is the time. */
function putAwayRow({ number, counts }) {
  const language = document.documentElement.lang;
  const when = new Date(number).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const things = Object.entries(counts).map(([label, count]) => `${label} (${count})`);
  return make(
    "p",
    { className: "row" },
    make("span", { className: "quiet" }, when),
    make("span", {}, things.join(", ")),
    action(words.bring_back, "bring-back", number),
    action(words.erase, "erase-put-away", number, filled(words.really_erase, { things: things.join(", ") })),
  );
}

async function showDrawings() {
  const drawings = drawingsInUse();
  const numbers = drawings.map((drawing) => String(drawing.number));
  for (const [number, lines] of Object.entries(await fetchLines(numbers, pictures, 200))) {
    const canvas = make("canvas", { width: 192, height: 192 });
    paint(canvas, lines);
    pictures.set(number, canvas);
  }
  element("hold").checked = board.hold;
  element("approve-all").disabled = !drawings.some((drawing) => drawing.held);
  element("put-away").disabled = !board.drawings.length;
  const labels = [...new Set([...board.classes, ...board.drawings.map((/** @type {any} */ one) => one.label)])];
  fill("gallery", [board.classes, board.drawings, mistakes, pictures.size], () => labels.flatMap(galleryRow));
  element("put-away-heading").hidden = !board.put_away.length;
  fill("put-away-sets", board.put_away, () => board.put_away.map(putAwayRow));
}

async function showInvitation() {
  /** @type {{host: string, network: string}[]} */ const addresses = board.addresses;
  if (shown.get("invitation") === JSON.stringify(addresses)) return;
  const { status, body } = await ask("teacher/invitation");
  if (status !== 200) return;
  shown.set("invitation", JSON.stringify(addresses));
  element("qr").src = body.picture;
  element("address").textContent = body.address;
  element("class-code").textContent = body.code;
  const whyLoopback = board.lan ? words.no_network : words.loopback;
  element("loopback").textContent = body.address.includes("//127.") ? whyLoopback : "";
  element("other-address").hidden = addresses.length < 2;
  const options = addresses.map(({ host, network }) => make("option", { value: host }, `${host} (${network})`));
  element("addresses").replaceChildren(...options);
}

/** A secret is kept only once this class has taken it, so that another class's link does not replace it. */
async function askForBoard() {
  /** @type {import("../web/classroom.js").Reply} */ let reply = { status: 401, body: { reason: "no_secret" } };
  for (const token of [localStorage.getItem(TEACHER), offeredSecret, earlierSecret()]) {
    if (!token || reply.status !== 401) continue;
    reply = await ask("teacher/board", undefined, { token });
    if (reply.status === 200) localStorage.setItem(TEACHER, token);
  }
  return reply;
}

async function refresh() {
  const { status, body } = await askForBoard();
  const trouble = status === 200 ? (body.disk_full ? words.disk_full : "") : explain(body);
  if (element("trouble").textContent !== trouble) element("trouble").textContent = trouble;
  for (const part of document.querySelectorAll("main, nav")) part.toggleAttribute("hidden", status === 401);
  if (status !== 200) return;
  if (String(body.classes) !== String(board.classes)) element("classes").value = body.classes.join(", ");
  board = body;
  element("class-name").textContent = board.name;
  document.title = `${board.name} · Mark I Perceptron`;
  showStudents();
  showVotes();
  await showInvitation();
  await showDrawings();
}

/** @param {string[]} classes */
function askTheClass(classes) {
  element("one-or-several").hidden = true;
  order("plan", { classes });
}

/** @param {string} name */
async function exportTable(name) {
  const file = await order(name, undefined);
  if (file) download({ name, content: new Uint8Array(await file.arrayBuffer()) });
}

for (const tab of element("tabs").querySelectorAll("button")) {
  tab.onclick = () => {
    for (const other of element("tabs").querySelectorAll("button")) {
      other.setAttribute("aria-pressed", other === tab);
      element(other.value).hidden = other !== tab;
    }
    notify("");
  };
}
element("lesson").onchange = showVotes;
element("reveal").onchange = showVotes;
element("hold").onchange = () => order("plan", { hold: element("hold").checked });
element("plan").onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  /** @type {string} */ const typed = element("classes").value.trim();
  const parts = typed.split(/\s+/);
  if (COMMAS.test(typed) || parts.length < 2) return askTheClass(typed.split(COMMAS));
  element("one-or-several").hidden = false; // "house tree fish", or "ice cream"
  Object.assign(element("several"), { textContent: parts.join(", "), onclick: () => askTheClass(parts) });
  Object.assign(element("one"), { textContent: typed, onclick: () => askTheClass([typed]) });
  element("several").focus();
};
element("classes").oninput = () => (element("one-or-several").hidden = true);
element("addresses").onchange = () => order("address", { host: element("addresses").value });
element("put-away").onclick = () => order("put-away", {});
for (const button of document.querySelectorAll(".let-all-rejoin")) {
  button.addEventListener("click", async () => (await order("let-all-rejoin", {})) && notify(words.all_may_rejoin));
}
element("notice").onclick = () => getSelection()?.isCollapsed && notify(""); // it may lie over something
element("approve-all").onclick = () => {
  const seen = drawingsInUse().filter((drawing) => pictures.has(String(drawing.number)));
  order("approve", { numbers: seen.map((drawing) => drawing.number) });
};
element("test").onclick = async () => {
  notify(words.testing);
  element("test").disabled = true;
  const test = await order("test", {});
  element("test").disabled = false;
  if (!test) return;
  mistakes = test.mistakes;
  notify(filled(words.tested, { ...test, unseen: percent(test.unseen_accuracy), own: percent(test.own_accuracy) }));
  await showDrawings();
};
element("keep").onclick = async () => {
  const kept = await order("keep", {});
  if (kept) notify(filled(words.kept, kept));
};
element("export").onclick = () => exportTable("results.csv");
element("export-scores").onclick = () => exportTable("scores.csv");
element("add-results").onclick = () => element("files").click();
element("files").onchange = async () => {
  const outcomes = [];
  for (const file of element("files").files) {
    const { status, body } = await ask(`teacher/results?name=${encodeURIComponent(file.name)}`, file);
    outcomes.push(status === 200 ? filled(words.added, body) : `${file.name}: ${explain(body)}`);
  }
  element("files").value = "";
  notify(outcomes.join(" "));
};

/** The projector may show the address. */
function takeSecretFromAddress() {
  const secret = location.hash.slice(1);
  history.replaceState(null, "", location.pathname + location.search);
  return secret;
}

// The link of the next class differs from this page's address only after the #, so the browser loads nothing itself.
addEventListener("hashchange", () => location.reload());
addEventListener("pointerdown", (event) => (isPressing = event.target instanceof HTMLButtonElement && !event.button));
for (const ending of ["pointerup", "pointercancel", "blur"]) addEventListener(ending, () => (isPressing = false));
// The second click of a double click would land on whatever the first has put there.
addEventListener("click", (event) => event.detail > 1 && event.stopPropagation(), { capture: true });
element("qr").alt = words.qr;
element("lesson").ariaLabel = words.lesson;
element("classes").placeholder = words.example;
if (canStore()) repeat(refresh, 1500);
else element("trouble").textContent = words.no_storage;
