// Keeps the browser's history, address and title in step with the screens. The history has one
// entry for each step from the menu, and each entry's state is its depth.

import { Input, Signal } from "./afterglow.js";

/** @typedef {import("./screen.js").Screen} Screen */

const NAME = "Afterglow";
/** A browser says nothing when it is sent to an entry that it no longer has. */
const ARRIVES_WITHIN_MS = 2000;

export class Address {
  /** Of the entry that the browser is at. After a reload it is deeper than the screens are. */
  #depth = depthOf(history.state) ?? 0;
  /** The address as we last left it. */
  #href = location.href;
  /** Set while the browser is on its way to an entry that we sent it to. */
  #arrivalTimer = 0;
  /** Set while the screens are told of the player's own steps. */
  #isReporting = false;
  #title = "";
  #screen;

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    history.scrollRestoration = "manual";
    history.replaceState({ depth: this.#depth }, "");
    addEventListener("popstate", (event) => this.#arrive(event));
  }

  /** Makes the browser agree with the latest frame. */
  follow() {
    if (this.#arrivalTimer || this.#isReporting) return;
    const { depth, code, title } = this.#screen.frame;
    if (depth < this.#depth) return this.#travel(depth);
    const bare = location.pathname + location.search;
    // A link's code belongs to its challenge, and not to the menu beneath it.
    if (depth > 0 && this.#depth === 0 && location.hash) history.replaceState({ depth: 0 }, "", bare);
    while (this.#depth < depth) {
      this.#depth += 1;
      history.pushState({ depth: this.#depth }, "");
      this.#title = "";
    }
    const fragment = code === null ? "" : `#${code}`;
    if (location.hash !== fragment) history.replaceState({ depth }, "", bare + fragment);
    this.#href = location.href;
    // Compared with our own, since the browser may have translated the one that shows.
    if (title !== this.#title) document.title = title === NAME ? NAME : `${title} · ${NAME}`;
    this.#title = title;
  }

  /** @param {number} depth */
  #travel(depth) {
    history.go(depth - this.#depth);
    this.#arrivalTimer = setTimeout(() => {
      this.#arrivalTimer = 0;
      this.#depth = Math.min(depth, this.#depth);
      history.replaceState({ depth: this.#depth }, "");
      this.follow();
    }, ARRIVES_WITHIN_MS);
  }

  /** @param {PopStateEvent} event */
  #arrive(event) {
    const from = this.#depth;
    const to = depthOf(event.state);
    const wasSent = this.#arrivalTimer !== 0;
    clearTimeout(this.#arrivalTimer);
    this.#arrivalTimer = 0;
    this.#title = "";
    if (to === null) {
      this.#openLink(event.timeStamp);
      return;
    }
    this.#depth = to;
    if (!wasSent) this.#reportSteps(to - from, event.timeStamp);
    // A step back that was refused, as in a game, is undone. An entry made in its place would be
    // one that the player never asked for, and Chromium's Back skips those.
    const { depth } = this.#screen.frame;
    if (!wasSent && to < depth && depth <= from) this.#travel(depth);
    else this.follow();
  }

  /**
   * A link to this page makes a new entry, or replaces the one that has its address already.
   * @param {number} at
   */
  #openLink(at) {
    if (location.href !== this.#href) this.#depth += 1;
    history.replaceState({ depth: this.#depth }, "");
    const link = location.hash.slice(1);
    if (link) this.#screen.send(Input.link(link), at);
    else this.follow();
  }

  /**
   * Stops at the first step that the screens don't take.
   * @param {number} steps negative for back
   * @param {number} at
   */
  #reportSteps(steps, at) {
    const isBack = steps < 0;
    const stepsLeft = () => (this.#depth - this.#screen.frame.depth) * Math.sign(steps);
    this.#isReporting = true;
    while (stepsLeft() > 0) {
      const before = stepsLeft();
      this.#screen.send(Input.signal(isBack ? Signal.Back : Signal.Forward), at);
      if (stepsLeft() >= before) break;
    }
    this.#isReporting = false;
  }
}

/**
 * @param {unknown} state of an entry
 * @returns {number | null} none if we did not make the entry
 */
function depthOf(state) {
  const depth = /** @type {{ depth?: unknown } | null} */ (state)?.depth;
  return typeof depth === "number" ? depth : null;
}
