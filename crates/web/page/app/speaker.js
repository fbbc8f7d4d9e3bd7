// Plays the synthesiser's samples through Web Audio.

import { cueSamples, rampSeconds, toneSamples } from "./afterglow.js";

/** @typedef {{ source: AudioBufferSourceNode, fader: GainNode }} Voice */

export class Speaker {
  /** @type {GainNode | null} */
  #output = null;
  #gain = 1;
  #hasFailed = false;
  /** @type {Map<string, AudioBuffer>} */
  #buffers = new Map();
  /** @type {Map<number | "cue", Voice>} */
  #voices = new Map();

  /** Browsers allow sound only from within a gesture. */
  unlock() {
    if (navigator.userActivation?.isActive === false || this.#hasFailed) return;
    try {
      if (!this.#output) {
        const context = new AudioContext({ latencyHint: "interactive" });
        this.#output = new GainNode(context, { gain: this.#gain });
        this.#output.connect(context.destination);
      }
      const context = /** @type {AudioContext} */ (this.#output.context);
      if (context.state !== "running") context.resume().catch(() => undefined);
    } catch {
      this.#hasFailed = true;
    }
  }

  /** @returns {boolean} */
  works() {
    return !this.#hasFailed;
  }

  /** @param {number} gain */
  gain(gain) {
    this.#gain = gain;
    this.#output?.gain.setTargetAtTime(gain, this.#output.context.currentTime, rampSeconds() / 3);
  }

  /**
   * @param {number} square
   * @param {boolean} sounds
   */
  tone(square, sounds) {
    if (!sounds) this.#stop(square);
    else if (!this.#voices.has(square)) this.#start(square, `tone ${square}`, (rate) => toneSamples(square, rate));
  }

  /** @param {number | undefined} cue replaces any other; none only stops */
  cue(cue) {
    this.#stop("cue");
    if (cue !== undefined) this.#start("cue", `cue ${cue}`, (rate) => cueSamples(cue, rate));
  }

  /**
   * @param {number | "cue"} voice
   * @param {string} name
   * @param {(rate: number) => Float32Array} render
   */
  #start(voice, name, render) {
    this.unlock();
    if (!this.#output) return;
    const { context } = this.#output;
    let buffer = this.#buffers.get(name);
    if (!buffer) {
      const samples = render(context.sampleRate);
      buffer = context.createBuffer(1, samples.length, context.sampleRate);
      buffer.getChannelData(0).set(samples);
      this.#buffers.set(name, buffer);
    }
    const source = new AudioBufferSourceNode(context, { buffer, loop: voice !== "cue" });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, rampSeconds() / 3);
    source.connect(fader).connect(this.#output);
    source.start();
    this.#voices.set(voice, { source, fader });
  }

  /** @param {number | "cue"} voice */
  #stop(voice) {
    const playing = this.#voices.get(voice);
    if (!playing) return;
    const now = playing.fader.context.currentTime;
    playing.fader.gain.setTargetAtTime(0, now, rampSeconds() / 3);
    playing.source.stop(now + 8 * rampSeconds());
    this.#voices.delete(voice);
  }
}
