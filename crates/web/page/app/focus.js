// Keeps the focus on something that exists, and each screen scrolled to where it should be.

import { arrowTarget } from "./afterglow.js";
import { board, controls, HOST, isField, keyOf, withKey } from "./elements.js";

/** @typedef {import("./frame.js").Frame} Frame */

/** Room for the focus ring, beside something that is scrolled into view. */
const CLEARANCE = 8;
/** The height of the sign that more follows, which lies over the foot of the page. The theme has the same value. */
const MORE_SIGN = 24;
/** How many screens' scroll positions are kept, which is more than anyone steps back through. */
const REMEMBERED_VISITS = 100;

export class Focus {
  /** @type {HTMLElement | null} What had the focus before the document changed. */
  #before = null;
  #isNewVisit = false;
  #mustStayInView = false;
  /** @type {Map<number, number>} How far each earlier visit was scrolled. */
  #scrolled = new Map();

  /**
   * Notes the focus and the scroll position, before the document changes.
   * @param {Frame} frame
   * @param {Frame | null} before
   */
  expect(frame, before) {
    this.#before = focused();
    this.#isNewVisit = frame.visit !== before?.visit;
    if (before && this.#isNewVisit) this.#rememberScroll(before.visit);
    this.#mustStayInView = false;
    if (!frame.look.showsFocus || frame.hasBoard || this.#before === null || this.#isNewVisit) return;
    // What the player has scrolled away from stays away, until the window or the text changes size.
    this.#mustStayInView = frame.newTheme !== null || (frame.changesDocument && distanceOutOfView(this.#before) === 0);
  }

  /**
   * Puts the focus and the scroll position where they belong, after the document has changed.
   * @param {Frame} frame
   */
  settle(frame) {
    if (this.#isNewVisit) scrollTo(0, this.#scrolled.get(frame.visit) ?? 0);
    const current = focused();
    const wanted = withKey(frame.focus);
    const target = wanted ?? current ?? this.#replacement(frame);
    if (target === null) return;
    const moves = target !== current;
    const mustShow = this.#mustStayInView || (wanted !== null && !this.#isNewVisit) || (moves && frame.look.showsFocus);
    if (moves) give(target);
    if (mustShow) reveal(target);
  }

  /**
   * Answers a press on the background. On a board the focus stays, unless it is in a field, which would
   * swallow the game's keys.
   */
  notePressOnBackground() {
    const shownBoard = board();
    const current = focused();
    if (shownBoard !== null && (current === null || isField(current))) give(shownBoard);
  }

  /**
   * Scrolls whatever gets the focus next into view. The browser's own scrolling knows nothing of the header
   * and the main actions that cover the page's ends.
   */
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
    if (!current) return false;
    const scrolled = current.closest(".scrolls, .column");
    const others = controls();
    const boxes = [current, ...others].flatMap((control) => {
      const { left, top, width, height } = control.getBoundingClientRect();
      return [left, top, width, height, Number(scrolled !== null && !scrolled.contains(control))];
    });
    const target = arrowTarget(arrow, Float32Array.from(boxes));
    if (target === undefined) return false;
    const next = others[target];
    give(next);
    reveal(next);
    return true;
  }

  /**
   * @param {Frame} frame
   * @returns {HTMLElement | null} none if the player put the focus away, for instance to select text
   */
  #replacement(frame) {
    if (this.#isNewVisit) return withKey(frame.usualFocus);
    if (this.#before === null) return null;
    // An element loses the focus when it is made anew or moved, though its part is still there.
    return withKey(keyOf(this.#before)) ?? withKey(frame.usualFocus);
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
  const sign = HOST.hasAttribute("data-has-more") && !target.closest("footer") ? MORE_SIGN : 0;
  const viewBottom = Math.min(innerHeight, cover("footer")?.top ?? innerHeight) - sign;
  const { top, bottom } = target.getBoundingClientRect();
  if (top < viewTop - 1) return top - viewTop;
  if (bottom > viewBottom + 1) return Math.max(0, Math.min(bottom - viewBottom, top - viewTop - CLEARANCE));
  return 0;
}
