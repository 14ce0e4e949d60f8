// What both pages need in order to show things. Users' words are only ever added as text.

/** @param {string} id @returns {any} */
export const element = (id) => document.getElementById(id);

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children @returns {any} */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Puts the page into the reader's language. @returns {Promise<Record<string, string>>} */
export async function translate() {
  const all = await (await fetch("class/words.json")).json();
  const asked = [new URLSearchParams(location.search).get("lang") ?? "", ...navigator.languages];
  const language = asked.map((code) => code.slice(0, 2)).find((code) => code in all) ?? "en";
  document.documentElement.lang = language;
  for (const one of document.querySelectorAll("[data-word]")) {
    one.textContent = all[language][one.getAttribute("data-word") ?? ""];
  }
  return all[language];
}

/** @param {HTMLCanvasElement} canvas @param {number[][][]} lines From 0 to 1 across and down. */
export function paint(canvas, lines) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.setTransform(canvas.width, 0, 0, canvas.height, 0, 0);
  context.clearRect(0, 0, 1, 1);
  Object.assign(context, { strokeStyle: "#baf0e0", lineWidth: 0.03, lineCap: "round", lineJoin: "round" });
  context.beginPath();
  for (const line of lines) {
    context.moveTo(line[0][0] - 0.001, line[0][1]); // a line of no length would not be drawn
    for (const [x, y] of line) context.lineTo(x, y);
  }
  context.stroke();
}
