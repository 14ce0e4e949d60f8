// A real text box, which lies over the field of the panel's entry and brings up a phone's keyboard.

import { layOver } from "./mirror.js";

/** @typedef {{title: string, typed: string, box: number[]}} Entry */

// Here, so that the site and a notebook share it.
const LOOKS = {
  position: "absolute",
  boxSizing: "border-box",
  padding: "6px 10px",
  border: "0",
  background: "#0c1210",
  color: "#baf0e0",
  font: "16px/1.3 ui-monospace, monospace", // an iPhone would zoom in on smaller letters
  resize: "none",
};

export class EntryBox {
  /** @type {Entry | null} */ #entry = null;
  #box;
  #stage;

  /**
   * @param {HTMLTextAreaElement} box @param {HTMLElement} stage @param {(text: string) => void} retype
   * @param {GlobalEventHandlers} within where typing is meant for the panel
   */
  constructor(box, stage, retype, within = window) {
    this.#box = box;
    this.#stage = stage;
    Object.assign(box.style, LOOKS);
    box.oninput = () => retype(box.value);
    // A click on the panel takes the focus from the box. Typing brings it back.
    /** @param {KeyboardEvent} event */
    const comeBack = ({ key, target }) => {
      const pressesAButton = key === " " && target instanceof HTMLButtonElement;
      if ((key.length === 1 && !pressesAButton) || key === "Backspace") box.focus();
    };
    within.addEventListener("keydown", comeBack, { capture: true });
    screen.orientation?.addEventListener("change", () => (stage.style.minHeight = ""));
  }

  /** While it is open, the box has the newest text, and the panel follows. @param {Entry | null} entry @param {number} density */
  show(entry, density) {
    const isNew = entry?.title !== this.#entry?.title;
    this.#entry = entry;
    this.#box.hidden = !entry;
    if (entry) layOver(this.#box, entry.box, density);
    if (!isNew) return;
    // Some phones make the page lower when their keyboard comes up. The panel must not shrink with it.
    const keepsItsHeight = entry && matchMedia("(pointer: coarse)").matches;
    this.#stage.style.minHeight = keepsItsHeight ? `${this.#stage.clientHeight}px` : "";
    if (!entry) return;
    this.#box.value = entry.typed;
    this.#box.setAttribute("aria-label", entry.title);
    this.#box.focus();
  }
}
