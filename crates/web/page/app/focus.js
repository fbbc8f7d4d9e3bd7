// Keeps the focus on something that exists, and each screen scrolled to where it should be.

import { board, controls, HOST, isField, keyOf, withKey } from "./elements.js";
import { nearestToward } from "./nearest.js";

/** @typedef {import("./frame.js").Frame} Frame */

/** Room for the focus ring, beside something that is scrolled into view. */
const CLEARANCE = 8;
/** More than anyone steps back through. */
const REMEMBERED_VISITS = 100;

export class Focus {
  /** @type {string | null} What had the focus last. */
  #key = null;
  /** @type {string | null} Where the screens want it. */
  #wanted = null;
  /** The player clicked the background, perhaps to select text, and so put the focus nowhere. */
  #isNowhere = false;
  #isNewVisit = false;
  #mustStayInView = false;
  /** @type {Map<number, number>} How far each earlier visit was scrolled. */
  #scrolled = new Map();

  /**
   * Looks at the document before it changes.
   * @param {Frame} frame
   * @param {Frame | null} before
   */
  expect(frame, before) {
    if (frame.visit !== before?.visit) {
      if (before && !this.#isNewVisit) this.#rememberScroll(before.visit);
      this.#isNewVisit = true;
      this.#isNowhere = false;
      this.#key = null;
      this.#wanted = null;
    }
    this.#wanted = frame.focus ?? this.#wanted;
    const current = focused();
    if (!frame.look.showsFocus || frame.hasBoard || current === null) return;
    // What the player has scrolled away from stays away, until the window or the text changes size.
    const hasNewSizes = frame.look.variables !== before?.look.variables;
    if (hasNewSizes || (frame.changesDocument && distanceOutOfView(current) === 0)) this.#mustStayInView = true;
  }

  /**
   * The document has changed.
   * @param {Frame} frame
   */
  settle(frame) {
    const current = focused();
    const wanted = withKey(this.#wanted);
    const isNewVisit = this.#isNewVisit;
    const mustShow = this.#mustStayInView || (wanted !== null && !isNewVisit);
    this.#wanted = null;
    this.#mustStayInView = false;
    this.#isNewVisit = false;
    if (isNewVisit) scrollTo(0, this.#scrolled.get(frame.visit) ?? 0);
    let target = wanted ?? current;
    // An element loses the focus when it is made anew or moved, though its part is still there.
    if (target === null && !this.#isNowhere) target = withKey(this.#key) ?? withKey(frame.usualFocus);
    if (target === null) return;
    const moves = target !== current;
    if (moves) give(target);
    if (mustShow || (moves && frame.look.showsFocus)) reveal(target);
  }

  /**
   * @param {EventTarget | null} target has just got the focus
   * @returns {string | null} its key
   */
  note(target) {
    this.#key = keyOf(target);
    this.#isNowhere = false;
    return this.#key;
  }

  /** On a board the focus stays, unless it is in a field, which would swallow the game's keys. */
  notePressOnBackground() {
    const shownBoard = board();
    const current = focused();
    if (shownBoard === null) this.#isNowhere = true;
    else if (current === null || isField(current)) give(shownBoard);
  }

  /** The browser is about to move the focus, and knows nothing of what covers the page's ends. */
  revealNext() {
    requestAnimationFrame(() => {
      const current = focused();
      if (current) reveal(current);
    });
  }

  /**
   * Keeps Tab from leaving the page, which would pause the game.
   * @param {boolean} isBackward
   * @returns {boolean} whether it would have
   */
  goRound(isBackward) {
    const inOrder = isBackward ? controls().reverse() : controls();
    const current = focused();
    const onward = isBackward ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
    if (current && inOrder.some((control) => current.compareDocumentPosition(control) & onward)) return false;
    if (inOrder.length > 0) give(inOrder[0]);
    return true;
  }

  /**
   * @param {string} arrow the key's name
   * @returns {boolean} whether there was a control that way; if not, the browser may scroll
   */
  moveToward(arrow) {
    const current = focused();
    const next = current && nearestToward(arrow, current, controls());
    if (!next) return false;
    give(next);
    reveal(next);
    return true;
  }

  /** @param {number} visit */
  #rememberScroll(visit) {
    this.#scrolled.delete(visit);
    this.#scrolled.set(visit, scrollY);
    if (this.#scrolled.size > REMEMBERED_VISITS) this.#scrolled.delete([...this.#scrolled.keys()][0]);
  }
}

/** @returns {HTMLElement | null} */
function focused() {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && HOST.contains(activeElement) ? activeElement : null;
}

/** @param {HTMLElement} target */
function give(target) {
  // A text takes the focus only when it is given, and not by a click.
  if (!target.hasAttribute("tabindex") && !isField(target)) {
    target.tabIndex = -1;
    target.addEventListener("blur", () => document.hasFocus() && target.removeAttribute("tabindex"), { once: true });
  }
  target.focus({ preventScroll: true });
}

/** @param {HTMLElement} target */
function reveal(target) {
  if (target.closest(".has-board")) {
    if (target !== board()) target.scrollIntoView({ block: "nearest", inline: "nearest" });
    return;
  }
  // An answer should not come into view without its question.
  for (const part of [target.closest(".notice") ?? target, target]) {
    const distance = distanceOutOfView(part);
    if (distance !== 0) scrollBy(0, distance + Math.sign(distance) * CLEARANCE);
  }
}

/**
 * @param {Element} target
 * @returns {number} how far to scroll down for it to lie between the header and the main actions
 */
function distanceOutOfView(target) {
  /** @type {(selector: string) => DOMRect | undefined} */
  const cover = (selector) => (target.closest("header, footer") ? undefined : HOST.querySelector(selector)?.getBoundingClientRect());
  const viewTop = Math.max(0, cover("header")?.bottom ?? 0);
  const viewBottom = Math.min(innerHeight, cover("footer")?.top ?? innerHeight);
  const { top, bottom } = target.getBoundingClientRect();
  if (top < viewTop - 1) return top - viewTop;
  if (bottom > viewBottom + 1) return Math.max(0, Math.min(bottom - viewBottom, top - viewTop - CLEARANCE));
  return 0;
}
