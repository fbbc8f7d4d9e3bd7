// Finds the elements that `src/html` makes.

/** Holds the page that is shown. */
export const HOST = element("#screen");
const CONTROLS = "button, input, textarea";

/**
 * @param {string} selector of something that index.html has
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]} those of the page, in reading order
 */
export function all(selector) {
  return /** @type {HTMLElement[]} */ ([...HOST.querySelectorAll(selector)]);
}

/** @returns {HTMLElement[]} all that Tab reaches */
export function controls() {
  return all(CONTROLS);
}

/** @returns {HTMLElement | null} */
export function board() {
  return HOST.querySelector(".board");
}

/**
 * @param {string | null} key
 * @returns {HTMLElement | null}
 */
export function withKey(key) {
  return key === null ? null : HOST.querySelector(`[data-key="${CSS.escape(key)}"]`);
}

/**
 * @param {EventTarget | null} target
 * @returns {string | null}
 */
export function keyOf(target) {
  return target instanceof HTMLElement ? (target.dataset.key ?? null) : null;
}

/**
 * @param {EventTarget | null} target
 * @returns {HTMLElement | null} the button, tile or field that it is part of
 */
export function controlAt(target) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(target) {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

/**
 * @param {HTMLElement | null} control
 * @returns {boolean}
 */
export function isTile(control) {
  return control?.classList.contains("tile") ?? false;
}
