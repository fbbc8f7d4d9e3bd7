// Decides when a frame is drawn, and carries out what each frame asks for.

import { Input, Page } from "./afterglow.js";
import { History } from "./history.js";
import { listen } from "./listen.js";
import { Mirror } from "./mirror.js";
import { Speaker } from "./speaker.js";

/**
 * @typedef {object} Frame
 * @property {number | null} wake_at
 * @property {number | null} redraw_in
 * @property {boolean} points_at_control
 * @property {string | null} copied
 * @property {string} language
 * @property {string} focus
 * @property {import("./mirror.js").Item[]} elements
 */

export class Screen {
  /** Whether the player has pressed anything yet. */
  wasUsed = false;
  input = new Input();
  speaker = new Speaker();
  root = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
  mirror = new Mirror(this.root, /** @type {HTMLElement} */ (document.querySelector("#live")));
  #timer = 0;
  #animation = 0;
  #isBusy = false;
  #canvas;
  #page;
  #onStop;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {WebGL2RenderingContext | WebGLRenderingContext} gl
   * @param {() => void} onStop called if the game can't go on
   */
  constructor(canvas, gl, onStop) {
    this.#canvas = canvas;
    this.#onStop = onStop;
    this.#page = new Page(gl, new History(), this.speaker, () => setTimeout(() => this.draw()));
    listen(this);
    addEventListener("resize", () => this.draw());
    addEventListener("hashchange", () => this.#openLink());
    document.addEventListener("visibilitychange", () => this.draw());
    canvas.addEventListener("webglcontextlost", (event) => {
      event.preventDefault();
      this.#page.hidden();
    });
    canvas.addEventListener("webglcontextrestored", () => location.reload());
    this.input.focused(document.hasFocus());
    this.#openLink();
  }

  /** Draws at once, so that a press lights its square in the very next picture. */
  draw() {
    if (this.#isBusy) return this.drawSoon();
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#animation);
    this.#animation = 0;
    if (document.hidden) return this.#page.hidden();
    const canvas = this.#canvas;
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    this.#isBusy = true;
    try {
      this.#follow(JSON.parse(this.#page.frame(this.input, width, height, devicePixelRatio)));
    } catch (error) {
      this.root.remove();
      this.draw = this.drawSoon = () => undefined;
      this.#onStop();
      throw error;
    }
    this.#isBusy = false;
  }

  /** Draws with the display's next picture. */
  drawSoon() {
    this.#animation ||= requestAnimationFrame(() => this.draw());
  }

  #openLink() {
    if (location.hash.length > 1) this.#page.open(location.hash.slice(1));
    this.draw();
  }

  /** @param {Frame} frame */
  #follow(frame) {
    this.mirror.update(frame.elements, frame.focus);
    this.root.style.cursor = frame.points_at_control ? "pointer" : "default";
    if (document.documentElement.lang !== frame.language) document.documentElement.lang = frame.language;
    if (frame.copied !== null) copy(frame.copied);
    if (frame.redraw_in === 0) this.drawSoon();
    const wait = Math.min((frame.wake_at ?? Infinity) - performance.now(), frame.redraw_in || Infinity);
    if (wait < Infinity) this.#timer = setTimeout(() => this.draw(), Math.ceil(wait));
  }
}

/**
 * A page without HTTPS has no clipboard, and a browser may refuse it. The player then copies by hand.
 * @param {string} text
 * @returns {Promise<void>}
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Afterglow", text);
  }
}
