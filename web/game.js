// The game as a part of any page. docs/internals/browser.md describes how to use it.
/** @import { Program, Services } from "built/program.js" */
/** @import { Control } from "./input/touch_controls.js" */
/** @import { Files } from "./program/files.js" */
import { clipboardServices } from "./input/clipboard.js";
import { copyIn, droppedItems, TooLarge } from "./input/dropped.js";
import { Events } from "./input/events.js";
import { listenToGamepads } from "./input/gamepads.js";
import { Keyboard } from "./input/keyboard.js";
import { listenToPointer } from "./input/pointer.js";
import { textField } from "./input/text_field.js";
import { TouchControls } from "./input/touch_controls.js";
import { download } from "./page/download.js";
import { roomServices } from "./page/rooms.js";
import { language, say, useLanguage } from "./page/text.js";
import { isTooOld } from "./page/too_old.js";
import { toolbar } from "./page/toolbar.js";
import { View } from "./page/view.js";
import { HOME } from "./program/files.js";
import { fontServices } from "./program/fonts.js";
import { load } from "./program/load.js";
import { Sockets } from "./program/sockets.js";
import { Sound } from "./program/sound.js";
import { Steps } from "./program/steps.js";
import { draftServices } from "./saves/drafts.js";
import { FileLocks } from "./saves/file_locks.js";
import { openSaves } from "./saves/open.js";

export { runCommand } from "./program/command.js";
export { DATA, HOME } from "./program/files.js";

/** @typedef {{ message: string, file?: string, line?: number }} Problem */

/**
 * @typedef {object} Options
 * @property {string[]} [words] what would follow `luamino` on a command line; none opens the menu
 * @property {Record<string, Uint8Array | string>} [files] by absolute paths, written before it starts
 * @property {string | null} [saves] a name for saves of its own, or null to store nothing
 * @property {{ label: () => string, href: string, isPinned?: boolean }[]} [links] for the toolbar
 * @property {(problem: Problem | null) => void} [onFault] what stops the game now, at each change
 * @property {(problem: Problem) => void} [onWarning] a problem that does not stop it
 * @property {(code: string) => void} [onRoom] the room that it is in on the page's server, or ""
 * @property {(line: string) => void} [onPrint] a script's `print`, and the program's own output
 */

/** What the program writes in these folders is handed to the player. */
const DOWNLOADS = ["screenshots", "replays", "exports"];

/** @type {WebGLContextAttributes} */
const CONTEXT = { alpha: false, antialias: false, depth: false };

/** A running copy of the program, with its view, its input and its saves. */
export class Game {
  #ended = new AbortController();
  #steps = new Steps(() => this.#step());
  #events = new Events(() => this.#steps.wake());
  // A hidden page's timers may wait a minute, and the server would take it for gone.
  #sockets = new Sockets(() => document.hidden && this.#steps.now());
  #hasFocus = true;
  /** @type {import("./saves/saves.js").Saves | undefined} */
  #saves;

  /**
   * Fills a container with the game. If that cannot be done, it says why there, and gives nothing.
   * @param {HTMLElement} container
   * @param {Options} [options]
   */
  static async start(container, options = {}) {
    const view = new View(container);
    view.cover(say("loading"));
    if (isTooOld) return void view.cover(say("too_old"));
    const gl = view.canvas.getContext("webgl2", CONTEXT);
    if (!gl) return void view.cover(say("no_webgl"));
    /** @type {string[]} */
    const errors = [];
    /** @type {(line: string, stream: string) => void} */
    const print = (line, stream) => {
      if (stream === "err" && errors.push(line) > 20) errors.shift();
      (options.onPrint ?? console.log)(line);
    };
    try {
      const { program, files } = await load(print, { LANG: language });
      program.gl = gl;
      const game = new Game(view, program, files, options, errors);
      await game.#begin();
      return game;
    } catch (problem) {
      const key = problem instanceof WebAssembly.CompileError ? "too_old" : "not_loaded";
      view.stop(say(key), String(problem));
    }
  }

  /**
   * @param {View} view
   * @param {Program} program
   * @param {Files} files
   * @param {Options} options
   * @param {string[]} errors the last lines on standard error
   */
  constructor(view, program, files, options, errors) {
    this.view = view;
    this.program = program;
    /** The program's files. One that a running game uses is reloaded when it is written. */
    this.files = files;
    this.options = options;
    this.errors = errors;
    this.keyboard = new Keyboard(view.area, this.#events, this.#ended.signal);
    this.sound = new Sound(program.AL, view.area, this.#ended.signal);
    this.touch = new TouchControls(this.keyboard);
  }

  /**
   * Opens a mod, a replay or saves, as if it had been dropped on the game.
   * @param {File | FileSystemEntry} item
   */
  async open(item) {
    try {
      this.#events.push({ type: "drop", path: await copyIn(item, this.files) });
    } catch (problem) {
      const key = problem instanceof TooLarge ? "too_large" : "unreadable";
      this.view.notice("file", say(key, { name: item.name }));
    }
  }

  /**
   * Asks for something that scripts/ui/features/page.lua does.
   * @param {string} request
   * @param {unknown} [value]
   */
  request(request, value) {
    this.#events.push({ type: "page", request, value });
  }

  get hasEnded() {
    return this.#ended.signal.aborted;
  }

  toggleFullScreen() {
    this.#setFullScreen(!document.fullscreenElement);
  }

  /** Ends the program as closing its window would, and takes it off the page. */
  async close() {
    this.#events.push({ type: "close" });
    const { signal } = this.#ended;
    if (!signal.aborted) await new Promise((resolve) => signal.addEventListener("abort", resolve));
    this.view.area.remove();
    // A page may have only a few contexts, and one that is merely unused still counts.
    this.program.gl?.getExtension("WEBGL_lose_context")?.loseContext();
    await this.#saves?.close();
  }

  async #begin() {
    const { program, files, view, options } = this;
    const locks = new FileLocks(program.FS);
    [this.#saves] = await Promise.all([
      openSaves(options.saves, files, locks, view),
      this.keyboard.readLayout(),
    ]);
    for (const [path, contents] of Object.entries(options.files ?? {})) files.write(path, contents);
    program.lock = (file, lock) =>
      locks.take(file, lock, (path) => this.#saves?.allows(path, lock) ?? true);
    program.sockets = this.#sockets;
    Object.assign(program.services, this.#services());
    this.#listen();
    const status = program.callMain([...(options.words ?? [])]);
    if (status !== 0) return this.#end(say("failed"), this.errors.join("\n"));
    view.cover();
    this.#saves?.attend();
    this.#steps.wake();
  }

  #step() {
    try {
      const wait = this.program._lm_step();
      this.#handOverDownloads();
      this.#saves?.look();
      this.sound.look();
      if (wait === -1) this.#end(say("closed"));
      if (wait < -1) this.#end(say("failed"), this.errors.join("\n"));
      return this.#ended.signal.aborted ? -1 : wait;
    } catch (problem) {
      this.#end(say("failed"), String(problem));
      reportError(problem);
      return -1;
    }
  }

  /**
   * @param {string} message
   * @param {string} [detail]
   */
  #end(message, detail) {
    this.#ended.abort();
    this.#steps.end();
    this.#sockets.closeAll();
    this.#saves?.close();
    this.touch.show([]);
    this.view.stop(message, detail);
  }

  #handOverDownloads() {
    for (const folder of DOWNLOADS) {
      for (const [path] of this.files.walk(`${HOME}/${folder}`)) {
        download(path.replace(/.*\//, ""), this.files.read(path));
        this.files.remove(path);
      }
    }
  }

  /** @param {boolean} on */
  async #setFullScreen(on) {
    try {
      if (on === (document.fullscreenElement === this.view.area)) return;
      await (on ? this.view.area.requestFullscreen() : document.exitFullscreen());
      // Where it is allowed, Esc then pauses, and has to be held to leave full screen.
      if (on) await navigator.keyboard?.lock(["Escape"]);
    } catch {
      this.#reportFullScreen();
    }
  }

  #reportFullScreen() {
    this.request("fullscreen", document.fullscreenElement === this.view.area);
  }

  /** @param {boolean} focused */
  #setFocus(focused) {
    if (focused === this.#hasFocus) return;
    this.#hasFocus = focused;
    this.#events.push({ type: "focus", focused });
    if (focused) this.#saves?.attend();
    else this.keyboard.releaseAll();
  }

  /** The page may never run again, so the game is paused and saved at once. */
  #hide() {
    this.#setFocus(false);
    for (let steps = 0; steps < 3; steps++) this.#steps.now();
    this.#saves?.leave();
  }

  #listen() {
    const { area, canvas } = this.view;
    const { signal } = this.#ended;
    /** @type {(target: EventTarget, type: string, listener: (event: any) => void) => void} */
    const on = (target, type, listener) => target.addEventListener(type, listener, { signal });
    const field = textField(this.keyboard);
    area.append(this.touch.element, toolbar(this, field), field);
    area.classList.toggle("luamino-has-touch", matchMedia("(pointer: coarse)").matches);
    listenToPointer(canvas, this.#events);
    listenToGamepads(this.#events, signal);
    this.view.watchSize(() => this.#events.push({ type: "refresh" }), signal);
    on(area, "focusin", () => this.#setFocus(true));
    on(area, "focusout", (event) => this.#setFocus(area.contains(event.relatedTarget)));
    on(canvas, "pointerdown", () => area.focus());
    on(this.touch.element, "pointerdown", () => area.focus());
    on(canvas, "touchstart", () => area.classList.add("luamino-has-touch"));
    on(document, "visibilitychange", () => {
      if (document.hidden) this.#hide();
      else this.#setFocus(area.contains(document.activeElement));
    });
    on(window, "pagehide", () => this.#hide());
    on(area, "fullscreenchange", () => this.#reportFullScreen());
    on(area, "dragover", (event) => event.preventDefault());
    on(area, "drop", (event) => {
      event.preventDefault();
      area.focus();
      for (const item of droppedItems(event.dataTransfer)) this.open(item);
    });
    on(canvas, "webglcontextlost", () => {
      this.#hide();
      this.#end(say("lost_graphics"));
    });
    if (document.activeElement === document.body) area.focus();
    else this.#setFocus(false);
  }

  /** @returns {Services} */
  #services() {
    const { view, keyboard, options } = this;
    const warn = (/** @type {"no_clipboard" | "no_font"} */ key) => () =>
      view.notice(key, say(key));
    return {
      ...clipboardServices(view.area, this.#ended.signal, warn("no_clipboard")),
      ...fontServices(this.files, () => this.request("reload_fonts"), warn("no_font")),
      ...roomServices(options.onRoom),
      ...draftServices(options.saves === undefined),
      take_events: () => this.#events.take(),
      has_events: () => this.#events.any(),
      metrics() {
        view.fitCanvas();
        return { ...view.size, content_scale: devicePixelRatio };
      },
      key_label: (key) => keyboard.labels.get(key),
      set_fullscreen: (on) => void this.#setFullScreen(on),
      set_pointer_shown: (on) => void view.area.classList.toggle("luamino-playing", !on),
      set_language: useLanguage,
      has_touch: () => view.area.classList.contains("luamino-has-touch"),
      /** How much of the canvas's corner the buttons cover, in its pixels. */
      corner() {
        const bar = view.area.querySelector(".luamino-toolbar")?.getBoundingClientRect();
        if (!bar?.width) return { width: 0, height: 0 };
        const { right, top } = view.canvas.getBoundingClientRect();
        const density = devicePixelRatio;
        return { width: (right - bar.left) * density, height: (bar.bottom - top) * density };
      },
      /** @param {{ screen: string, state?: string, controls: Control[] }} shown */
      screen: ({ screen, state, controls }) => {
        Object.assign(view.area.dataset, { screen, state: state ?? "" });
        keyboard.isInGame = state === "running" || state === "countdown";
        view.area.classList.toggle("luamino-has-controls", controls.length > 0);
        this.touch.show(controls);
      },
      fault: (problem) => void options.onFault?.(problem),
      warning: (problem) => void (options.onWarning ?? console.warn)(problem),
    };
  }
}
