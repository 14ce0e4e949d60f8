// A pad that takes ink while Python starts. It only keeps the strokes: the machine sees them when it is there.

const INK = "#bef0e2";
const PEN = 0.028; // of the pad's side
const DRYING_MILLISECONDS = 3000; // after this, a stroke begins a new drawing

export class EarlyPad {
  /** @type {number[][][]} */ #strokes = []; // each is a list of places, from 0 to 1
  /** @type {number | null} */ #pen = null; // the pointer that is drawing
  #liftedAt = 0;
  #whenLifted = () => {};
  #canvas;

  /** @param {HTMLCanvasElement} canvas A square one. */
  constructor(canvas) {
    this.#canvas = canvas;
    canvas.onpointerdown = (event) => this.#putDown(event);
    canvas.onpointermove = (event) => event.pointerId === this.#pen && this.#add(event);
    canvas.onpointerup = canvas.onpointercancel = (event) => event.pointerId === this.#pen && this.#lift(event);
  }

  async finishedStrokes() {
    if (this.#pen !== null) await new Promise((done) => (this.#whenLifted = () => done(null)));
    return this.#strokes;
  }

  /** @param {PointerEvent} event */
  #putDown(event) {
    const isAPalm = this.#pen !== null && event.pointerType !== "pen";
    if (isAPalm || event.button) return;
    if (this.#pen !== null) this.#strokes.pop(); // the palm came down before the stylus
    else if (event.timeStamp - this.#liftedAt > DRYING_MILLISECONDS) this.#strokes = [];
    this.#pen = event.pointerId;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#canvas.toggleAttribute("data-inked", true);
    this.#strokes.push([]);
    this.#add(event);
  }

  /** @param {PointerEvent} event */
  #add({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const place = [(clientX - left) / width, (clientY - top) / height];
    this.#strokes.at(-1)?.push(place.map((share) => Math.min(1, Math.max(0, share))));
    this.#draw();
  }

  /** @param {PointerEvent} event */
  #lift(event) {
    this.#pen = null;
    this.#liftedAt = event.timeStamp;
    this.#whenLifted();
  }

  #draw() {
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    const side = this.#canvas.width;
    context.clearRect(0, 0, side, side);
    Object.assign(context, { strokeStyle: INK, lineWidth: PEN * side, lineCap: "round", lineJoin: "round" });
    for (const stroke of this.#strokes) {
      const places = stroke.map(([x, y]) => [x * side, y * side]);
      context.stroke(new Path2D(`M${places[0]}l0.1,0L${places}`)); // the tiny line makes a dot of a tap
    }
  }
}
