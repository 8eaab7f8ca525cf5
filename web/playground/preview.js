/** @import { Problem } from "../game.js" */
/** @import { Mod } from "../page/shared_mod.js" */
import { Game } from "../game.js";
import { contentsOf, toPlay } from "../page/shared_mod.js";

/** @typedef {Problem & { severity: "error" | "warning" }} Trouble its file is a path in the mod */

/** The game beside the editor. */
export class Preview {
  /** @type {Game | undefined} */
  #game;
  #folder = "";
  /** Each change waits for the one before, since a game takes a while to start and to end. */
  #work = Promise.resolve();
  /** What the game has of each file. @type {Record<string, string>} */
  #written = {};
  /** @type {Trouble | undefined} */
  #fault;
  /** @type {Trouble | undefined} */
  #warning;

  /**
   * @param {HTMLElement} container
   * @param {(troubles: Trouble[]) => void} onTroubles
   * @param {(line: string) => void} onPrint
   */
  constructor(container, onTroubles, onPrint) {
    this.container = container;
    this.onTroubles = onTroubles;
    this.onPrint = onPrint;
  }

  /**
   * Starts a new game.
   * @param {Mod} mod
   */
  start(mod) {
    this.#work = this.#work.then(() => this.#start(mod)).catch(reportError);
  }

  /**
   * Has the running game take up the files that have changed.
   * @param {Mod} mod
   */
  update(mod) {
    this.#work = this.#work.then(() => this.#update(mod)).catch(reportError);
  }

  /** Gives the game the keys, as soon as there is one. */
  focus() {
    this.#work.then(() => this.#game?.view.area.focus());
  }

  /** @param {Mod} mod */
  async #start(mod) {
    await this.#game?.close();
    this.container.replaceChildren();
    const { folder, options } = toPlay(mod);
    this.#folder = folder;
    this.#written = { ...mod.files };
    this.#fault = this.#warning = undefined;
    this.#tell();
    this.#game = await Game.start(this.container, {
      ...options,
      saves: null,
      onPrint: (line) => this.onPrint(this.#shorten(line)),
      onFault: (problem) => {
        this.#fault = problem ? this.#trouble(problem, "error") : undefined;
        this.#tell();
      },
      onWarning: (problem) => {
        this.#warning = this.#trouble(problem, "warning");
        this.#tell();
      },
    });
  }

  /** @param {Mod} mod */
  async #update(mod) {
    const changed = Object.keys(mod.files).filter(
      (path) => mod.files[path] !== this.#written[path],
    );
    if (changed.length === 0) return;
    // Only a game's screen takes up a change, and the player may have left that.
    const screen = this.#game?.view.area.dataset.screen;
    if (!this.#game || this.#game.hasEnded || screen === "menu") return this.#start(mod);
    for (const path of changed)
      this.#game.files.write(`${this.#folder}/${path}`, contentsOf(mod, path));
    this.#written = { ...mod.files };
    this.#warning = undefined;
    this.#tell();
  }

  /** @param {string} text */
  #shorten(text) {
    return text.replaceAll(`${this.#folder}/./`, "").replaceAll(`${this.#folder}/`, "");
  }

  /**
   * @param {Problem} problem
   * @param {Trouble["severity"]} severity
   */
  #trouble({ message, file, line }, severity) {
    return { message: this.#shorten(message), file: file && this.#shorten(file), line, severity };
  }

  #tell() {
    this.onTroubles([this.#fault, this.#warning].filter((trouble) => trouble !== undefined));
  }
}
