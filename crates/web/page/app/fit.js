// Shrinks the text of a board's panels and of the header until it fits its place.

import { all } from "./elements.js";

/** @type {WeakMap<HTMLElement, string>} What each box was last fitted for. */
const fittedFor = new WeakMap();

/** @param {string[]} sizes declarations to try in turn, from the largest text down */
export function fitText(sizes) {
  for (const box of all(".fitted")) {
    const contents = /** @type {HTMLElement} */ (box.firstElementChild);
    // Measuring makes the browser lay the page out, which a flash need not wait for.
    const circumstances = [
      sizes[0],
      innerWidth,
      box.parentElement?.style.cssText,
      box.closest("header")?.textContent,
      contents.querySelectorAll("*").length,
      contents.textContent,
    ].join();
    if (fittedFor.get(box) !== circumstances) fit(box, contents, sizes);
    fittedFor.set(box, circumstances);
  }
}

/**
 * @param {HTMLElement} box
 * @param {HTMLElement} contents
 * @param {string[]} sizes
 */
function fit(box, contents, sizes) {
  const isTooHigh = () => contents.offsetHeight > box.clientHeight + 1;
  const isTooWide = () => contents.scrollWidth > box.clientWidth + 1;
  box.classList.remove("scrolls");
  // Meanwhile no word is broken, since smaller text is easier to read than that.
  box.classList.add("is-fitting");
  for (const size of sizes) {
    contents.style.cssText = size;
    if (!isTooHigh() && !isTooWide()) break;
  }
  box.classList.remove("is-fitting");
  box.classList.toggle("scrolls", isTooHigh());
}
