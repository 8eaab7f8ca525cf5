/** @import { OpenAL } from "built/program.js" */

/** Starts and ends the program's audio contexts, which Emscripten's OpenAL does not do reliably. */
export class Sound {
  /** @type {Set<AudioContext>} also those that OpenAL has dropped, since it leaves them open */
  #contexts = new Set();

  /**
   * A browser allows sound only after some events: not after Esc, say, or a touch until it ends. A
   * phone also stops it for a call. So every event of the player's is another try.
   * @param {OpenAL} openal
   * @param {HTMLElement} area
   * @param {AbortSignal} signal
   */
  constructor(openal, area, signal) {
    this.openal = openal;
    for (const type of ["keydown", "pointerup", "touchend"]) {
      area.addEventListener(type, () => this.#resume(), { signal, capture: true });
    }
    signal.addEventListener("abort", () => this.#close());
  }

  /** To be called after each of the program's steps. */
  look() {
    for (const { audioCtx } of Object.values(this.openal.contexts)) this.#contexts.add(audioCtx);
  }

  #resume() {
    for (const context of this.#contexts) {
      if (context.state !== "running") context.resume().catch(() => {});
    }
  }

  #close() {
    this.look();
    for (const { interval } of Object.values(this.openal.contexts)) clearInterval(interval);
    for (const context of this.#contexts) context.close();
  }
}
