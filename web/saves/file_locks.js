/** @import { FileSystem, Lock, Stream } from "built/program.js" */

/** The locks that the program has on its open files. Each goes as its file is closed. */
export class FileLocks {
  /** @type {WeakMap<Stream, Lock>} */
  #locks = new WeakMap();

  /** @param {FileSystem} system */
  constructor(system) {
    this.system = system;
  }

  /**
   * @param {number} file a descriptor
   * @param {Lock} lock
   * @param {(path: string, lock: Lock) => boolean} allows whether the other tabs let it be
   */
  take(file, lock, allows) {
    const stream = this.system.streams[file];
    if (!stream) return false;
    const isClaimed = this.#streams("claim").some(({ node }) => node === stream.node);
    if ((lock === "claim" && isClaimed) || !allows(stream.path, lock)) return false;
    this.#locks.set(stream, lock);
    return true;
  }

  /**
   * The paths that have any of some locks, as they were when the files were opened.
   * @param {Lock[]} locks
   */
  paths(...locks) {
    return this.#streams(...locks).map(({ path }) => path);
  }

  /** @param {Lock[]} locks */
  #streams(...locks) {
    const open = this.system.streams.filter((stream) => stream !== null);
    return open.filter((stream) => locks.includes(this.#locks.get(stream) ?? "unlock"));
  }
}
