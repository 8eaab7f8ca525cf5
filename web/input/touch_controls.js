/** @import { Keyboard } from "./keyboard.js" */
import { element } from "../page/element.js";
import { say } from "../page/text.js";

/** @typedef {{ action: string, title: string, key: string }} Control */

/** The usual actions: the thumb that has each, and its sign. Any other has its title on it. */
const USUAL = new Map([
  ["hold", { side: "left", sign: "" }],
  ["left", { side: "left", sign: "◀\ufe0e" }],
  ["right", { side: "left", sign: "▶\ufe0e" }],
  ["soft", { side: "left", sign: "▼" }],
  ["flip", { side: "right", sign: "180°" }],
  ["ccw", { side: "right", sign: "↺" }],
  ["cw", { side: "right", sign: "↻" }],
  ["hard", { side: "right", sign: "⇊" }],
]);

/** Buttons on the screen, each of which holds down a key. A thumb can slide from one to the next. */
export class TouchControls {
  #sides = {
    left: element("div", "luamino-left"),
    right: element("div", "luamino-right"),
    extra: element("div", "luamino-extra"),
  };
  /** @type {Map<number, HTMLElement | undefined>} the button under each finger */
  #fingers = new Map();
  element = element("div", "luamino-touch", ...Object.values(this.#sides));

  /** @param {Keyboard} keyboard */
  constructor(keyboard) {
    this.keyboard = keyboard;
    this.element.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      this.element.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, undefined);
      this.#follow(event);
    });
    this.element.addEventListener("pointermove", (event) => this.#follow(event));
    this.element.addEventListener("lostpointercapture", (event) => {
      this.#hold(event, undefined);
      this.#fingers.delete(event.pointerId);
    });
    this.element.addEventListener("pointerup", (event) => this.#hold(event, undefined));
    this.element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** @param {Control[]} controls those of the game on the screen; none in a menu */
  show(controls) {
    for (const side of Object.values(this.#sides)) side.replaceChildren();
    for (const { action, title, key } of controls) {
      const usual = USUAL.get(action);
      const button = element("div", "luamino-button", usual?.sign || title);
      Object.assign(button, { role: "button", ariaLabel: title });
      Object.assign(button.dataset, { action, key });
      if (usual) button.style.gridArea = action;
      this.#sides[usual?.side === "left" ? "left" : usual ? "right" : "extra"].append(button);
    }
    this.element.ariaLabel = say("touch_controls");
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (!this.#fingers.has(event.pointerId)) return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (!(under instanceof HTMLElement && under.dataset.key)) return;
    // A drop cannot be taken back, so a thumb that strays on to it does not count.
    if (event.type === "pointerdown" || under.dataset.action !== "hard") this.#hold(event, under);
  }

  /**
   * @param {PointerEvent} event
   * @param {HTMLElement | undefined} button
   */
  #hold(event, button) {
    const before = this.#fingers.get(event.pointerId);
    if (before === button) return;
    this.#fingers.set(event.pointerId, button);
    before?.classList.remove("luamino-held");
    if (before?.dataset.key) this.keyboard.send(before.dataset.key, false, event);
    button?.classList.add("luamino-held");
    if (button?.dataset.key) this.keyboard.send(button.dataset.key, true, event);
  }
}
