// Mirrors the panel's keys in the page itself, for the keyboard and for screen readers.

/** @typedef {{label: string, box: number[], place: number[], suggested: boolean, takesPen: boolean}} Key */

/** @param {HTMLElement} element @param {number[]} box in the canvas's pixels @param {number} density */
export function layOver(element, box, density) {
  const [left, top, width, height] = box.map((pixels) => `${pixels / density}px`);
  Object.assign(element.style, { left, top, width, height });
}

/** @param {Key[]} keys @param {Key} to */
function nearest(keys, to) {
  /** @param {Key} key */
  const distance = ({ place }) => Math.hypot(place[0] - to.place[0], place[1] - to.place[1]);
  return keys.toSorted((one, other) => distance(one) - distance(other))[0];
}

/** The rule of `follow` in mark1/panel/kit/focus.py. @param {Key} focus @param {Key[]} before @param {Key[]} keys */
export function follow(focus, before, keys) {
  const suggestedBefore = before.filter((key) => key.suggested).map((key) => key.label);
  const newlySuggested = keys.filter((key) => key.suggested && !suggestedBefore.includes(key.label));
  const same = keys.filter((key) => key.label === focus.label);
  const fresh = keys.filter((key) => before.every(({ label }) => label !== key.label));
  return nearest(newlySuggested, focus) ?? nearest(same, focus) ?? nearest(fresh, focus) ?? nearest(keys, focus);
}

/** A clear button lies over each key. For someone who uses them, the focus stays near as the keys change. */
export class KeyMirror {
  /** @type {Key[]} */ #keys = [];
  /** @type {Key | undefined} */ #opener; // the key that had the focus when a dialog opened
  #covered = false;
  #holder;
  #send;

  /** @param {HTMLElement} holder @param {(event: import("./input.js").PanelEvent) => void} send */
  constructor(holder, send) {
    this.#holder = holder;
    this.#send = send;
    // A held Enter would go on to press whichever key comes next.
    holder.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
    addEventListener("pointerdown", () => (this.#opener = undefined));
    // A button may come to stand for another key while it has the focus, so each stroke tells of it again.
    for (const name of ["focusin", "keydown"]) {
      holder.addEventListener(name, () => send({ kind: "PadFocus", is_on: Boolean(this.#focus?.takesPen) }));
    }
    holder.addEventListener("focusout", () => send({ kind: "PadFocus", is_on: false }));
  }

  /** @returns {Key | undefined} */
  get #focus() {
    return this.#keys[this.#buttons.findIndex((button) => button === document.activeElement)];
  }

  /** On a pad, that lowers or lifts the pen of mark1/panel/kit/pen.py. @param {Key} key */
  #press({ place, takesPen }) {
    if (takesPen) {
      this.#send({ kind: "PadFocus", is_on: true });
      for (const kind of ["KeyDown", "KeyUp"]) this.#send({ kind, key: "Return" });
    } else for (const kind of ["PointerDown", "PointerUp"]) this.#send({ kind, place });
  }

  get #buttons() {
    return /** @type {HTMLElement[]} */ ([...this.#holder.children]);
  }

  /** @param {{keys: Key[], covered: boolean}} description @param {number} density */
  show({ keys, covered }, density) {
    const before = this.#keys;
    let focus = this.#focus;
    if (covered && !this.#covered) this.#opener = focus;
    if (!covered && this.#covered) focus = this.#opener ?? focus;
    this.#covered = covered;
    this.#keys = keys;
    this.#placeButtons(density);
    if (focus) this.#buttons[keys.indexOf(follow(focus, before, keys))]?.focus({ preventScroll: true });
  }

  /** @param {number} density */
  #placeButtons(density) {
    const holder = this.#holder;
    while (holder.children.length > this.#keys.length) holder.lastElementChild?.remove();
    while (holder.children.length < this.#keys.length) holder.append(document.createElement("button"));
    this.#buttons.forEach((button, i) => {
      const { label, box } = this.#keys[i];
      layOver(button, box, density);
      button.setAttribute("aria-label", label);
      button.onclick = () => this.#press(this.#keys[i]);
    });
  }
}
