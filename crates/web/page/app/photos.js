// Has the browser cut photos from a player's files, and show the stored ones.

/** So many photos keep their address, which is more than any page shows. */
const MOST_KEPT = 500;

/** @type {Map<string, HTMLImageElement>} The photos that were shown lately, the latest last. */
const shown = new Map();
/** @type {Set<string>} */
const prepared = new Set();

/**
 * @param {string} key
 * @param {Uint8Array<ArrayBuffer>} jpeg
 * @returns {string} an address from which the photo shows at once, since its image is held
 */
export function photoAddress(key, jpeg) {
  const image = shown.get(key) ?? imageOf(new Blob([jpeg], { type: "image/jpeg" }));
  shown.delete(key);
  shown.set(key, image);
  if (shown.size > MOST_KEPT) {
    const [[oldest, { src }]] = shown;
    URL.revokeObjectURL(src);
    shown.delete(oldest);
    prepared.delete(oldest);
  }
  return image.src;
}

/**
 * @param {string} key
 * @param {Uint8Array<ArrayBuffer>} jpeg
 */
export function preparePhoto(key, jpeg) {
  photoAddress(key, jpeg);
  // A photo that can't be decoded leaves its card blank.
  if (!prepared.has(key)) shown.get(key)?.decode().catch(() => {});
  prepared.add(key);
}

/**
 * @param {File} file
 * @returns {Promise<Uint32Array>} the upright width and height, which an image knows without being decoded
 */
export function sizeOfPicture(file) {
  const image = imageOf(file);
  /** @type {Promise<Uint32Array>} */
  const size = new Promise((resolve, reject) => {
    image.onload = () => resolve(Uint32Array.of(image.naturalWidth, image.naturalHeight));
    image.onerror = reject;
  });
  return size.finally(() => URL.revokeObjectURL(image.src));
}

/**
 * @param {File} file
 * @param {Uint32Array} square its left edge, top edge and side
 * @param {number} longest the most pixels along a side of the results
 * @param {number} quality from 0 to 1
 * @returns {Promise<Uint8Array[]>} the square and the whole picture, as JPEGs; none if the browser would scramble them
 */
export async function cutPicture(file, [left, top, side], longest, quality) {
  if (scramblesCanvas()) return [];
  const bitmap = await createImageBitmap(file);
  /** @type {(x: number, y: number, width: number, height: number) => Promise<Uint8Array>} */
  const jpegOf = async (x, y, width, height) => {
    const scale = Math.min(1, longest / Math.max(width, height));
    const canvas = document.createElement("canvas");
    [canvas.width, canvas.height] = [width, height].map((length) => Math.max(1, Math.round(length * scale)));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // A JPEG has no transparency.
    Object.assign(context, { fillStyle: "white", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(bitmap, x, y, width, height, 0, 0, canvas.width, canvas.height);
    /** @type {Blob} */
    const blob = await new Promise((resolve, reject) => canvas.toBlob((made) => (made ? resolve(made) : reject()), "image/jpeg", quality));
    return new Uint8Array(await blob.arrayBuffer());
  };
  try {
    return [await jpegOf(left, top, side, side), await jpegOf(0, 0, bitmap.width, bitmap.height)];
  } finally {
    bitmap.close();
  }
}

/**
 * Firefox's `resistFingerprinting` gives stripes for whatever is read from a canvas, and reports no error.
 * Its milder protection adds only faint noise, which does no harm.
 * @returns {boolean}
 */
function scramblesCanvas() {
  const context = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  context.fillStyle = "white";
  context.fillRect(0, 0, 4, 4);
  return context.getImageData(0, 0, 4, 4).data.some((byte) => byte < 240);
}

/**
 * @param {Blob} blob
 * @returns {HTMLImageElement}
 */
function imageOf(blob) {
  return Object.assign(new Image(), { src: URL.createObjectURL(blob) });
}
