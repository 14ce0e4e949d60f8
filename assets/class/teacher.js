// The teacher's board. It asks the server for the whole state every second or two, and redraws what has changed.

import { ask, fetchLines, repeat, TEACHER } from "../web/classroom.js";
import { download } from "../web/files.js";
import { element, filled, make, paint, translate } from "./elements.js";

const LONG_WORK_MILLISECONDS = 600_000;

hideSecret();
const words = await translate("class/board.json");

/** @type {any} */ let board = { students: [], questions: [], classes: [], drawings: [] };
/** @type {Map<string, HTMLCanvasElement>} */ const pictures = new Map();
/** @type {Map<string, string>} */ const shown = new Map();
/** @type {Record<string, string>} */ let mistakes = {}; // the wrong answers in the last test

/** @param {string} text */
const notify = (text) => (element("notice").textContent = text);
/** @param {number} share */
const percent = (share) => `${Math.round(100 * share)}%`;
/** @param {any} refusal */
const explain = (refusal) => words[refusal.reason] ?? refusal.message;
/** A teacher's own lesson goes by the name of its file, and stays as it was written. @param {string} name */
const title = (name) => words[`lesson ${name}`] ?? name;
/** @param {string} text */
const translated = (text) => words[`text ${text}`] ?? text;

/** Returns the reply, or shows why there is none. @param {string} path @param {unknown} body */
async function order(path, body) {
  const reply = await ask(`teacher/${path}`, body, LONG_WORK_MILLISECONDS);
  notify(reply.status === 200 ? "" : explain(reply.body));
  await refresh();
  return reply.status === 200 ? reply.body : null;
}

/** @param {string} text @param {string} path @param {number} number @param {string} [question] Asked first. */
function action(text, path, number, question) {
  const onclick = () => (!question || confirm(question)) && order(path, { numbers: [number] });
  return make("button", { className: "small", onclick }, text);
}

/** Leaves what has not changed, so that it keeps the focus. @param {string} id @param {unknown} state
 * @param {() => Node[]} build */
function fill(id, state, build) {
  if (shown.get(id) === JSON.stringify(state)) return;
  shown.set(id, JSON.stringify(state));
  element(id).replaceChildren(...build());
}

/** @param {any} student */
function studentRow({ number, nickname, joined, may_rejoin, present, lesson, step, stuck, progress, drawn }) {
  const [done, steps] = progress[lesson] ?? [0, 1];
  const sentence = done === steps && step === steps ? words.finished : words.place;
  let now = lesson ? filled(sentence, { lesson: title(lesson), step }) : words.no_lesson;
  if (!present) now = joined ? filled(words.away, { place: now }) : words.from_a_file;
  const bars = Object.entries(progress).map(([name, [value, max]]) => {
    const label = `${title(name).split(". ")[0]}: ${value}/${max}`;
    return make("span", { className: "progress", title: title(name) }, label, make("progress", { max, value }));
  });
  const actions = [
    may_rejoin ? words.may_rejoin : action(words.let_rejoin, "let-rejoin", number),
    drawn ? action(words.remove_theirs, "remove-drawings-by", number, filled(words.really_remove, { nickname })) : "",
    action(words.delete, "remove-students", number, filled(words.really_delete, { nickname })),
  ];
  return make(
    "tr",
    { className: present ? "" : "quiet" },
    make("th", { scope: "row" }, make("bdi", {}, nickname)),
    make("td", {}, now, stuck ? make("mark", {}, filled(words[stuck[0]], { count: stuck[1] })) : ""),
    make("td", {}, ...bars),
    make("td", {}, String(drawn)),
    make("td", {}, ...actions),
  );
}

function showStudents() {
  /** @type {any[]} */ const students = board.students;
  for (const student of students) {
    student.drawn = board.drawings.filter((/** @type {any} */ one) => one.student === student.number).length;
  }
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

/** @param {any} drawing */
function drawingTile({ number, student, held }) {
  const nickname = board.students.find((/** @type {any} */ one) => one.number === student)?.nickname ?? "";
  return make(
    "figure",
    { className: held ? "held" : "" },
    pictures.get(String(number)) ?? make("canvas", { width: 1, height: 1 }),
    make("figcaption", {}, nickname),
    number in mistakes ? make("mark", {}, filled(words.taken_for, { name: mistakes[number] })) : "",
    held ? action(words.approve, "approve", number) : "",
    action(words.remove, "remove-drawings", number),
  );
}

async function showDrawings() {
  /** @type {any[]} */ const drawings = board.drawings;
  const numbers = drawings.map((drawing) => String(drawing.number));
  for (const [number, lines] of Object.entries(await fetchLines(numbers, pictures, 200))) {
    const canvas = make("canvas", { width: 192, height: 192 });
    paint(canvas, lines);
    pictures.set(number, canvas);
  }
  element("hold").checked = board.hold;
  element("approve-all").disabled = !drawings.some((drawing) => drawing.held);
  const labels = [...new Set([...board.classes, ...drawings.map((drawing) => drawing.label)])];
  fill("gallery", [board.classes, drawings, mistakes, pictures.size], () =>
    labels.flatMap((label) => {
      const own = drawings.filter((drawing) => drawing.label === label);
      const note = board.classes.includes(label) ? "" : `, ${words.not_asked_for}`;
      return [make("h2", {}, `${label} (${own.length}${note})`), make("div", { className: "tiles" }, ...own.map(drawingTile))];
    }),
  );
}

async function showInvitation() {
  const { status, body } = await ask("teacher/invitation");
  if (status !== 200) return;
  element("qr").src = body.picture;
  element("address").textContent = body.address;
  element("class-code").textContent = body.code;
  element("loopback").hidden = !body.address.includes("//127.");
}

async function refresh() {
  const { status, body } = await ask("teacher/board");
  element("trouble").textContent = status === 200 ? "" : explain(body);
  for (const part of document.querySelectorAll("main, nav")) part.toggleAttribute("hidden", status === 401);
  if (status !== 200) return;
  if (String(body.classes) !== String(board.classes)) element("classes").value = body.classes.join(", ");
  board = body;
  if (!element("qr").src) await showInvitation();
  showStudents();
  showVotes();
  await showDrawings();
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
  order("plan", { classes: element("classes").value.split(",") });
};
element("approve-all").onclick = () => {
  /** @type {any[]} */ const drawings = board.drawings;
  order("approve", { numbers: drawings.map((one) => one.number).filter((number) => pictures.has(String(number))) });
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
element("export").onclick = async () => {
  const file = await order("results.csv", undefined);
  if (file) download({ name: "results.csv", content: new Uint8Array(await file.arrayBuffer()) });
};
element("add-results").onclick = () => element("files").click();
element("files").onchange = async () => {
  const outcomes = [];
  for (const file of element("files").files) {
    const { status, body } = await ask(`teacher/results?name=${encodeURIComponent(file.name)}`, file);
    if (status === 200) outcomes.push(filled(words.added, body));
    else outcomes.push(body.reason ? `${file.name}: ${explain(body)}` : body.message);
  }
  element("files").value = "";
  notify(outcomes.join(" "));
};

/** Takes the secret out of the address, which the projector may show. */
function hideSecret() {
  if (location.hash) localStorage.setItem(TEACHER, location.hash.slice(1));
  history.replaceState(null, "", location.pathname + location.search);
}

addEventListener("hashchange", hideSecret);
element("qr").alt = words.qr;
element("lesson").ariaLabel = words.lesson;
element("classes").placeholder = words.example;
repeat(refresh, 1500);
