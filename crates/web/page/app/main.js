// Starts the game, once `../loader.js` has fetched it.

import init from "./afterglow.js";
import { HOST } from "./elements.js";
import { Screen } from "./screen.js";

/**
 * @param {import("./loaded.js").Loaded} loaded
 * @returns {Promise<() => boolean>} tells whether the player has pressed anything yet
 */
export async function play(loaded) {
  await init({ module_or_path: loaded.wasm });
  const screen = new Screen(loaded);

  /** @param {unknown} error */
  const stopAfterPanic = (error) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    screen.stop();
    HOST.remove();
    loaded.sayStopped(!screen.frame.hasUnsavedWork);
  };
  addEventListener("error", (event) => stopAfterPanic(event.error));
  addEventListener("unhandledrejection", (event) => stopAfterPanic(event.reason));
  return () => screen.wasUsed;
}
