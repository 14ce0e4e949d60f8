// What both pages need in order to show things. Users' words are only ever added as text.

import { canStore } from "../web/classroom.js";
import { chooseLanguage, showWords } from "../web/language.js";

const LANGUAGE = "mark1-language";

/** @param {string} id @returns {any} */
export const element = (id) => document.getElementById(id);

/** @param {string} tag @param {object} properties @param {(Node | string)[]} children @returns {any} */
export function make(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Puts the page, and its links to the machine, into the reader's language.
 * @param {string} file @returns {Promise<Record<string, string>>}
 */
export async function translate(file) {
  const all = await (await fetch(file)).json();
  const language = chooseLanguage(Object.keys(all), canStore() ? localStorage.getItem(LANGUAGE) : null);
  showWords(language, all[language]);
  for (const link of document.querySelectorAll("a")) link.search += `${link.search ? "&" : ""}lang=${language}`;
  const menu = element("language");
  for (const [value, words] of Object.entries(all)) menu.append(make("option", { value }, words.language_name));
  Object.assign(menu, { value: language, ariaLabel: all[language].language, hidden: false });
  menu.onchange = () => {
    if (canStore()) localStorage.setItem(LANGUAGE, menu.value);
    history.replaceState(null, "", `?lang=${menu.value}${location.hash}`);
    location.reload();
  };
  return all[language];
}

/** Fills in a sentence's {placeholders}. @param {string} sentence @param {Record<string, unknown>} values */
export const filled = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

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
