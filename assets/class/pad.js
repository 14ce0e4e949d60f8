// The pad on the student's page.

import { paint } from "./elements.js";

const MOST_POINTS = 600; // the server's limit
const SHORTEST_STROKE = 0.012;
const DOT = 0.04; // the server refuses a drawing that spans less of the pad

export class Pad {
  /** @type {number[][][]} */ lines = [];
  /** @type {PointerEvent | null} */ #pen = null; // the press that began the line being drawn

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    canvas.onpointerdown = (event) => this.#begin(event);
    canvas.onpointermove = (event) => event.pointerId === this.#pen?.pointerId && this.#extend(event);
    canvas.onlostpointercapture = (event) => event.pointerId === this.#pen?.pointerId && (this.#pen = null);
  }

  get isOnlyADot() {
    const points = this.lines.flat();
    const spans = [0, 1].map((axis) => {
      const places = points.map((point) => point[axis]);
      return Math.max(...places) - Math.min(...places);
    });
    return Math.max(...spans) < DOT;
  }

  rubOut() {
    this.lines = [];
    this.#pen = null;
    paint(this.canvas, this.lines);
  }

  /** @param {PointerEvent} event */
  #begin(event) {
    const wasAPalm = event.pointerType === "pen" && this.#pen?.pointerType === "touch";
    if (wasAPalm) this.lines.pop();
    else if (this.#pen || event.button || this.lines.flat().length >= MOST_POINTS) return;
    this.#pen = event;
    this.canvas.setPointerCapture(event.pointerId);
    this.lines.push([]);
    this.#extend(event);
  }

  /** @param {PointerEvent} event */
  #extend(event) {
    const box = this.canvas.getBoundingClientRect();
    const shares = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const [x, y] = shares.map((share) => Math.round(1000 * Math.min(1, Math.max(0, share))) / 1000);
    const line = this.lines[this.lines.length - 1];
    const last = line[line.length - 1];
    if (last && Math.hypot(x - last[0], y - last[1]) < SHORTEST_STROKE) return;
    if (this.lines.flat().length < MOST_POINTS) line.push([x, y]);
    paint(this.canvas, this.lines);
  }
}
