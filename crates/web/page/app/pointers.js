// Reports the mouse, fingers and pens, and a screen reader's clicks, each exactly once.

import { By, Input, On } from "./afterglow.js";
import { board, controlAt, isField, isTile, keyOf } from "./elements.js";

/** @typedef {import("./screen.js").Screen} Screen */

const PRIMARY = { button: 0, bit: 1 };
const SECONDARY = { button: 2, bit: 2 };
/** A click this soon after a pointer came up is that pointer's. */
const CLICK_FOLLOWS_MS = 500;

/** @param {Screen} screen */
export function listenToPointers(screen) {
  const pointers = new Pointers(screen);
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup"])) {
    addEventListener(type, (event) => pointers.follow(event));
  }
  addEventListener("pointercancel", (event) => pointers.cancel(event));
  addEventListener("click", (event) => pointers.click(event));
  // On a board, a press selects nothing, moves no focus, and opens no menu.
  /** @param {MouseEvent} event */
  const keepForBoard = (event) => {
    if (isBoards(event.target) && !isOnScrollBar(event)) event.preventDefault();
  };
  addEventListener("mousedown", keepForBoard);
  // A phone's keyboard would go down if the field for an answer lost the focus, even for a moment.
  addEventListener("mousedown", (event) => {
    if (document.activeElement?.hasAttribute("data-keeps-focus") && !isField(event.target)) event.preventDefault();
  });
  addEventListener("contextmenu", keepForBoard);
  addEventListener("touchstart", (event) => pointers.keepMagnifierAway(event), { passive: false });
}

class Pointers {
  /** @type {Map<number, HTMLElement | null>} The pointers that are down, and the control each went down on. */
  #down = new Map();
  /** @type {{ control: HTMLElement | null, at: number } | null} The last pointer that came up. */
  #released = null;
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
  }

  /**
   * Reports any event of a pointer. A button that changes while another is held comes as a move, so the kind of event tells little.
   * @param {PointerEvent} event
   */
  follow(event) {
    const wasDown = this.#down.has(event.pointerId);
    const isDown = event.type !== "pointerup" && (event.buttons & PRIMARY.bit) !== 0;
    if (event.type === "pointerdown" && isReaders(event)) {
      // Its click follows, and is then no pointer's.
      this.#released = null;
    } else if (event.button === PRIMARY.button && (isDown || event.type === "pointerdown")) {
      this.#press(event, true);
    } else if (event.button === SECONDARY.button && event.buttons & SECONDARY.bit) {
      this.#press(event, false);
    } else if (wasDown && !isDown) {
      this.#release(event);
    } else if (wasDown) {
      this.#screen.send(Input.moved(finger(event), ...place(event)), event.timeStamp);
    }
  }

  /** @param {PointerEvent} event */
  cancel(event) {
    if (this.#down.delete(event.pointerId)) this.#screen.send(Input.cancel(finger(event)), event.timeStamp);
  }

  /**
   * No style keeps iOS from magnifying on a double tap and hold. A touch that may scroll is left alone.
   * @param {TouchEvent} event which follows its pointer's
   */
  keepMagnifierAway(event) {
    const touched = controlAt(event.target) ?? /** @type {Element} */ (event.target);
    const isPress = this.#down.size > 0 && isBoards(touched) && getComputedStyle(touched).touchAction === "none";
    if (isPress && event.cancelable) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  click(event) {
    const released = this.#released;
    const control = controlAt(event.target);
    const key = keyOf(control);
    if (key === null || isField(control)) return;
    const isPointers = released !== null && event.detail > 0 && event.timeStamp - released.at < CLICK_FOLLOWS_MS;
    // A tile has had its press. And a tap's click goes to whatever has come up under the finger.
    if (isPointers && (isTile(control) || isTile(released.control) || !released.control?.isConnected)) return;
    // Older Chromium gives a reader away only by a click whose button is still down.
    const by = isPointers && !(event.buttons & PRIMARY.bit) ? By.Pointer : By.Reader;
    this.#screen.send(Input.activate(key, by), event.timeStamp);
    this.#screen.notePress();
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} isPrimary
   */
  #press(event, isPrimary) {
    const control = controlAt(event.target);
    let on = On.Nothing;
    if (isTile(control)) on = On.Tile;
    else if (control !== null || isOnScrollBar(event)) on = On.Control;
    if (isPrimary) this.#down.set(event.pointerId, control);
    if (on !== On.Control) this.#screen.focus.notePressOnBackground();
    this.#screen.send(Input.press(finger(event), isPrimary, ...place(event), on, keyOf(control) ?? ""), event.timeStamp);
    this.#screen.notePress();
  }

  /** @param {PointerEvent} event */
  #release(event) {
    this.#released = { control: this.#down.get(event.pointerId) ?? null, at: event.timeStamp };
    this.#down.delete(event.pointerId);
    this.#screen.send(Input.release(finger(event), ...place(event)), event.timeStamp);
    this.#screen.notePress();
  }
}

/**
 * Whether a press is one that the browser made up for a screen reader's activation. It has no pressure, and in Chromium no
 * device. VoiceOver's is less than a pixel wide, as only a pen's is otherwise.
 * @param {PointerEvent & { persistentDeviceId?: number }} event
 * @returns {boolean}
 */
function isReaders(event) {
  const isChromiums = "sourceCapabilities" in event && event.pointerType === "mouse" && event.persistentDeviceId === 0;
  const isTiny = event.pointerType !== "pen" && event.width < 1 && event.height < 1;
  return event.pressure === 0 && (isChromiums || isTiny) && controlAt(event.target) !== null;
}

/**
 * @param {EventTarget | null} target
 * @returns {boolean} whether it is a tile, or the background of a page with a board
 */
function isBoards(target) {
  const control = controlAt(target);
  return board() !== null && (control === null || isTile(control));
}

/**
 * @param {MouseEvent} event
 * @returns {boolean}
 */
function isOnScrollBar(event) {
  const { target } = event;
  const root = document.documentElement;
  if (target === root) return event.clientX >= root.clientWidth || event.clientY >= root.clientHeight;
  // The offset is read last, since that makes the browser lay the page out.
  return target instanceof HTMLElement && target.classList.contains("scrolls") && event.offsetX >= target.clientWidth;
}

/**
 * @param {PointerEvent} event
 * @returns {number | undefined} none for the mouse
 */
function finger(event) {
  return event.pointerType === "touch" || event.pointerType === "pen" ? event.pointerId : undefined;
}

/**
 * A board scrolls in a window that is too small for any page, and its places scroll with it.
 * @param {PointerEvent} event
 * @returns {[number, number]}
 */
function place(event) {
  return board() ? [event.pageX, event.pageY] : [event.clientX, event.clientY];
}
