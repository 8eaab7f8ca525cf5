/** @import { FileNode } from "built/program.js" */
/** @import { Files } from "../program/files.js" */
/** @import { Store, StoredFile } from "./store.js" */
import { HOME } from "../program/files.js";

/** Keeps the files under HOME and those in a store the same. */
export class Mirror {
  /**
   * Each file as it was when it was last stored or fetched. Its time of change is then set to 0, so
   * that a later write shows however coarse the browser's clock is.
   * @type {Map<string, { version: string, node?: FileNode, size?: number }>}
   */
  #known = new Map();
  #lastPull = Promise.resolve();

  /**
   * @param {Files} files
   * @param {Store} store
   */
  constructor(files, store) {
    this.files = files;
    this.store = store;
  }

  /**
   * Stores what has changed here. Resolves to the paths of those files.
   * @param {(path: string) => boolean} mayStore
   */
  async push(mayStore) {
    /** @type {Map<string, StoredFile | undefined>} */
    const changes = new Map();
    const here = new Map(this.files.walk(HOME));
    for (const path of new Set([...here.keys(), ...this.#known.keys()])) {
      if (!mayStore(path) || !this.#hasChanged(path, here.get(path))) continue;
      const version = crypto.randomUUID();
      changes.set(path, here.has(path) ? { version, bytes: this.files.read(path) } : undefined);
    }
    if (changes.size === 0) return [];
    const before = new Map(this.#known);
    for (const [path, file] of changes) this.#note(path, file?.version);
    try {
      await this.store.write(changes);
      return [...changes.keys()];
    } catch (problem) {
      // With no node, a file counts as changed, and is tried again.
      for (const path of changes.keys()) {
        this.#known.set(path, { version: before.get(path)?.version ?? "" });
      }
      throw problem;
    }
  }

  /**
   * Fetches what has changed in the store. It waits for any earlier pull, whose changes it would
   * otherwise take for this tab's own, and leave as they are.
   * @param {(path: string, hasChangedHere: boolean) => boolean} mayReplace
   */
  pull(mayReplace) {
    const start = () => this.#pullNow(mayReplace);
    return (this.#lastPull = this.#lastPull.then(start, start));
  }

  /** @param {(path: string, hasChangedHere: boolean) => boolean} mayReplace */
  async #pullNow(mayReplace) {
    const before = new Map(this.#known);
    const stored = await this.store.read((path, version) => before.get(path)?.version !== version);
    for (const path of new Set([...stored.keys(), ...before.keys()])) {
      const [file, known] = [stored.get(path), this.#known.get(path)];
      const isStale = known !== before.get(path);
      if (isStale || (file?.version ?? "") === (known?.version ?? "")) continue;
      if (!mayReplace(path, this.#hasChanged(path, this.files.node(path)))) continue;
      if (file?.bytes) this.files.write(path, file.bytes);
      else this.files.remove(path);
      this.#note(path, file?.version);
    }
  }

  /**
   * @param {string} path
   * @param {FileNode | null | undefined} node
   */
  #hasChanged(path, node) {
    const known = this.#known.get(path);
    if (!node || !known) return Boolean(node || known);
    return node !== known.node || node.mtime !== 0 || node.usedBytes !== known.size;
  }

  /**
   * @param {string} path
   * @param {string | undefined} version
   */
  #note(path, version) {
    const node = this.files.node(path);
    if (!version || !node) return void this.#known.delete(path);
    node.mtime = 0;
    this.#known.set(path, { version, node, size: node.usedBytes });
  }
}
