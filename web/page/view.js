import { button, element } from "./element.js";
import { say } from "./text.js";

/** The game's part of a page: the canvas, and the messages that lie over it. */
export class View {
  canvas = element("canvas", "luamino-canvas");
  #notices = element("div", "luamino-notices");
  #cover = element("div", "luamino-cover");
  /** @type {Map<string, HTMLElement>} the latest on each subject, even if it has been closed */
  #noticed = new Map();
  /** The canvas's size in the screen's own pixels. */
  size = { width: 1, height: 1 };

  /** @param {HTMLElement} container */
  constructor(container) {
    this.area = element("div", "luamino", this.canvas, this.#cover, this.#notices);
    this.area.tabIndex = 0;
    this.#notices.role = "alert";
    this.#cover.role = "status";
    container.append(this.area);
  }

  /**
   * Calls `changed` whenever the size does, which the density of pixels also makes it do.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  watchSize(changed, signal) {
    const measure = () => {
      const box = this.canvas.getBoundingClientRect();
      /** @type {(start: number, end: number) => number} */
      const pixels = (start, end) =>
        Math.max(1, Math.round(end * devicePixelRatio) - Math.round(start * devicePixelRatio));
      this.size = { width: pixels(box.left, box.right), height: pixels(box.top, box.bottom) };
      changed();
    };
    const watchDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", watchDensity, { once: true, signal });
      measure();
    };
    watchDensity();
    const observer = new ResizeObserver(measure);
    observer.observe(this.canvas);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** Resizing clears a canvas, so it is left until a frame is about to be drawn. */
  fitCanvas() {
    const { width, height } = this.size;
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  /**
   * Shows a message in the place of the game, or with none takes it away.
   * @param {string} [message]
   * @param {(Node | string)[]} rest
   */
  cover(message, ...rest) {
    this.#cover.hidden = message === undefined;
    this.#cover.replaceChildren(element("p", "", message ?? ""), ...rest);
  }

  /**
   * Shows why the game is not running, and offers to start again.
   * @param {string} message
   * @param {string} [detail]
   */
  stop(message, detail = "") {
    const again = button(say("start_again"), () => location.reload());
    this.cover(message, element("pre", "", detail), again);
  }

  /**
   * Shows a message over the game until the player closes it, or with none takes it away.
   * @param {string} subject one message on each is shown at a time
   * @param {string} [message]
   */
  notice(subject, message) {
    this.#noticed.get(subject)?.remove();
    this.#noticed.delete(subject);
    if (message === undefined) return;
    const close = button("×", () => {
      notice.remove();
      this.area.focus();
    });
    close.ariaLabel = say("close");
    const notice = element("div", "", element("span", "", message), close);
    this.#noticed.set(subject, notice);
    this.#notices.append(notice);
  }

  /** @param {string} subject */
  hasNoticed(subject) {
    return this.#noticed.has(subject);
  }
}
