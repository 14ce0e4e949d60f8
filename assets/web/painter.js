// Carries out the drawing that mark1/hosts/browser/html_canvas.py lists. Canvases and pictures are known by number.

/** @typedef {OffscreenCanvasRenderingContext2D} Context */
/** @typedef {[number, number, number, number]} Box */
/** @typedef {[number, number]} Point */
/** @typedef {[number, number, number]} Colour */

const ruler = /** @type {Context} */ (new OffscreenCanvas(1, 1).getContext("2d"));
/**
 * The depth of each face's baseline and the height of its line, at size 1, as the desktop has them. Browsers
 * disagree about these, and Firefox 115 does not tell.
 * @type {Record<string, {baseline: number, height: number}>}
 */
const FACES = {
  engraved: { baseline: 0.813, height: 1.09 },
  plate: { baseline: 0.813, height: 1.09 },
  mono: { baseline: 1.025, height: 1.3 },
  fallback: { baseline: 0.929, height: 1.165 },
};

/** @param {Colour} colour */
const css = (colour) => `rgb(${colour})`;
/** A letter that our fonts lack comes from the system's. @param {string} face @param {number} size */
const font = (face, size) => `${size}px mark1-${face}, mark1-fallback, sans-serif`;

/** Fills the path, or strokes it if there is an outline. @param {Context} to @param {Colour} colour @param {number} outline */
function finish(to, colour, outline) {
  to.fillStyle = to.strokeStyle = css(colour);
  to.lineWidth = outline;
  if (outline) to.stroke();
  else to.fill();
}

/** @param {Context} to @param {Point[]} points */
function trace(to, points) {
  to.beginPath();
  for (const [x, y] of points) to.lineTo(x + 0.5, y + 0.5);
}

/** @type {(picture: (number: number) => OffscreenCanvas) => Record<string, (to: Context, ...rest: any[]) => void>} */
const waysToDraw = (picture) => ({
  rect(to, [left, top, width, height], colour, radius, outline) {
    const inset = outline / 2;
    to.beginPath();
    to.roundRect(left + inset, top + inset, width - outline, height - outline, Math.max(0, radius - inset));
    finish(to, colour, outline);
  },
  circle(to, [x, y], radius, colour, outline) {
    to.beginPath();
    to.arc(x, y, Math.max(0, radius - outline / 2), 0, 2 * Math.PI);
    finish(to, colour, outline);
  },
  line(to, points, colour, width) {
    trace(to, points);
    to.lineJoin = "round";
    finish(to, colour, Math.max(1, width));
  },
  polygon(to, points, colour) {
    trace(to, points);
    finish(to, colour, 0);
  },
  darken(to, /** @type {Box} */ box, opacity) {
    to.fillStyle = `rgb(0 0 0 / ${opacity / 255})`;
    to.fillRect(...box);
  },
  text(to, text, [left, top], face, size, colour) {
    to.font = font(face, size);
    to.fillStyle = css(colour);
    to.fillText(text, left, top + Math.ceil(size * FACES[face].baseline));
  },
  sprites(to, /** @type {number[]} */ numbers, corners) {
    numbers.forEach((number, i) => to.drawImage(picture(number), corners[i][0], corners[i][1]));
  },
  picture(to, number, /** @type {Box} */ box, smooth) {
    to.imageSmoothingEnabled = smooth;
    to.drawImage(picture(number), ...box);
  },
  copy(to, number, /** @type {Box} */ box, [left, top]) {
    to.drawImage(picture(number), ...box, left, top, box[2], box[3]);
  },
  stretch(to, number, /** @type {Box} */ box, /** @type {Box} */ target, smooth) {
    to.imageSmoothingEnabled = smooth;
    to.drawImage(picture(number), ...box, ...target);
  },
  clip(to, /** @type {Box | null} */ box) {
    to.restore();
    to.save();
    if (!box) return;
    to.beginPath();
    to.rect(...box);
    to.clip();
  },
});

/**
 * With `exactText`, letters are not fitted to whole pixels, so a line is as wide as its font says in any browser.
 * @param {OffscreenCanvas | HTMLCanvasElement} screen
 */
export function painterFor(screen, { exactText = false } = {}) {
  /** Each canvas is asked for its context once: Firefox gives the screen's no second time. @type {Map<number, Context>} */
  const contexts = new Map();
  /** @param {number} number */
  const context = (number) => /** @type {Context} */ (contexts.get(number));
  const draw = waysToDraw((number) => context(number).canvas);

  /** @param {number} number @param {number} width @param {number} height */
  function newCanvas(number, width, height) {
    const canvas = new OffscreenCanvas(Math.max(1, width), Math.max(1, height));
    contexts.set(number, /** @type {Context} */ (canvas.getContext("2d")));
  }

  // With no alpha, the browser need not blend it with the page.
  contexts.set(0, /** @type {Context} */ (screen.getContext("2d", { alpha: false })));
  return {
    /** @param {string} commands */
    paint(commands) {
      for (const [name, number, ...rest] of JSON.parse(commands)) {
        if (name === "text" && exactText) context(number).textRendering = "geometricPrecision";
        if (name === "forget") contexts.delete(number);
        else if (name !== "resize") draw[name](context(number), ...rest);
        else if (number === 0) [screen.width, screen.height] = rest;
        else newCanvas(number, rest[0], rest[1]);
      }
    },
    /** @param {string} text @param {string} face @param {number} size */
    measure(text, face, size) {
      ruler.font = font(face, size);
      return JSON.stringify([Math.ceil(ruler.measureText(text).width), Math.ceil(size * FACES[face].height)]);
    },
    /** @param {number} number @param {number} width @param {number} height @param {Uint8Array} rgba */
    keep(number, width, height, rgba) {
      newCanvas(number, width, height);
      if (width && height) {
        const pixels = new ImageData(new Uint8ClampedArray(rgba), width, height);
        context(number).putImageData(pixels, 0, 0);
      }
    },
  };
}
