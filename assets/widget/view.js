// The panel in a notebook's cell: it passes input to mark1/hosts/widget/host.py, and paints the frames that come back.

import { EntryBox } from "../web/entry.js";
import { followKeys, followPointer } from "../web/input.js";
import { KeyMirror } from "../web/mirror.js";
import { painterFor } from "../web/painter.js";

const LINGER_MILLISECONDS = 100;
const STILL_MILLISECONDS = 700; // after the last drawing
const NARROWEST_CABINETS = 600; // in CSS pixels. A narrower cell gets the panel of an upright phone
const LOWEST_CABINETS = 490; // and a lower one would get that of a phone on its side
const MOST_DENSITY = 2;
const BORDER = 2; // around the stage, for the outline that shows the focus
// The attributes keep JupyterLab's shortcuts and its menu away.
const MARKUP = `
  <div class="mark1-stage" tabindex="0" role="application" aria-label="Mark I Perceptron"
    data-lm-suppress-shortcuts data-jp-suppress-context-menu>
    <canvas aria-hidden="true"></canvas>
    <div class="mark1-spoken" role="status"></div>
    <textarea hidden autocomplete="off" autocapitalize="off" enterkeyhint="done"></textarea>
    <div class="mark1-keys"></div>
  </div>
  <div class="mark1-note" role="status"></div>`;

/** @param {number} width of the cell */
function windowFor(width) {
  const height = width < NARROWEST_CABINETS ? (width * 16) / 9 : Math.max(LOWEST_CABINETS, (width * 9) / 16);
  const density = Math.min(devicePixelRatio, MOST_DENSITY);
  return { size: [width, height].map((side) => Math.round(side * density)), density };
}

const hasFonts = () => [...document.fonts].some(({ family }) => family.includes("mark1-"));

/** @param {string[]} faces @param {any[]} files */
async function addFonts(faces, files) {
  if (hasFonts()) return;
  const fonts = await Promise.all(faces.map((face, i) => new FontFace(`mark1-${face}`, files[i]).load()));
  for (const loaded of fonts) document.fonts.add(loaded);
}

/** @param {any} compressed */
async function inflate(compressed) {
  const stream = new Blob([compressed]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

class Viewer {
  #name = String(Math.random());
  /** @type {import("../web/input.js").PanelEvent[]} */ #events = [];
  /** @type {ReturnType<typeof painterFor> | null} */ #painter = null; // until a frame comes that starts afresh
  /** @type {any} */ #description = null;
  #width = 0; // as the kernel was last told it
  #waiting = false; // for the kernel, which is asked for one frame at a time
  #lingering = 0;
  #stillDue = 0;
  #painted = Promise.resolve();
  #hasLeft = false;
  #model;
  #holder;
  #stage;
  #canvas;
  #keyMirror;
  #entryBox;
  #resizing = new ResizeObserver(() => this.#isResized && this.#askSoon());

  /** @param {any} model @param {HTMLElement} holder */
  constructor(model, holder) {
    this.#model = model;
    this.#holder = holder;
    holder.classList.add("mark1-panel");
    holder.innerHTML = MARKUP;
    this.#stage = this.#find(".mark1-stage");
    this.#canvas = this.#find("canvas");
    this.#keyMirror = new KeyMirror(this.#find(".mark1-keys"), this.#send);
    const retype = (/** @type {string} */ text) => this.#send({ kind: "Entry", text });
    this.#entryBox = new EntryBox(this.#find("textarea"), this.#stage, retype, this.#stage);
    this.#followInput();
    model.on("msg:custom", this.#receive);
    this.#resizing.observe(holder);
    addEventListener("pagehide", this.leave);
  }

  leave = () => {
    this.#hasLeft = true;
    this.#resizing.disconnect();
    removeEventListener("pagehide", this.leave);
    this.#model.off("msg:custom", this.#receive);
    this.#model.send({ viewer: this.#name, leaving: true });
  };

  /** @param {string} selector @returns {any} */
  #find(selector) {
    return this.#holder.querySelector(selector);
  }

  /** A cell that is out of sight has no width. */
  get #isResized() {
    return this.#holder.clientWidth > 0 && this.#holder.clientWidth !== this.#width;
  }

  #density = () => this.#canvas.width / (this.#canvas.clientWidth || this.#canvas.width);

  #followInput() {
    const stage = this.#stage;
    followPointer(this.#canvas, this.#density, (event) => {
      if (event.kind === "PointerDown") stage.focus({ preventScroll: true });
      if (event.kind !== "Wheel" || this.#description?.covered) this.#send(event);
    });
    // The wheel scrolls the notebook, and must turn no dial on its way. Only an open menu takes it.
    stage.addEventListener("wheel", (/** @type {Event} */ event) => this.#description?.covered && event.preventDefault());
    followKeys(this.#send, () => {}, stage);
    for (const name of ["keydown", "contextmenu"]) {
      stage.addEventListener(name, (/** @type {Event} */ event) => event.stopPropagation());
    }
  }

  /** @param {import("../web/input.js").PanelEvent} event */
  #send = (event) => {
    this.#events.push(event);
    this.#askSoon();
  };

  #askSoon = () => {
    if (this.#waiting) return;
    this.#waiting = true;
    clearTimeout(this.#lingering);
    requestAnimationFrame(() => this.#hasLeft || this.#ask());
  };

  #ask() {
    const request = { viewer: this.#name, events: this.#events.splice(0), needsFonts: !hasFonts() };
    if (this.#isResized) {
      this.#width = this.#holder.clientWidth;
      Object.assign(request, windowFor(this.#width - 2 * BORDER));
    }
    this.#holder.dataset.state = "asking";
    if (this.#width) this.#model.send(request);
    else this.#waiting = false;
  }

  /** Each frame builds on the one before, so they are painted in turn. @param {any} frame @param {DataView[]} buffers */
  #receive = (frame, buffers) => {
    this.#painted = this.#painted.then(() => this.#show(frame, buffers)).catch(console.error);
    this.#painted.then(() => this.#goOn(frame));
  };

  /** @param {any} frame @param {DataView[]} buffers */
  async #show({ fresh, faces, pictures, description }, [compressed, ...fontFiles]) {
    if (faces.length) await addFonts(faces, fontFiles);
    if (fresh) this.#painter = painterFor(this.#canvas, { exactText: true });
    if (!this.#painter) return;
    let rest = await inflate(compressed); // each picture's pixels, and then the commands
    for (const [number, width, height] of pictures) {
      this.#painter.keep(number, width, height, rest.subarray(0, 4 * width * height));
      rest = rest.subarray(4 * width * height);
    }
    const commands = new TextDecoder().decode(rest);
    this.#painter.paint(commands);
    this.#holder.classList.add("mark1-live");
    if (description) this.#describe(description);
    if (commands !== "[]") {
      clearTimeout(this.#stillDue);
      this.#stillDue = setTimeout(this.#sendStill, STILL_MILLISECONDS);
    }
  }

  /** @param {any} description */
  #describe(description) {
    const hadFocus = this.#stage.matches(":focus-within");
    this.#description = description;
    this.#keyMirror.show(description, this.#density());
    this.#entryBox.show(description.entry, this.#density());
    for (const part of ["spoken", "note"]) {
      const element = this.#find(`.mark1-${part}`);
      if (element.textContent !== description[part]) element.textContent = description[part];
    }
    // If what had the focus has gone, the next key must not fall to the notebook.
    const isLost = !this.#stage.querySelector(":focus:not([hidden])");
    if (hadFocus && isLost) this.#stage.focus({ preventScroll: true });
  }

  /** @param {any} frame */
  #goOn({ answers, busy, lingers }) {
    if (answers.includes(this.#name)) this.#waiting = false;
    if (this.#waiting) return;
    clearTimeout(this.#lingering);
    this.#holder.dataset.state = busy ? "busy" : lingers ? "lingering" : "idle";
    if (busy || this.#events.length || this.#isResized) this.#askSoon();
    else if (lingers) this.#lingering = setTimeout(this.#askSoon, LINGER_MILLISECONDS);
  }

  /** A saved notebook then shows the panel as it was last seen. */
  #sendStill = async () => {
    const picture = await new Promise((resolve) => this.#canvas.toBlob(resolve));
    if (picture && !this.#hasLeft) this.#model.send({}, undefined, [await picture.arrayBuffer()]);
  };
}

export default {
  /** @param {{model: any, el: HTMLElement}} place */
  render: ({ model, el }) => new Viewer(model, el).leave,
};
