// Keeps a game from being lost to a sleeping display, a reload or a closed tab.

/** @typedef {import("./frame.js").Frame["game"]} GameState */

export class GameGuard {
  /** @type {GameState} */
  #game = "none";
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #wakeLock;

  /** @param {GameState} game */
  follow(game) {
    if (game === this.#game) return;
    this.#game = game;
    // Only for so long, since some browsers keep no page with such a listener for Back.
    if (game === "none") removeEventListener("beforeunload", askFirst);
    else addEventListener("beforeunload", askFirst);

    this.#wakeLock?.then((lock) => lock?.release());
    // A hidden tab loses its lock, but its game pauses too, and so asks for another on Resume.
    // A browser may have no locks, or refuse one to save its battery.
    this.#wakeLock = game === "running" ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }
}

/** @param {BeforeUnloadEvent} event */
function askFirst(event) {
  event.preventDefault();
  // Chromium before version 119 looks only at this.
  event.returnValue = true;
}
