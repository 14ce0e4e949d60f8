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
/** @type {Record<string, string>} */
const PUNCTUATION = { Period: ".", Comma: ",", Semicolon: ";", BracketLeft: "[", BracketRight: "]" };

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
 */
export function followKeys(send, openFile) {
  addEventListener("keydown", (event) => {
    const ctrl = event.ctrlKey || event.metaKey;
    const pressesAButton = event.target instanceof HTMLButtonElement && [" ", "Enter"].includes(event.key);
    const typing = document.activeElement instanceof HTMLInputElement && !["Enter", "Escape"].includes(event.key);
    const browsers = BROWSERS_OWN.test(event.key) || event.altKey || (ctrl && !["S", "O"].includes(keyName(event)));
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
  addEventListener("keyup", releaseAll);
  addEventListener("blur", releaseAll);
}

/**
 * Only the first finger counts, so that a resting palm does not draw.
 * @param {HTMLCanvasElement} canvas @param {() => number} density @param {(event: PanelEvent) => void} send
 */
export function followPointer(canvas, density, send) {
  /** @param {PointerEvent} event */
  const place = (event) => [event.clientX * density(), event.clientY * density()];
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    canvas.setPointerCapture(event.pointerId);
    send({ kind: "PointerDown", place: place(event), right_button: event.button === 2 });
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    const all = event.buttons ? (event.getCoalescedEvents?.() ?? []) : [];
    for (const move of all.length ? all : [event]) send({ kind: "PointerMove", place: place(move) });
  });
  for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(name, (event) => event.isPrimary && send({ kind: "PointerUp", place: place(event) }));
  }
  canvas.addEventListener("pointerleave", () => send({ kind: "PointerLeave" }));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => event.deltaY && !event.ctrlKey && send({ kind: "Wheel", by: event.deltaY < 0 ? 1 : -1 }),
    { passive: true },
  );
}
