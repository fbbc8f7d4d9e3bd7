// Loads the game, or says plainly why it can't.

import init from "./afterglow.js";
import { WASM_BYTES, WORDS } from "./build.js";
import { element, HOST } from "./elements.js";
import { Screen } from "./screen.js";

const cover = element("#cover");
const message = element("#message");
const progress = /** @type {HTMLProgressElement} */ (element("progress"));
const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in WORDS) ?? "en";

/** @param {string} key */
function tell(key) {
  document.documentElement.lang = language;
  cover.hidden = false;
  message.textContent = WORDS[language][key];
  progress.hidden = key !== "web-loading";
}

/** @returns {Promise<Response>} */
async function download() {
  const response = await fetch(new URL("afterglow_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`the game's download failed with ${response.status}`);
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      progress.value = received / WASM_BYTES;
      controller.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/**
 * Text is fitted by its size in our font. Should that not come, the system's will do.
 * @returns {Promise<unknown>}
 */
function loadFonts() {
  return Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em Atkinson`)));
}

/**
 * Listens before the game has loaded, since the browser may find a new release meanwhile.
 * @param {() => boolean} wasUsed
 * @param {Promise<unknown>} loaded the worker is installed after this, so nothing is fetched twice
 */
function keepForOffline(wasUsed, loaded) {
  try {
    const { serviceWorker } = navigator;
    const replacesRelease = Boolean(serviceWorker.controller);
    // A new release is taken at once if nothing was done yet, and otherwise on the next visit.
    serviceWorker.addEventListener("controllerchange", () => {
      if (replacesRelease && !wasUsed()) location.reload();
    });
    loaded
      .then(() => serviceWorker.register("worker.js"))
      .then((registration) => registration.update())
      .catch(() => undefined);
  } catch {
    // Without HTTPS or storage there is no service worker, and the game only plays online.
  }
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") return tell("web-no-wasm");
  tell("web-loading");
  /** @type {Screen | null} */
  let screen = null;
  const loaded = Promise.all([init({ module_or_path: download() }), loadFonts()]);
  keepForOffline(() => screen?.wasUsed ?? false, loaded);
  await loaded;
  cover.hidden = true;
  screen = new Screen();

  /** @param {unknown} error */
  const stopAfterPanic = (error) => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    screen?.stop();
    HOST.remove();
    tell("web-stopped");
  };
  addEventListener("error", (event) => stopAfterPanic(event.error));
  addEventListener("unhandledrejection", (event) => stopAfterPanic(event.reason));
}

start().catch((error) => {
  tell(error instanceof WebAssembly.CompileError ? "web-no-wasm" : "web-failed");
  throw error;
});
