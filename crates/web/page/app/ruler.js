// Measures bold text for the screens. Widths are in units of the font's size.

import { element } from "./elements.js";

/** The font's size in pixels, as the style of `#ruler` has it. */
const SIZE = 100;
const MOST_REMEMBERED = 20_000;
const CANVAS = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const RULER = element("#ruler > *");
/** @type {Map<string, DOMRect>} Every view of a board asks again, and laying text out is slow. */
const boxes = new Map();

document.fonts.addEventListener("loadingdone", () => boxes.clear());

/**
 * @param {string} text
 * @returns {number} the text's width on one line
 */
export function textWidth(text) {
  CANVAS.font = `bold ${SIZE}px Atkinson, Twemoji, system-ui, sans-serif`;
  return CANVAS.measureText(text).width / SIZE;
}

/**
 * @param {string} text
 * @param {string} language
 * @param {number} width
 * @returns {number}
 */
export function countLines(text, language, width) {
  return Math.round(boxOf(text, language, `${width}em`).height / SIZE);
}

/**
 * @param {string} text
 * @param {string} language
 * @returns {number} the width of the longest stretch within which no line may end
 */
export function longestWord(text, language) {
  return boxOf(text, language, "min-content").width / SIZE;
}

/**
 * @param {string} text
 * @param {string} language
 * @param {string} width in CSS
 * @returns {DOMRect}
 */
function boxOf(text, language, width) {
  const key = `${language} ${width} ${text}`;
  const known = boxes.get(key);
  if (known) return known;
  RULER.lang = language;
  RULER.style.width = width;
  RULER.textContent = text;
  const box = RULER.getBoundingClientRect();
  // A card that lies face down must not be readable from the document.
  RULER.textContent = "";
  if (boxes.size >= MOST_REMEMBERED) boxes.clear();
  boxes.set(key, box);
  return box;
}
