/** @typedef {{ type: string, [field: string]: unknown }} InputEvent as in scripts/types/window.lua */

/** The events that the program has yet to take. */
export class Events {
  /** @type {InputEvent[]} */
  #waiting = [];
  #takenAt = 0;

  /** @param {() => void} wake */
  constructor(wake) {
    this.wake = wake;
  }

  /**
   * A game has been played up to the time at which events were last taken, so none is earlier.
   * @param {InputEvent} event
   * @param {number} [time] the browser's own time stamp
   */
  push(event, time = performance.now()) {
    if (event.type === "pointer" && this.#waiting.at(-1)?.type === "pointer") this.#waiting.pop();
    this.#waiting.push({ ...event, at: Math.round(Math.max(time, this.#takenAt) * 1e6) });
    this.wake();
  }

  any() {
    return this.#waiting.length > 0;
  }

  take() {
    this.#takenAt = performance.now();
    return this.any() ? this.#waiting.splice(0) : undefined;
  }
}

/** @param {KeyboardEvent | MouseEvent} event */
export function modifiers(event) {
  return { shift: event.shiftKey, ctrl: event.ctrlKey || event.metaKey, alt: event.altKey };
}
