/** @import { Lock } from "built/program.js" */
/** @import { Files } from "../program/files.js" */
/** @import { FileLocks } from "./file_locks.js" */
import { HOME } from "../program/files.js";
import { Mirror } from "./mirror.js";
import { Store } from "./store.js";

export const SETTINGS = `${HOME}/settings.txt`;
const RECORDS = `${HOME}/records.sqlite`;

/** In milliseconds: between looks for changes, and before a write that failed is tried again. */
const LOOK_EVERY = 250;
const RETRY_AFTER = 5000;

/** A tab that has waited for the records keeps them for so long, to make use of them. */
const LEAST_TURN = 500;

/** @param {string} name */
export const storeName = (name) => `luamino saves: ${name}`;

/** A journal is claimed under the name of its draft. @param {string} path */
const journalOf = (path) => path.replace(/\.part$/, "");

/**
 * Keeps the player's files in the browser's storage, and shares them among tabs.
 *
 * Each tab has a copy of the files. It stores those that it changes, and the other tabs then fetch
 * them. Two things need more care, and have Web Locks. One tab at a time may write to the records:
 * to any other, SQLite finds them locked until that tab has been given its turn. And the journal of
 * a running game is claimed, so that no other tab offers to continue it.
 */
export class Saves {
  /** @type {"none" | "waiting" | "ours" | "ending"} */
  #turn = "none";
  #turnBegan = 0;
  #endTurn = () => {};
  #isWantedElsewhere = false;
  /** @type {Map<string, () => void>} how to let go of each journal that this tab claims */
  #claims = new Map();
  /** @type {Set<string>} the names of the locks that other tabs have */
  #heldElsewhere = new Set();
  #lookedAt = 0;
  #hasAskedToKeep = false;
  #failedAt = -Infinity;
  /** @type {Promise<unknown>} */
  #lastPush = Promise.resolve();

  /**
   * Rejects if the browser refuses storage.
   * @param {string} name saves with different names are kept apart
   * @param {Files} files
   * @param {FileLocks} locks
   * @param {(problem: unknown) => void} onWrite gets nothing if all went well
   */
  static async open(name, files, locks, onWrite) {
    const mirror = new Mirror(files, await Store.open(storeName(name)));
    const saves = new Saves(storeName(name), mirror, locks, onWrite);
    await saves.#pull();
    saves.channel.onmessage = ({ data }) => saves.#hear(data);
    return saves;
  }

  /**
   * @param {string} name
   * @param {Mirror} mirror
   * @param {FileLocks} locks
   * @param {(problem: unknown) => void} onWrite
   */
  constructor(name, mirror, locks, onWrite) {
    this.name = name;
    this.mirror = mirror;
    this.locks = locks;
    this.onWrite = onWrite;
    this.channel = new BroadcastChannel(name);
  }

  /**
   * @param {string} path
   * @param {Lock} lock
   */
  allows(path, lock) {
    if (lock === "claim") return !this.#heldElsewhere.has(`${this.name} ${journalOf(path)}`);
    if (lock !== "write" || path !== RECORDS || this.#turn === "ours") return true;
    this.#askForTurn();
    return false;
  }

  /** The player has turned to this tab, so it catches up, and gets ready to write. */
  attend() {
    this.#askForTurn();
    this.#pull().catch(this.onWrite);
  }

  /** To be called after each of the program's steps. */
  look() {
    const now = performance.now();
    if (now - this.#lookedAt < LOOK_EVERY) return;
    this.#lookedAt = now;
    if (this.#turn === "waiting") this.channel.postMessage("turn");
    if (now - this.#failedAt > RETRY_AFTER) this.#push();
    if (this.#isWantedElsewhere && now - this.#turnBegan > LEAST_TURN) this.leave();
  }

  /** Stores all that has changed, and lets other tabs have the records. */
  async leave() {
    const stored = this.#push();
    if (this.#turn !== "ours" || this.#isInTransaction()) return void (await stored);
    this.#turn = "ending";
    await stored;
    this.#turn = "none";
    this.#endTurn();
  }

  async close() {
    await this.leave();
    for (const release of this.#claims.values()) release();
    this.#endTurn();
    this.#turn = "ending";
    this.channel.onmessage = null;
  }

  /** @param {"turn" | "stored"} message */
  #hear(message) {
    if (message === "stored") return void this.#pull().catch(this.onWrite);
    this.#isWantedElsewhere = true;
    // A hidden tab's steps may be a minute apart.
    if (document.hidden && performance.now() - this.#turnBegan > LEAST_TURN) this.leave();
  }

  #isInTransaction() {
    return this.locks.paths("read", "write").includes(RECORDS);
  }

  #askForTurn() {
    if (this.#turn !== "none") return;
    this.#turn = "waiting";
    this.channel.postMessage("turn");
    const take = async () => {
      while (!(await this.#pull())) await new Promise((resolve) => setTimeout(resolve, 10));
      if (this.#turn !== "waiting") return;
      [this.#turn, this.#turnBegan, this.#isWantedElsewhere] = ["ours", performance.now(), false];
      await new Promise((resolve) => (this.#endTurn = () => resolve(null)));
    };
    navigator.locks.request(`${this.name} records`, take).catch((problem) => {
      // Storage has failed, so the results can at least be kept until the tab is closed.
      this.#turn = "ours";
      this.onWrite(problem);
    });
  }

  /**
   * A browser may clear a site's storage to make room, unless it has agreed not to. Firefox asks the
   * player, so this waits until a game has ended.
   */
  #askToKeep() {
    if (!this.#hasAskedToKeep) navigator.storage.persist().catch(() => {});
    this.#hasAskedToKeep = true;
  }

  #claimed() {
    return new Set(this.locks.paths("claim").map(journalOf));
  }

  #followClaims() {
    const claimed = this.#claimed();
    for (const [path, release] of this.#claims) {
      if (!claimed.has(path) && this.#claims.delete(path)) this.#lastPush.then(release);
    }
    for (const path of claimed) {
      if (this.#claims.has(path)) continue;
      const released = new Promise((resolve) => this.#claims.set(path, () => resolve(null)));
      navigator.locks.request(`${this.name} ${path}`, () => released);
    }
  }

  /** Resolves once this and all earlier writes have ended. */
  #push() {
    const mayStoreRecords = this.#turn === "ours" && !this.#isInTransaction();
    const stored = this.mirror
      .push((path) => !path.startsWith(RECORDS) || mayStoreRecords)
      .then(
        (paths) => {
          if (paths.length === 0) return;
          if (paths.includes(RECORDS)) this.#askToKeep();
          this.channel.postMessage("stored");
          this.onWrite(undefined);
        },
        (problem) => {
          this.#failedAt = performance.now();
          this.onWrite(problem ?? new Error());
        },
      );
    this.#lastPush = Promise.all([this.#lastPush, stored]).then(() => {});
    this.#followClaims();
    return this.#lastPush;
  }

  /** Resolves to whether the records are now as they are stored. */
  async #pull() {
    const { held = [] } = await navigator.locks.query();
    const ours = new Set([...this.#claims.keys()].map((path) => `${this.name} ${path}`));
    this.#heldElsewhere = new Set(
      held.flatMap(({ name }) => (name && !ours.has(name) ? name : [])),
    );
    let hasRecords = true;
    await this.mirror.pull((path, hasChangedHere) => {
      if (path !== RECORDS) return !hasChangedHere && !this.#claimed().has(path);
      return (hasRecords = !this.#isInTransaction());
    });
    return hasRecords;
  }
}
