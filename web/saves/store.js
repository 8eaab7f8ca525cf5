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

const TABLES = ["versions", "contents"];

/** Files in IndexedDB, by their paths. Each write gives a file a version that no other had. */
export class Store {
  /** @type {IDBDatabase | undefined} none while the connection is lost */
  #database;
  /** @type {Promise<IDBDatabase> | undefined} */
  #connecting;

  /** @param {string} name */
  static async open(name) {
    const store = new Store(name);
    await store.#connect(true);
    return store;
  }

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  close() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @param {boolean} mayCreate */
  async #connect(mayCreate) {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => {
      if (mayCreate) for (const table of TABLES) request.result.createObjectStore(table);
      else request.transaction?.abort();
    };
    const database = await answer(request);
    // An open connection would keep a newer page from ever upgrading the database.
    database.onclose = database.onversionchange = () => this.close();
    return (this.#database = database);
  }

  /**
   * A browser may close the connection, as a phone does to a page in the background. If the database
   * has gone too, this fails: an empty one would be taken to mean that every file was removed.
   */
  #reconnect() {
    return (this.#connecting ??= this.#connect(false).finally(
      () => (this.#connecting = undefined),
    ));
  }

  /**
   * Every file's version, and the contents of those that are wanted, as of one moment.
   * @param {(path: string, version: string) => boolean} wants
   */
  async read(wants) {
    const transaction = (this.#database ?? (await this.#reconnect())).transaction(TABLES);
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
  async write(changes) {
    const database = this.#database ?? (await this.#reconnect());
    return new Promise((resolve, reject) => {
      const transaction = database.transaction(TABLES, "readwrite");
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
