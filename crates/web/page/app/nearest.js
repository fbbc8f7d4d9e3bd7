// Finds the control that an arrow key leads to.

/** Lying off to the side costs little, so that no line of controls is passed over. */
const SIDEWAYS_COST = 0.05;
/** Among those that lie straight ahead, the one most nearly in line is taken. */
const MISALIGNMENT_COST = 0.001;

/** @typedef {{ start: number, end: number, sideStart: number, sideEnd: number }} Extent */

/**
 * @param {string} arrow the key's name
 * @param {HTMLElement} from
 * @param {HTMLElement[]} controls
 * @returns {HTMLElement | null}
 */
export function nearestToward(arrow, from, controls) {
  const isAcross = arrow === "ArrowLeft" || arrow === "ArrowRight";
  const own = extent(arrow, from);
  /** @type {HTMLElement | null} */
  let nearest = null;
  let lowestCost = Infinity;
  for (const control of controls) {
    const other = extent(arrow, control);
    const ahead = other.start - own.end;
    const aside = Math.max(0, other.sideStart - own.sideEnd, own.sideStart - other.sideEnd);
    if (control === from || ahead < -1 || (isAcross && aside > 0)) continue;
    const misalignment = Math.abs(other.sideStart - own.sideStart);
    const cost = ahead + SIDEWAYS_COST * aside + MISALIGNMENT_COST * misalignment;
    if (cost < lowestCost) {
      nearest = control;
      lowestCost = cost;
    }
  }
  return nearest;
}

/**
 * @param {string} arrow
 * @param {HTMLElement} control
 * @returns {Extent} along the arrow's direction, and across it
 */
function extent(arrow, control) {
  const box = control.getBoundingClientRect();
  const shift = shiftFromOwnPlace(control);
  const [top, bottom] = [box.top + shift, box.bottom + shift];
  const { left, right } = box;
  if (arrow === "ArrowUp") return { start: -bottom, end: -top, sideStart: left, sideEnd: right };
  if (arrow === "ArrowDown") return { start: top, end: bottom, sideStart: left, sideEnd: right };
  if (arrow === "ArrowLeft") return { start: -right, end: -left, sideStart: top, sideEnd: bottom };
  return { start: left, end: right, sideStart: top, sideEnd: bottom };
}

/**
 * The header and the main actions stay in view, but count as the two ends of the page.
 * @param {HTMLElement} control
 * @returns {number}
 */
function shiftFromOwnPlace(control) {
  const { scrollHeight, clientHeight } = document.documentElement;
  if (control.closest("header")) return -scrollY;
  if (control.closest("footer")) return scrollHeight - clientHeight - scrollY;
  return 0;
}
