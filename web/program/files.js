/** @import { FileNode, FileSystem } from "built/program.js" */

/** The folder of the scripts, shaders and fonts. */
export const DATA = "/luamino";

/** The folder of the player's settings, records and mods. */
export const HOME = "/home/player";

/** The program's files, which are all in memory. Paths are absolute. */
export class Files {
  /** @param {FileSystem} system */
  constructor(system) {
    this.system = system;
  }

  /** @param {string} path */
  node(path) {
    return this.system.analyzePath(path).object;
  }

  /** @param {string} path */
  read(path) {
    return this.system.readFile(path);
  }

  /**
   * Makes the folders on the way, too.
   * @param {string} path
   * @param {Uint8Array | string} contents
   */
  write(path, contents) {
    this.system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    this.system.writeFile(path, contents);
  }

  /**
   * Removes a file, or a folder with all that is in it. It need not exist.
   * @param {string} path
   */
  remove(path) {
    const node = this.node(path);
    if (!node) return;
    if (!this.system.isDir(node.mode)) return this.system.unlink(path);
    for (const entry of this.#entries(path)) this.remove(entry);
    this.system.rmdir(path);
  }

  /**
   * Every file under a path.
   * @param {string} path
   * @returns {Generator<[string, FileNode]>}
   */
  *walk(path) {
    const node = this.node(path);
    if (!node) return;
    if (!this.system.isDir(node.mode)) yield [path, node];
    else for (const entry of this.#entries(path)) yield* this.walk(entry);
  }

  /** @param {string} folder */
  #entries(folder) {
    const names = this.system.readdir(folder).filter((name) => name !== "." && name !== "..");
    return names.map((name) => `${folder}/${name}`);
  }
}
