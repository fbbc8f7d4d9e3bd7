// The connection to IndexedDB, and transactions on it.

// Version 2 differs from version 1 only in how a summary is written, and Rust reads both forms.
// So no row is converted. The higher number makes an earlier release say "newer", not "damaged".
const VERSION = 2;
const STORES = ["home", "players", "games", "bodies"];
/** A new connection would meet these too. */
const LASTING_ERRORS = ["QuotaExceededError", "VersionError", "SecurityError"];

/** @typedef {Record<string, IDBObjectStore>} Stores */

export class Database {
  /** @type {Promise<IDBDatabase> | null} */
  #connection = null;

  /**
   * Tries twice, since Safari drops the connection of a page that was in the background.
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => () => T} work returns how to get the result
   * @returns {Promise<T>} settled once the transaction is on the disk
   */
  async transact(mode, work) {
    try {
      return await this.#attempt(mode, work);
    } catch (error) {
      if (error instanceof DOMException && LASTING_ERRORS.includes(error.name)) throw error;
      return this.#attempt(mode, work);
    }
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Stores) => () => T} work
   * @returns {Promise<T>}
   */
  async #attempt(mode, work) {
    /** @type {IDBDatabase | undefined} */
    let database;
    try {
      database = await (this.#connection ??= this.#open());
      const transaction = database.transaction(STORES, mode, { durability: "strict" });
      const result = work(Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
      });
      return result();
    } catch (error) {
      // The next attempt connects afresh.
      database?.close();
      this.#connection = null;
      throw error;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  #open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open("afterglow", VERSION);
      request.onupgradeneeded = ({ oldVersion }) => {
        if (oldVersion > 0) return;
        const stores = STORES.map((name) => request.result.createObjectStore(name));
        stores[STORES.indexOf("games")].createIndex("player", "player");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        // A newer release in another tab must not be kept waiting.
        request.result.onversionchange = () => {
          request.result.close();
          this.#connection = null;
        };
        resolve(request.result);
      };
    });
  }
}
