// Turns the document's events into the game's input, each exactly once.

/** Keys whose usual effect, scrolling or clicking, the game takes over. */
const TAKEN_KEYS = /^( |Enter|Arrow.*|Page.*|Backspace)$/;
/** A click this soon after a pointer came up is that pointer's, and has been counted. */
const CLICK_FOLLOWS_MS = 500;
const LINE_HEIGHT = 24;

/** @typedef {import("./screen.js").Screen} Screen */

/** @param {Screen} screen */
export function listen(screen) {
  listenToPointers(screen);
  listenToKeys(screen);
  const { root, input, mirror } = screen;
  root.addEventListener("focusin", (event) => {
    if (mirror.isMovingFocus) return;
    input.focus(mirror.idOf(event.target));
    screen.draw();
  });
  root.addEventListener("input", (event) => {
    if (isField(event.target)) input.edit(mirror.idOf(event.target), event.target.value);
    screen.draw();
  });
  for (const type of ["focus", "blur"]) {
    addEventListener(type, () => {
      input.focused(type === "focus");
      screen.draw();
    });
  }
}

/**
 * @param {EventTarget | null} target
 * @returns {target is HTMLInputElement}
 */
function isField(target) {
  return target instanceof HTMLInputElement;
}

/** @param {Screen} screen */
function pressed(screen) {
  screen.wasUsed = true;
  screen.draw();
  screen.speaker.unlock();
}

/** @param {Screen} screen */
function listenToPointers(screen) {
  const { root, input, mirror } = screen;
  let cameUpAt = -Infinity;

  /** @param {PointerEvent} event */
  const onPointer = (event) => {
    const { type, clientX: x, clientY: y, button } = event;
    if (isField(event.target) && type !== "pointermove") return;
    if (type === "pointerdown" && event.isTrusted) root.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") {
      input.touch(type, event.pointerId, x, y);
    } else if (button === 0 || button === 2) {
      // A button that changes while another is held comes as a move.
      input.button(x, y, button === 0, Boolean(event.buttons & (button === 0 ? 1 : 2)));
    } else {
      input.moved(x, y);
    }
    // A tap has a click too if its element has gone meanwhile, since its touch then can't be stopped.
    if (type === "pointerup") cameUpAt = event.timeStamp;
    if (type === "pointermove" && button < 0) screen.drawSoon();
    else pressed(screen);
  };
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    root.addEventListener(type, onPointer);
  }
  root.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") input.gone();
    screen.drawSoon();
  });
  // No click after a tap, no zoom, no long-press menu, and no moving of the focus.
  for (const type of ["touchstart", "touchend", "mousedown", "contextmenu"]) {
    root.addEventListener(type, (event) => isField(event.target) || !event.cancelable || event.preventDefault(), { passive: false });
  }
  // Any other click is a screen reader's.
  root.addEventListener("click", (event) => {
    const wasCounted = event.detail > 0 && event.timeStamp - cameUpAt < CLICK_FOLLOWS_MS;
    if (wasCounted || event.target === root || isField(event.target)) return;
    input.activate(mirror.idOf(event.target));
    pressed(screen);
  });

  /** @param {number} down */
  const scroll = (down) => {
    input.wheel(down);
    screen.drawSoon();
  };
  /** @param {WheelEvent} event */
  const onWheel = (event) => {
    if (!event.ctrlKey) scroll(event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_HEIGHT));
  };
  root.addEventListener("wheel", onWheel, { passive: true });
  // A screen reader scrolls to what it reads. The game scrolls instead, and the mirror follows it.
  root.addEventListener("scroll", () => {
    if (root.scrollTop === 0) return;
    input.moved(root.clientWidth / 2, root.clientHeight - 1);
    scroll(root.scrollTop);
    root.scrollTop = 0;
  });
}

/** @param {Screen} screen */
function listenToKeys(screen) {
  const { input } = screen;

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isDown = event.type === "keydown";
    const command = event.ctrlKey || event.metaKey;
    // Tab is the browser's, so the focus is never trapped. A field keeps all that it types with.
    const isFields = isField(event.target) && (event.isComposing || !["Enter", "Escape"].includes(event.key));
    if (!event.key || event.key === "Tab" || (isDown && (isFields || event.altKey))) return;
    if (!isFields && !command && TAKEN_KEYS.test(event.key)) event.preventDefault();
    input.key(event.key, event.code, isDown, command, event.shiftKey);
    pressed(screen);
  };
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("paste", (event) => {
    if (isField(event.target)) return;
    input.paste(event.clipboardData?.getData("text") ?? "");
    screen.draw();
  });
}
