/** In milliseconds. A hidden page has no animation frames, so it goes on at this pace. */
const HIDDEN_DELAY = 100;

/** A wait that is shorter ends at the next frame anyway. */
const FRAME = 17;

/** Gives the program a step in each animation frame that it has a use for. */
export class Steps {
  #timer = 0;
  #frame = 0;
  #hasEnded = false;

  /** @param {() => number} step returns the milliseconds until the next, or below 0 for none */
  constructor(step) {
    this.step = step;
  }

  /** Asks for a step as soon as the browser will draw. */
  wake() {
    if (this.#hasEnded || this.#frame) return;
    if (document.hidden) return void (this.#timer ||= setTimeout(() => this.now(), HIDDEN_DELAY));
    this.#frame = requestAnimationFrame(() => this.now());
  }

  now() {
    if (this.#hasEnded) return;
    this.end();
    const wait = this.step();
    if (wait < 0) return;
    this.#hasEnded = false;
    if (wait < FRAME) return this.wake();
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      this.wake();
    }, wait - FRAME);
  }

  end() {
    this.#hasEnded = true;
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
    this.#timer = this.#frame = 0;
  }
}
