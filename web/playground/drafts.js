/** @import { Mod } from "../page/shared_mod.js" */
import { checked, VERSION } from "../page/shared_mod.js";
import { PREFIX } from "../saves/drafts.js";

/** @typedef {Mod & { id: string, changed: number }} Draft */

/** The mods that have been edited. Each is stored by itself, so tabs do not undo each other's work. */
export class Drafts {
  /** Those that the browser would not store. @type {Map<string, Draft>} */
  unstored = new Map();

  /** @param {(id: string) => void} changedElsewhere */
  constructor(changedElsewhere) {
    addEventListener("storage", ({ key }) => {
      if (key?.startsWith(PREFIX)) changedElsewhere(key.slice(PREFIX.length));
    });
  }

  /**
   * A copy to edit, which is not stored until it is saved.
   * @param {Mod} mod
   * @returns {Draft}
   */
  static from({ main, files }) {
    const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
    return { main, files: { ...files }, id, changed: 0 };
  }

  /**
   * @param {string} id
   * @returns {Draft | undefined}
   */
  get(id) {
    if (this.unstored.has(id)) return this.unstored.get(id);
    try {
      const stored = JSON.parse(localStorage[PREFIX + id]);
      return { ...checked(stored), id, changed: stored.changed };
    } catch {
      return undefined;
    }
  }

  /**
   * Whether a later release has stored it. Such a draft is not listed, and is left as it is.
   * @param {string} id
   */
  isNewer(id) {
    try {
      return JSON.parse(localStorage[PREFIX + id]).version > VERSION;
    } catch {
      return false;
    }
  }

  /** The latest comes first. */
  all() {
    const ids = new Set(this.unstored.keys());
    try {
      for (const key of Object.keys(localStorage)) {
        if (key.startsWith(PREFIX)) ids.add(key.slice(PREFIX.length));
      }
    } catch {
      // `save` tells of a browser that refuses storage.
    }
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((a, b) => b.changed - a.changed);
  }

  /**
   * Returns whether the browser stored it. If not, it is kept while the page is open.
   * @param {Draft} draft
   */
  save(draft) {
    draft.changed = Date.now();
    try {
      if (this.isNewer(draft.id)) throw new Error("it is not ours to replace");
      localStorage.setItem(PREFIX + draft.id, JSON.stringify({ version: VERSION, ...draft }));
      this.unstored.delete(draft.id);
      return true;
    } catch {
      this.unstored.set(draft.id, draft);
      return false;
    }
  }

  /** @param {string} id */
  remove(id) {
    this.unstored.delete(id);
    if (this.get(id)) localStorage.removeItem(PREFIX + id);
  }
}
