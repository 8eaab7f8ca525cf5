/** @typedef {{ version: string, bytes: Uint8Array }} StoredFile */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Files in IndexedDB, by their paths. Each write gives a file a version that no other had. */
export class Store {
  /** @param {string} name */
  static async open(name) {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("versions");
      request.result.createObjectStore("contents");
    };
    return new Store(await answer(request));
  }

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.database = database;
  }

  /**
   * Every file's version, and the contents of those that are wanted, as of one moment.
   * @param {(path: string, version: string) => boolean} wants
   */
  async read(wants) {
    const transaction = this.database.transaction(["versions", "contents"]);
    const [paths, versions] = await Promise.all([
      answer(transaction.objectStore("versions").getAllKeys()),
      answer(transaction.objectStore("versions").getAll()),
    ]);
    /** @type {Map<string, { version: string, bytes?: Uint8Array }>} */
    const found = new Map();
    const reads = paths.map(async (key, index) => {
      const [path, version] = [String(key), versions[index]];
      const request = wants(path, version) && transaction.objectStore("contents").get(path);
      found.set(path, { version, bytes: request ? await answer(request) : undefined });
    });
    await Promise.all(reads);
    return found;
  }

  /**
   * Makes all of the changes or none. It is under way when this returns, even if the page closes.
   * @param {Map<string, StoredFile | undefined>} changes none removes a file
   * @returns {Promise<unknown>}
   */
  write(changes) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(["versions", "contents"], "readwrite");
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
      const versions = transaction.objectStore("versions");
      const contents = transaction.objectStore("contents");
      for (const [path, file] of changes) {
        if (file) contents.put(file.bytes, path);
        else contents.delete(path);
        if (file) versions.put(file.version, path);
        else versions.delete(path);
      }
      transaction.commit();
    });
  }
}
