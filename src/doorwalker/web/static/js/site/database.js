// The data folder in IndexedDB, as pieces of files. A write is one transaction, so it happens whole or not at all.

const STORE = "pieces";
const STAMP = "stamp";

/** Each file as its pieces, by path. @typedef {Map<string, Uint8Array[]>} Files */

/** Another tab has written since this one last did. */
export class Displaced extends Error {}

/** @param {IDBTransaction} transaction @returns {Promise<void>} */
function finished(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}

export class Database {
  /** @type {IDBDatabase | undefined} */
  #connection;
  /** Every write leaves a new stamp, and is made only over the stamp that this tab knows. @type {string | undefined} */
  #stamp;
  /** What is stored under that stamp. @type {Files} */
  #stored = new Map();

  /** @param {string} name @param {() => void} onCleared */
  constructor(name, onCleared) {
    this.name = name;
    this.onCleared = onCleared;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    this.#connection ??= await new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name);
      request.onupgradeneeded = () => request.result.createObjectStore(STORE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => resolve(request.result);
    });
    const connection = /** @type {IDBDatabase} */ (this.#connection);
    connection.onversionchange = connection.onclose = () => this.disconnect();
    const transaction = connection.transaction(STORE, mode, { durability: "strict" });
    return { transaction, store: transaction.objectStore(STORE) };
  }

  /** The next use connects afresh. */
  disconnect() {
    this.#connection?.close();
    this.#connection = undefined;
  }

  /** @returns {Promise<Files>} */
  async read() {
    const { transaction, store } = await this.#begin("readonly");
    const [keys, values] = [store.getAllKeys(), store.getAll()];
    await finished(transaction);
    for (const [at, key] of keys.result.entries()) {
      if (key === STAMP) this.#stamp = values.result[at];
      else {
        const [path] = /** @type {[string, number]} */ (key);
        if (!this.#stored.has(path)) this.#stored.set(path, []);
        this.#stored.get(path)?.push(values.result[at]);
      }
    }
    return this.#stored;
  }

  /** Writes only the pieces that are not the very ones stored. Rejects with `Displaced`, or the browser's error. @param {Files} files */
  async write(files) {
    const { transaction, store } = await this.#begin("readwrite");
    const [found, stamp] = [store.get(STAMP), crypto.getRandomValues(new Uint32Array(3)).join("-")];
    found.onsuccess = () => {
      if (found.result && found.result !== this.#stamp) return;
      const stored = found.result ? this.#stored : new Map();
      for (const [path, { length }] of stored) {
        const kept = files.get(path)?.length ?? 0;
        if (kept < length) store.delete(IDBKeyRange.bound([path, kept], [path, length]));
      }
      for (const [path, pieces] of files)
        for (const [at, piece] of pieces.entries()) if (piece !== stored.get(path)?.[at]) store.put(piece, [path, at]);
      store.put(stamp, STAMP);
    };
    await finished(transaction);
    if (found.result && found.result !== this.#stamp) throw new Displaced();
    if (this.#stamp && !found.result) this.onCleared();
    [this.#stamp, this.#stored] = [stamp, files];
  }
}
