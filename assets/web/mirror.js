// Mirrors the panel's keys and words in the page itself, for the keyboard and for screen readers.

/** @typedef {{label: string, box: [number, number, number, number]}} Key */

/**
 * Buttons are reused, so that the focus stays where it is when the panel changes.
 * @param {HTMLElement} holder @param {Key[]} keys @param {number} density @param {(place: number[]) => void} press
 */
export function mirrorKeys(holder, keys, density, press) {
  const focused = holder.contains(document.activeElement) ? document.activeElement?.ariaLabel : null;
  while (holder.children.length > keys.length) holder.lastElementChild?.remove();
  keys.forEach(({ label, box }, i) => {
    const button = /** @type {HTMLButtonElement} */ (
      holder.children[i] ?? holder.appendChild(document.createElement("button"))
    );
    const [left, top, width, height] = box.map((pixels) => `${pixels / density}px`);
    Object.assign(button.style, { left, top, width, height });
    button.ariaLabel = label;
    button.onclick = () => press([box[0] + 0.6 * box[2], box[1] + box[3] / 2]); // the side that turns a knob up
  });
  if (focused && document.activeElement?.ariaLabel !== focused) {
    const buttons = /** @type {HTMLButtonElement[]} */ ([...holder.children]);
    (buttons.find((button) => button.ariaLabel === focused) ?? buttons[0])?.focus();
  }
}

/**
 * A real text box, which brings up a phone's keyboard.
 * @param {HTMLInputElement} box @param {{title: string, typed: string, longest: number} | null} entry
 */
export function mirrorEntry(box, entry) {
  if (entry && document.activeElement !== box) box.value = entry.typed; // the panel's own keyboard has typed
  if (box.hidden === !entry) return;
  box.hidden = !entry;
  if (!entry) return;
  box.value = entry.typed;
  box.maxLength = entry.longest;
  box.placeholder = box.ariaLabel = entry.title;
  box.focus();
}
