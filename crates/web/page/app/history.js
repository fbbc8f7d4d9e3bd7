// The history in IndexedDB. Each change is one transaction, so two tabs can't lose each other's games.
// What the texts mean is Rust's business.

import { continues, outranks } from "./afterglow.js";
import { HOST } from "./elements.js";

// Version 2 differs from version 1 only in how a summary is written, and Rust reads both forms.
// So no row is converted. The higher number makes an earlier release say "newer", not "damaged".
const VERSION = 2;
const STORES = ["home", "players", "games", "bodies"];

/** @typedef {[id: string, player: string, summary: string, body: string]} GameRow */
/** @typedef {[id: string, json: string]} PlayerRow */
/** @typedef {{ player: string, summary: string }} Game */

export class History {
  /** @type {Promise<IDBDatabase> | null} */
  #database = null;
  #askedToPersist = false;

  /**
   * @param {string} newHome the id to give this browser's own player if there is none yet
   * @returns {Promise<[home: string, players: string[], summaries: string[]]>}
   */
  load(newHome) {
    return this.#transact("readwrite", ({ home, players, games }) => {
      const id = home.get("player");
      id.onsuccess = () => id.result ?? home.put(newHome, "player");
      const [allPlayers, allGames] = [players.getAll(), games.getAll()];
      return () => [id.result ?? newHome, allPlayers.result, allGames.result.map((game) => game.summary)];
    });
  }

  /**
   * @param {GameRow[]} gameRows
   * @param {PlayerRow[]} playerRows
   * @returns {Promise<number>} how many games were new
   */
  merge(gameRows, playerRows) {
    this.#askToPersist();
    return this.#transact("readwrite", ({ players, games, bodies }) => {
      for (const [id, json] of playerRows) {
        const stored = players.get(id);
        stored.onsuccess = () => (stored.result === undefined || outranks(json, stored.result)) && players.put(json, id);
      }
      // All is read before anything is written, so a game that comes twice is looked up here.
      /** @type {Map<string, string>} */
      const written = new Map();
      let added = 0;
      for (const [id, player, summary, body] of gameRows) {
        /** @type {IDBRequest<Game | undefined>} */
        const stored = games.get(id);
        stored.onsuccess = () => {
          const before = written.get(id) ?? stored.result?.summary;
          if (before === undefined) added += 1;
          else if (!continues(summary, before)) return;
          written.set(id, summary);
          games.put({ player, summary }, id);
          bodies.put(body, id);
        };
      }
      return () => added;
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<void>}
   */
  removePlayer(id) {
    return this.#transact("readwrite", ({ players, games, bodies }) => {
      players.delete(id);
      const keys = games.index("player").getAllKeys(id);
      keys.onsuccess = () => keys.result.forEach((key) => [games, bodies].forEach((store) => store.delete(key)));
      return () => undefined;
    });
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<(string | undefined)[]>}
   */
  bodies(ids) {
    return this.#transact("readonly", ({ bodies }) => {
      const requests = ids.map((id) => bodies.get(id));
      return () => requests.map((request) => request.result);
    });
  }

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(stores: Record<string, IDBObjectStore>) => () => T} work returns how to get the result
   * @returns {Promise<T>} settled once the transaction is on the disk
   */
  async #transact(mode, work) {
    try {
      const database = await (this.#database ??= this.#open());
      const transaction = database.transaction(STORES, mode, { durability: "strict" });
      const result = work(Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)])));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
      });
      return result();
    } catch (error) {
      // The next request connects afresh.
      this.#database = null;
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
          this.#database = null;
        };
        resolve(request.result);
      };
    });
  }

  /** Some browsers put the question to the player, so it waits for the end of a game. */
  #askToPersist() {
    if (this.#askedToPersist) return;
    this.#askedToPersist = true;
    const ask = () => {
      if (document.querySelector("[role=application]")) return;
      screens.disconnect();
      navigator.storage?.persist?.().catch(() => false);
    };
    const screens = new MutationObserver(ask);
    screens.observe(HOST, { childList: true });
    ask();
  }
}
