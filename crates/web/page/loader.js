// Loads the game, or says plainly why it can't. The build puts this into index.html, so that it
// runs whichever other file is missing, and before the first picture.

import { XzReadableStream } from "xz-decompress";

const { language, isLight } = preferences();
/** @type {string | undefined} The first file that did not come, or not whole. */
let failedFile;
let isBrowserTooOld = false;
/** Whether a reload would interrupt the player. */
let wasUsed = () => false;

document.documentElement.lang = language;
document.documentElement.classList.toggle("is-light", isLight);
if (isLight) document.querySelector("meta[name=theme-color]")?.setAttribute("content", RELEASE.lightBackground);

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const started = start().catch(fail);
keepForOffline(started);

/** @returns {{ language: string, isLight: boolean }} as chosen in Settings, or else the system's */
function preferences() {
  /** @type {{ language?: string, theme?: string }} */
  let chosen = {};
  try {
    chosen = { ...JSON.parse(localStorage.getItem("afterglow-settings") ?? "{}") };
  } catch {
    // The game deals with settings that can't be read.
  }
  const wanted = [chosen.language, ...navigator.languages].map((tag) => String(tag).split("-")[0].toLowerCase());
  const prefersLight = matchMedia("(prefers-color-scheme: light)").matches;
  return {
    language: wanted.find((tag) => Object.keys(RELEASE.messages).includes(tag)) ?? "en",
    isLight: chosen.theme === "light" || (chosen.theme !== "dark" && prefersLight),
  };
}

/** @returns {Promise<void>} */
async function start() {
  if (typeof WebAssembly !== "object") return tell("web-no-wasm");
  tell("web-loading");
  /** @type {Promise<import("./app/loaded.js").InstallOffer>} */
  const installOffer = new Promise((resolve) => {
    addEventListener("beforeinstallprompt", (event) => {
      // Settings has the button, so the browser need not put up its banner.
      event.preventDefault();
      resolve(/** @type {never} */ (event));
    });
  });
  const [wasm, catalogue, main] = await Promise.all([
    compile(`${RELEASE.app}/afterglow.wasm.xz`),
    fetchCatalogue(language),
    parsed.then(() => loadScript(`./${RELEASE.app}/main.js`)),
    parsed.then(loadFonts),
  ]);
  /** @param {boolean} areGamesKept */
  const sayStopped = (areGamesKept) => tell(areGamesKept ? "web-stopped" : "web-stopped-unsaved");
  const { messages } = RELEASE;
  wasUsed = await main.play({ wasm, language, catalogue, fetchCatalogue, messages, installOffer, sayStopped });
  part("#cover").hidden = true;
}

/**
 * Unpacks and compiles the WebAssembly file while it downloads, and shows how far it has come.
 * @param {string} file
 * @returns {Promise<WebAssembly.Module>}
 */
async function compile(file) {
  let received = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      received += chunk.length;
      document.querySelector("progress")?.setAttribute("value", String(received / RELEASE.wasmBytes));
      controller.enqueue(chunk);
    },
  });
  try {
    const { ok, body } = await fetch(file);
    if (!ok || !body) throw new Error(`${file} is missing`);
    const headers = { "Content-Type": "application/wasm" };
    return await WebAssembly.compileStreaming(new Response(new XzReadableStream(body.pipeThrough(counter)), { headers }));
  } catch (error) {
    // A file that came whole and does not compile needs a newer browser.
    isBrowserTooOld = error instanceof WebAssembly.CompileError && received === RELEASE.wasmBytes;
    failedFile ??= file;
    throw error;
  }
}

/**
 * @param {string} tag
 * @returns {Promise<string>} the text of that language's catalogue
 */
async function fetchCatalogue(tag) {
  const file = `${RELEASE.app}/words/${tag}.txt`;
  const response = await fetch(file, { integrity: RELEASE.files[file] }).catch(() => undefined);
  if (response?.ok) return response.text();
  failedFile ??= file;
  throw new Error(`${file} is missing or damaged`);
}

/**
 * Imports the game's script, which a `<link>` of the page has already asked for, with its hash.
 * @param {string} file
 * @returns {Promise<typeof import("./app/main.js")>}
 */
function loadScript(file) {
  return import(file).catch((error) => {
    failedFile ??= file;
    throw error;
  });
}

/**
 * Waits for our font, by whose sizes text is fitted. Should it not come, the system's will do.
 * @returns {Promise<unknown>}
 */
function loadFonts() {
  return Promise.allSettled(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em Atkinson`)));
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  tell(isBrowserTooOld ? "web-no-wasm" : "web-failed", failedFile?.split("/").pop() ?? String(error));
  // Otherwise the browser's own cache could serve the damaged file on every later visit.
  if (failedFile) fetch(failedFile, { cache: "reload" }).then((response) => response.blob()).catch(() => undefined);
}

/**
 * @param {string} key of a message
 * @param {string} [cause]
 * @returns {Promise<void>}
 */
async function tell(key, cause) {
  await parsed;
  const words = RELEASE.messages[language][key];
  document.documentElement.lang = language;
  part("#cover").hidden = false;
  part("#message").textContent = cause ? `${words} (${cause})` : words;
  part("progress").hidden = key !== "web-loading";
}

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Installs the service worker. It listens from the start, since the browser may find a new release meanwhile.
 * @param {Promise<void>} started the worker is installed after this, so nothing is fetched twice
 */
function keepForOffline(started) {
  try {
    const { serviceWorker } = navigator;
    const replacesRelease = Boolean(serviceWorker.controller);
    // A new release is taken at once if nothing was done yet, and otherwise on the next visit.
    serviceWorker.addEventListener("controllerchange", () => {
      if ((replacesRelease || failedFile) && !wasUsed()) location.reload();
    });
    started
      .then(() => serviceWorker.register("worker.js"))
      .then((registration) => registration.update())
      .catch(() => undefined);
  } catch {
    // Without HTTPS or storage there is no service worker, and the game only plays online.
  }
}
