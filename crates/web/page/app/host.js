// The small things that Rust asks of the browser.

export { cutPicture, photoAddress, preparePhoto, sizeOfPicture } from "./photos.js";
export { countLines, longestWord, textWidth } from "./ruler.js";
export { canSpeak, speak } from "./voices.js";

const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
const SETTINGS_KEY = "afterglow-settings";
/** How long a download's address stays valid, which is long enough for any browser to have begun saving it. */
const DOWNLOAD_STAYS_MS = 60_000;

/** @returns {number} */
export function now() {
  return performance.now();
}

/**
 * @param {number} unixMs
 * @returns {number} how many seconds east of UTC the clocks are at that moment
 */
export function utcOffset(unixMs) {
  return -60 * new Date(unixMs).getTimezoneOffset();
}

/** @returns {string | undefined} */
export function timeZone() {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** @returns {boolean} only Apple's browsers have this property, in a tab and in an installed app */
export function installsApart() {
  return "standalone" in navigator;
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
  return REDUCED_MOTION.matches;
}

/** @returns {boolean} whether the device can vibrate; a desktop's browser has the function too, but no motor */
export function canVibrate() {
  return "vibrate" in navigator && matchMedia("(pointer: coarse)").matches;
}

/** @param {Uint32Array} pattern */
export function vibrate(pattern) {
  // Before the first tap has ended, the browser would refuse and complain.
  if (canVibrate() && navigator.userActivation?.hasBeenActive) navigator.vibrate([...pattern]);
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

export function setSettingsAside() {
  const damaged = readSettings();
  if (damaged !== null) localStorage.setItem(`${SETTINGS_KEY}-damaged`, damaged);
  localStorage.removeItem(SETTINGS_KEY);
}

/** @returns {Promise<void>} after the page has had a chance to draw */
export function breathe() {
  return new Promise((resolve) => setTimeout(resolve));
}

/**
 * @param {boolean} multiple
 * @param {string} accept the kinds of file on offer, or empty for all
 * @returns {Promise<File[]>} none if the dialog was cancelled
 */
export function pickFiles(multiple, accept) {
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple, accept, hidden: true });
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
export async function bytesOf(file) {
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * @param {string} name
 * @param {BlobPart[]} parts
 */
export function download(name, parts) {
  // A phone offers a calendar file to its calendar only by its type.
  const type = name.endsWith(".ics") ? "text/calendar" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob(parts, { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_STAYS_MS);
}
