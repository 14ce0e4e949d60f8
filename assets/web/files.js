// Files that come in and go out. The browser decodes pictures, since its Python has no Pillow.

const LONGEST_SIDE = 2000;
const MOST_BYTES = 200e6;

/** @typedef {{name: string, content: Uint8Array | null, width: number}} OpenedFile */

/** A picture as RGBA, upright; any other file as it is; null for one that cannot be read. @param {File} file */
export async function opened(file) {
  if (file.size > MOST_BYTES) return { name: file.name, content: null, width: 0 };
  try {
    const picture = await createImageBitmap(file);
    const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
    const [width, height] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
    return { name: file.name, content: pixelsOf(picture, width, height), width };
  } catch {
    const bytes = await file.arrayBuffer().catch(() => null); // a dropped folder has none
    return { name: file.name, content: bytes && new Uint8Array(bytes), width: 0 };
  }
}

/** RGBA, at this size. @param {CanvasImageSource} picture @param {number} width @param {number} height */
export function pixelsOf(picture, width, height) {
  const canvas = new OffscreenCanvas(width, height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data);
}

/** @param {{name: string, content: Uint8Array<ArrayBuffer>}} file */
export function download({ name, content }) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
