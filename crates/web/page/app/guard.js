// Keeps games from being lost to a sleeping display, a reload or a closed tab.

/** @typedef {Pick<import("./frame.js").Frame, "game" | "hasUnsavedWork">} Stakes */

export class GameGuard {
  #isRunning = false;
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;
  #askFirst;

  /** @param {() => void} onStaying after the browser has asked */
  constructor(onStaying) {
    this.#askFirst = (/** @type {BeforeUnloadEvent} */ event) => {
      event.preventDefault();
      // Chromium before version 119 looks only at this.
      event.returnValue = true;
      setTimeout(onStaying);
    };
  }

  /** @param {Stakes} stakes */
  follow({ game, hasUnsavedWork }) {
    // The listener is there only while it is needed, since some browsers keep no page with one for Back.
    if (game !== "none" || hasUnsavedWork) addEventListener("beforeunload", this.#askFirst);
    else removeEventListener("beforeunload", this.#askFirst);

    if (this.#isRunning === (game === "running")) return;
    this.#isRunning = !this.#isRunning;
    this.#wakeLock?.then((lock) => lock?.release());
    // A hidden tab loses its lock, but its game pauses too, and so asks for another on Resume.
    // A browser may have no locks, or refuse one to save its battery.
    this.#wakeLock = this.#isRunning ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}
