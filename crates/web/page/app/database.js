// The connection to IndexedDB, and transactions on it.

import { factsOfVersion2 } from "./afterglow.js";

// Version 2 writes summaries in another form than version 1, and Rust reads both. Version 3 adds the
// facts, and version 4 the photos. No game is converted. The higher number makes an earlier release say
// "newer", not "damaged".
const VERSION = 4;
const STORES = ["home", "players", "facts", "games", "bodies", "photos"];
/** The errors for which a transaction is not tried again, since a new connection would meet them too. */
const LASTING_ERRORS = ["QuotaExceededError", "VersionError", "SecurityError"];

/** @typedef {Record<string, IDBObjectStore>} Stores */
/** @typedef {{ about: string, key: string, json: string }} FactRow */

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
      request.onupgradeneeded = ({ oldVersion }) => upgrade(/** @type {IDBTransaction} */ (request.transaction), oldVersion);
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

/**
 * @param {IDBTransaction} transaction
 * @param {number} oldVersion
 */
function upgrade(transaction, oldVersion) {
  const { db } = transaction;
  for (const name of STORES) if (!db.objectStoreNames.contains(name)) db.createObjectStore(name);
  if (oldVersion === 0) transaction.objectStore("games").createIndex("player", "player");
  if (oldVersion !== 2) return;
  const [home, games] = [transaction.objectStore("home").get("player"), transaction.objectStore("games").getAll()];
  games.onsuccess = () => {
    const summaries = games.result.map((game) => String(game?.summary));
    for (const { about, key, json } of /** @type {FactRow[]} */ (factsOfVersion2(String(home.result), summaries))) {
      transaction.objectStore("facts").put(json, [about, key]);
    }
  };
}
