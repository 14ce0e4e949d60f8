// Turns the page's pointer and keyboard events into those of mark1/panel/kit/events.py.

/** @typedef {{kind: string, [field: string]: any}} PanelEvent */

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  " ": "Space",
  Enter: "Return",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  ArrowUp: "Up",
  ArrowDown: "Down",
};
const BROWSERS_OWN = /^(Tab|F5|F11|F12|Shift|Control|Alt|Meta|CapsLock|Dead)$/;
const OURS_WITH_CTRL = new Set(["S", "O", "Left", "Right"]);
/** @type {Record<string, string>} */
const PUNCTUATION = { Period: ".", Comma: ",", Semicolon: ";", BracketLeft: "[", BracketRight: "]" };

const PALM_PIXELS = 100; // a thumb is narrower
const STILL_PIXELS = 6; // a resting hand trembles by less
const STYLUS_MILLISECONDS = 1000; // a hand stays on the glass between its strokes

/** On a Russian or Greek keyboard, a key is named by its place. @param {KeyboardEvent} event */
function keyName({ key, code, shiftKey }) {
  if (key in NAMED_KEYS || key.length > 1) return NAMED_KEYS[key] ?? key;
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  if (/^[!-~]$/.test(key) && !shiftKey) return key;
  return PUNCTUATION[code] ?? code.replace(/^Key/, "");
}

/**
 * The keys that are left to the browser here are those in mark1/hosts/browser/limits.py.
 * @param {(event: PanelEvent) => void} send @param {() => void} openFile
 * @param {GlobalEventHandlers} within the whole page, or the panel's part of it
 */
export function followKeys(send, openFile, within = window) {
  within.addEventListener("keydown", (event) => {
    const ctrl = event.ctrlKey || event.metaKey;
    const pressesAButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const typing = Boolean(document.activeElement?.matches("input, textarea")) && !["Enter", "Escape"].includes(event.key);
    const browsers = BROWSERS_OWN.test(event.key) || event.altKey || (ctrl && !OURS_WITH_CTRL.has(keyName(event)));
    if (pressesAButton || typing || browsers || event.isComposing) return;
    event.preventDefault();
    if (ctrl && keyName(event) === "O") return openFile();
    const typed = event.key.length === 1 && !ctrl ? event.key : "";
    send({ kind: "KeyDown", key: keyName(event), typed, shift: event.shiftKey, ctrl });
    if (!event.repeat) held.set(event.code, keyName(event));
  });
  /** @type {Map<string, string>} */
  const held = new Map();
  const releaseAll = () => {
    for (const key of held.values()) send({ kind: "KeyUp", key });
    held.clear();
  };
  // A Mac sends no keyup for a letter while Command is down, so any keyup lets go of all.
  within.addEventListener("keyup", releaseAll);
  within.addEventListener(within === window ? "blur" : "focusout", releaseAll);
}

/**
 * One pointer works the panel at a time. So that a resting palm does not draw, a touch counts only once it moves or
 * lifts, and not at all if it is as wide as a palm or a stylus is about.
 * @param {HTMLCanvasElement} canvas @param {() => number} density @param {(event: PanelEvent) => void} send
 */
export function followPointer(canvas, density, send) {
  /** @type {PointerEvent | null} */ let pressed = null; // the last event of the pointer that works the panel
  /** @type {Map<number, PointerEvent>} */ const resting = new Map(); // how each touch that has yet to move began
  let stylusSeen = -Infinity;

  /** @param {PointerEvent} event */
  function place({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    return [(clientX - left) * density(), (clientY - top) * density()];
  }
  /** @param {PointerEvent} event */
  const isAPalm = (event) => event.width > PALM_PIXELS || event.timeStamp - stylusSeen < STYLUS_MILLISECONDS;
  /** @param {PointerEvent} event */
  function press(event) {
    if (pressed) release(pressed);
    pressed = event;
    resting.clear();
    send({ kind: "PointerDown", place: place(event), right_button: event.button === 2, time: event.timeStamp / 1000 });
  }
  /** @param {PointerEvent} event */
  function release(event) {
    pressed = null;
    send({ kind: "PointerUp", place: place(event) });
  }

  for (const name of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    canvas.addEventListener(name, (event) => event.pointerType === "pen" && (stylusSeen = event.timeStamp));
  }
  canvas.addEventListener("pointerdown", (event) => {
    if (event.pointerType !== "touch") {
      press(event);
      canvas.setPointerCapture(event.pointerId); // a touch is captured already
    } else if (!pressed && !isAPalm(event)) resting.set(event.pointerId, event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const start = resting.get(event.pointerId);
    const hasMoved = start && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > STILL_PIXELS;
    if (start && isAPalm(event)) resting.delete(event.pointerId);
    else if (hasMoved) press(start);
    const isPressed = event.pointerId === pressed?.pointerId;
    const hovers = !pressed && event.pointerType !== "touch";
    if (isPressed) pressed = event;
    else if (!hovers) return;
    const all = isPressed ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const move of all.length ? all : [event]) send({ kind: "PointerMove", place: place(move) });
  });
  canvas.addEventListener("pointerup", (event) => {
    const start = resting.get(event.pointerId);
    resting.delete(event.pointerId);
    if (start && !isAPalm(event)) press(start);
    if (event.pointerId === pressed?.pointerId) release(event);
  });
  canvas.addEventListener("pointercancel", (event) => {
    resting.delete(event.pointerId);
    if (event.pointerId === pressed?.pointerId) release(pressed); // this event has no place of its own
  });
  canvas.addEventListener("pointerleave", () => pressed || send({ kind: "PointerLeave" }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => event.deltaY && !event.ctrlKey && send({ kind: "Wheel", by: event.deltaY < 0 ? 1 : -1 }),
    { passive: true },
  );
}
