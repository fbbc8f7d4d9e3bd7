// The small things that Rust asks of the browser.

const SETTINGS_KEY = "afterglow-settings";
/** Long enough for any browser to have begun saving a download. */
const DOWNLOAD_STAYS_MS = 60_000;
const GLYPH_MARGIN = 2;

/** @returns {number} */
export function now() {
  return performance.now();
}

/** @returns {number} seconds east of UTC */
export function utcOffset() {
  return -60 * new Date().getTimezoneOffset();
}

/** @param {Uint8Array<ArrayBuffer>} bytes */
export function fillRandom(bytes) {
  crypto.getRandomValues(bytes);
}

/** @returns {string[]} */
export function languages() {
  return [...navigator.languages];
}

/** @returns {boolean} */
export function prefersReducedMotion() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {string} code
 * @returns {string}
 */
export function linkTo(code) {
  return `${location.origin}${location.pathname}#${code}`;
}

/** @returns {string | null} */
export function readSettings() {
  return localStorage.getItem(SETTINGS_KEY);
}

/** @param {string} text */
export function writeSettings(text) {
  localStorage.setItem(SETTINGS_KEY, text);
}

/** @returns {Promise<void>} after the page has had a chance to draw */
export function breathe() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** @returns {Promise<File[]>} none if the dialog was cancelled */
export function pickFiles() {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true, hidden: true });
  return new Promise((resolve) => {
    picker.onchange = picker.oncancel = () => {
      resolve([...(picker.files ?? [])]);
      picker.remove();
    };
    document.body.appendChild(picker).click();
  });
}

/**
 * @param {File} file
 * @returns {Promise<Uint8Array>}
 */
export async function readFile(file) {
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  const href = URL.createObjectURL(new Blob(parts, { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STAYS_MS);
}

/**
 * Draws a character in white with the system's fonts.
 * @param {string} cluster
 * @param {number} size in pixels
 * @returns {{ pixels: Uint8Array, width: number, left: number, top: number, advance: number } | undefined}
 */
export function drawGlyph(cluster, size) {
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  const font = `${size}px system-ui, sans-serif`;
  const measure = Object.assign(pen, { font }).measureText(cluster);
  // Marks can be stacked without end, so the picture is cut off at twice the size.
  /** @type {(length: number) => number} */
  const reach = (length) => Math.ceil(Math.min(Math.max(length, 0), 2 * size)) + GLYPH_MARGIN;
  const [left, top] = [reach(measure.actualBoundingBoxLeft), reach(measure.actualBoundingBoxAscent)];
  canvas.width = left + reach(measure.actualBoundingBoxRight);
  canvas.height = top + reach(measure.actualBoundingBoxDescent);
  Object.assign(pen, { font, fillStyle: "white" }).fillText(cluster, left, top);
  const pixels = new Uint8Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
  return { pixels, width: canvas.width, left: -left, top: -top, advance: measure.width };
}
