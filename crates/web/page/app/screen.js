// Hands input to Rust, asks it for frames, and carries out what each frame says.

import { Address, arrivalHere } from "./address.js";
import { Input, Shell, Signal } from "./afterglow.js";
import { Announcer } from "./announcer.js";
import { closeByHand, showByHand } from "./by-hand.js";
import { Catalogues } from "./catalogues.js";
import { showConfirmation } from "./confirmation.js";
import { element, HOST, keyOf } from "./elements.js";
import { fitText } from "./fit.js";
import { Focus } from "./focus.js";
import { GameGuard } from "./guard.js";
import { History } from "./history.js";
import { listenToKeys } from "./keys.js";
import { applyLook, startAnimations, watchViewport } from "./look.js";
import { updateMoreSigns } from "./more-sign.js";
import { listenToPointers } from "./pointers.js";
import { canShare, copy, share } from "./share.js";
import { Speaker } from "./speaker.js";

/** @typedef {import("./frame.js").Frame} Frame */

const PREFERS_LIGHT = matchMedia("(prefers-color-scheme: light)");

/** The size of a printed page in CSS pixels, which is within the margins of A4 and of Letter. */
const PAPER = { width: 680, height: 640 };

export class Screen {
  /** Whether the player has pressed anything yet. */
  wasUsed = false;
  focus = new Focus();
  /** @type {Frame} The latest frame. */
  frame;
  #speaker = new Speaker(() => this.draw());
  #announcer = new Announcer();
  #guard = new GameGuard(() => this.send(Input.signal(Signal.Leaving), performance.now()));
  #address = new Address(this);
  #messages;
  #shell;
  /** @type {string[]} The sizes of text that a panel tries in turn, from the latest theme. */
  #fittingSizes = [];
  #timer = 0;
  #hasStopped = false;
  #isPrinting = false;
  /** Set while Rust changes the document. */
  #isShowing = false;
  /** @type {import("./loaded.js").InstallOffer | null} */
  #installOffer = null;

  /** @param {import("./loaded.js").Loaded} loaded */
  constructor(loaded) {
    const wake = () => setTimeout(() => this.draw());
    const hasTouch = matchMedia("(pointer: coarse)").matches;
    const catalogues = new Catalogues(loaded, wake);
    this.#messages = loaded.messages;
    this.#shell = new Shell(HOST, new History(wake), this.#speaker, catalogues, wake, hasTouch, hasTouch && canShare());
    this.#measure();
    const arrival = arrivalHere();
    if (arrival) this.#shell.handle(arrival, performance.now());
    this.frame = JSON.parse(this.#shell.frame());
    listenToPointers(this);
    listenToKeys(this);
    this.#listenToWindow();
    watchViewport();
    this.#follow(null);
    loaded.installOffer.then((offer) => this.#offerToInstall(offer));
  }

  /**
   * Gives an input to Rust and draws at once, so that the very next picture shows what the input did.
   * @param {Input} input
   * @param {number} at the event's own time
   * @returns {boolean} whether the screens used it
   */
  send(input, at) {
    if (this.#hasStopped) return false;
    // Taking a field away can end its composition, which is an event. Rust takes one call at a time.
    if (this.#isShowing) {
      queueMicrotask(() => this.send(input, at));
      return false;
    }
    const wasUsed = this.#shell.handle(input, at);
    this.draw();
    return wasUsed;
  }

  /** The player pressed something, which is when a browser allows sound. */
  notePress() {
    this.wasUsed = true;
    // Not before it is needed, since a phone stops its music for ours.
    if (this.frame.hasBoard) this.#speaker.unlock();
  }

  draw() {
    if (this.#hasStopped) return;
    const before = this.frame;
    this.frame = JSON.parse(this.#shell.frame());
    this.#follow(before);
  }

  /** Stops for good after a panic: nothing more is asked of Rust. */
  stop() {
    this.#hasStopped = true;
    this.#guard.follow({ game: "none", hasUnsavedWork: false });
    this.#speaker.gain(0);
  }

  /** @param {Frame | null} before */
  #follow(before) {
    const { frame } = this;
    clearTimeout(this.#timer);
    if (frame.nextChange !== null) {
      this.#timer = setTimeout(() => this.draw(), Math.ceil(frame.nextChange - performance.now()));
    }
    // These are allowed only within the press that asked for them.
    if (frame.copied !== null) this.#handOver(frame.copied, copy);
    if (frame.shared !== null) this.#handOver(frame.shared, share);
    if (frame.installs) this.#installOffer?.prompt().finally(() => this.#offerToInstall(null));
    // Printing draws frames of its own, so it waits until this one is done.
    if (frame.prints) setTimeout(() => print());
    if (frame.visit !== before?.visit) closeByHand();
    this.focus.expect(frame, before);
    applyLook(frame, before);
    this.#fittingSizes = frame.newTheme?.fittingSizes ?? this.#fittingSizes;
    this.#announcer.add(frame.announcements);
    this.#guard.follow(frame);
    this.#speaker.keepReady(frame.game === "running");
    this.#address.follow();
    if (frame.changesDocument) {
      this.#isShowing = true;
      this.#shell.show();
      this.#isShowing = false;
      startAnimations();
    }
    if (frame.changesDocument || frame.newTheme !== null) {
      fitText(this.#fittingSizes);
      updateMoreSigns();
    }
    // Late, since a move of the focus is an event too, and brings a frame of its own.
    this.focus.settle(frame);
    if (frame.typed !== null) type(frame.typed);
    showConfirmation(this.frame.confirmation);
    this.#announcer.speak();
  }

  /**
   * @param {string} text
   * @param {typeof share} way
   */
  async #handOver(text, way) {
    const isCopied = await way(text);
    if (isCopied) this.send(Input.signal(Signal.Copied), performance.now());
    else if (isCopied === false) showByHand(text, this.#messages[this.frame.language]);
  }

  #measure() {
    const { width, height } = this.#isPrinting ? PAPER : element("#room").getBoundingClientRect();
    this.#shell.surround(width, height, PREFERS_LIGHT.matches, this.#installOffer !== null, this.#isPrinting);
  }

  #resurround() {
    if (this.#hasStopped) return;
    this.#measure();
    this.draw();
  }

  /** @param {import("./loaded.js").InstallOffer | null} offer which can be taken up once */
  #offerToInstall(offer) {
    this.#installOffer = offer;
    this.#resurround();
  }

  #listenToWindow() {
    addEventListener("resize", () => this.#resurround());
    for (const name of ["beforeprint", "afterprint"]) {
      addEventListener(name, () => {
        this.#isPrinting = name === "beforeprint";
        this.#resurround();
      });
    }
    PREFERS_LIGHT.addEventListener("change", () => this.#resurround());
    addEventListener("scroll", () => showConfirmation(this.frame.confirmation));
    // The scrolling of a panel does not bubble.
    for (const name of ["scroll", "resize"]) addEventListener(name, updateMoreSigns, { capture: true });
    addEventListener("appinstalled", () => this.#offerToInstall(null));
    addEventListener("blur", (event) => this.send(Input.signal(Signal.FocusLost), event.timeStamp));
    addEventListener("focus", (event) => this.send(Input.signal(Signal.FocusGained), event.timeStamp));
    document.addEventListener("visibilitychange", (event) => {
      this.send(Input.signal(document.hidden ? Signal.Hidden : Signal.FocusGained), event.timeStamp);
    });
    HOST.addEventListener("focusin", (event) => {
      this.#announcer.waitForFocus();
      const key = keyOf(event.target);
      if (key !== null) this.send(Input.focused(key), event.timeStamp);
    });
  }
}

/** @param {string} text for the field that has the focus */
function type(text) {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement)) return;
  field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}
