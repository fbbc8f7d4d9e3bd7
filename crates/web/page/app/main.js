// Loads the game, or says plainly why it can't.

import init from "./afterglow.js";
import { WASM_BYTES, WORDS } from "./build.js";
import { Screen } from "./screen.js";

const cover = /** @type {HTMLElement} */ (document.querySelector("#cover"));
const message = /** @type {HTMLElement} */ (document.querySelector("#message"));
const progress = /** @type {HTMLProgressElement} */ (document.querySelector("progress"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const language = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in WORDS) ?? "en";

/** @param {string} key */
function tell(key) {
  document.documentElement.lang = language;
  cover.classList.remove("lifted");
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
  /** @type {WebGLContextAttributes} */
  const options = { alpha: false, antialias: false, depth: false };
  const gl = canvas.getContext("webgl2", options) ?? canvas.getContext("webgl", options);
  if (!gl) return tell("web-no-webgl");
  tell("web-loading");
  /** @type {Screen | null} */
  let screen = null;
  const loaded = init({ module_or_path: download() });
  keepForOffline(() => screen?.wasUsed ?? false, loaded);
  await loaded;
  screen = new Screen(canvas, gl, () => tell("web-stopped"));
  cover.classList.add("lifted");
  message.textContent = "";
  progress.hidden = true;
}

start().catch((error) => {
  tell(error instanceof WebAssembly.CompileError ? "web-no-wasm" : "web-failed");
  throw error;
});
