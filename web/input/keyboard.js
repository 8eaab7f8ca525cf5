/** @import { Events } from "./events.js" */
import { modifiers } from "./events.js";
import { keyName } from "./key_names.js";

/** With Ctrl, these stay the browser's: reload, address, tabs, zoom and developer tools. */
const BROWSERS_SHORTCUTS = /^([rltwnij0-9=+-]|tab|pageup|pagedown)$/;

/** So do these, except in a game. */
const BROWSERS_KEYS = new Set(["f5", "f12"]);

/** Keys and typed text. */
export class Keyboard {
  /** @type {Set<string>} */
  #held = new Set();
  /** What the layout prints on each key, as far as that is known. @type {Map<string, string>} */
  labels = new Map();
  isInGame = false;

  /**
   * @param {HTMLElement} area gets the keys while the focus is in it
   * @param {Events} events
   * @param {AbortSignal} signal
   */
  constructor(area, events, signal) {
    this.events = events;
    area.addEventListener("keydown", (event) => this.#press(event), { signal });
    area.addEventListener("keyup", (event) => this.#release(event), { signal });
  }

  /** Only some browsers tell the layout. In the others, each label is learnt from a press. */
  async readLayout() {
    for (const [code, label] of (await navigator.keyboard?.getLayoutMap().catch(() => [])) ?? []) {
      const key = keyName(code);
      if (key) this.labels.set(key, label);
    }
  }

  releaseAll() {
    for (const key of this.#held) this.send(key, false);
  }

  /**
   * @param {string} key
   * @param {boolean} down
   * @param {Event} [cause]
   */
  send(key, down, cause) {
    const wasDown = this.#held.has(key);
    if (!down && !wasDown) return;
    this.#held[down ? "add" : "delete"](key);
    const held = cause instanceof KeyboardEvent ? modifiers(cause) : {};
    const label = this.labels.get(key);
    const event = { type: "key", key, label, down, repeated: down && wasDown, ...held };
    this.events.push(event, cause?.timeStamp);
  }

  /**
   * @param {string} text
   * @param {number} [time]
   */
  type(text, time) {
    for (const character of text.toWellFormed()) {
      if (character >= " ") this.events.push({ type: "text", text: character }, time);
    }
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const key = keyName(event.code);
    const { shift, ctrl, alt } = modifiers(event);
    const isCharacter = [...event.key].length === 1;
    const isTyping = isCharacter && (!(ctrl || alt) || event.getModifierState("AltGraph"));
    const isForField = isCharacter || event.isComposing || event.key === "Process";
    if (event.target instanceof HTMLInputElement && isForField) return;
    if (key && isCharacter && !(shift || alt) && !/^(kp_|space)/.test(key)) {
      this.labels.set(key, event.key.toLowerCase());
    }
    if (key) this.send(key, true, event);
    if (isTyping) this.type(event.key, event.timeStamp);
    // In a layout with no Latin letters, such as the Russian, a shortcut goes by its key's place.
    const name = event.key > "~" ? (key ?? "") : event.key.toLowerCase();
    const shortcut = ctrl ? name : "";
    const isBrowsers =
      !this.isInGame && (BROWSERS_SHORTCUTS.test(shortcut) || BROWSERS_KEYS.has(key ?? ""));
    // Ctrl+V has to go on, or the browser would not hand over the clipboard.
    if (key && !isBrowsers && shortcut !== "v") event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  #release(event) {
    const key = keyName(event.code);
    if (key) this.send(key, false, event);
    // A Mac tells of no other release while Command is down.
    if (event.key === "Meta") this.releaseAll();
    // Or Alt would open the browser's menu.
    if (event.key === "Alt") event.preventDefault();
  }
}
