// The history in IndexedDB. Each change is one transaction, so two tabs can't lose each other's games.
// What the texts mean, and which of two wins, is Rust's business.

import { mergedFact, mergedPlayer, mergeOf, mergeOfNew, takesPlayer, unusedPhotos, writesGame } from "./afterglow.js";
import { Database } from "./database.js";
import { Persistence } from "./persistence.js";

/** @typedef {import("./database.js").Stores} Stores */
/** @typedef {{ id: string, summary: string, body: string, player: string, playerJson: string }} GameRow */
/** @typedef {{ id: string, json: string }} PlayerRow */
/** @typedef {import("./database.js").FactRow} FactRow */
/** @typedef {{ games: GameRow[], players: PlayerRow[], facts: FactRow[], photos: [string, Uint8Array][] }} Rows */
/** @typedef {{ player: string, summary: string }} Game */
/** @typedef {{ home: string, mark: string, players: string[], facts: string[], ids: IDBValidKey[], games: Game[] }} Loaded */
/** @typedef {{ home: string, player: string }} Assumed what must still be so for a change to be made */
/** @typedef {{ markBefore: string, mark: string, merges: number[] }} Changed */

/** The history's store. Every change leaves a new mark, by which a tab can tell that it need not read everything again. */
export class History {
  #database = new Database();
  #persistence;
  /** @type {BroadcastChannel | null} */
  #otherTabs = null;
  #wasChangedElsewhere = false;

  /** @param {() => void} wake asks for a frame */
  constructor(wake) {
    this.#persistence = new Persistence(wake);
    const noteChange = () => {
      this.#wasChangedElsewhere = true;
      if (!document.hidden) wake();
    };
    // The browser itself tells of a change to the settings.
    addEventListener("storage", noteChange);
    try {
      this.#otherTabs = new BroadcastChannel("afterglow-history");
      this.#otherTabs.onmessage = noteChange;
    } catch {
      // With site data blocked there may be no channel, and there is nothing to tell.
    }
  }

  /** @returns {boolean} */
  isLasting() {
    return this.#persistence.isLasting;
  }

  /** @returns {boolean} true once after another tab's change, when this one is in view */
  takeNews() {
    if (!this.#wasChangedElsewhere || document.hidden) return false;
    this.#wasChangedElsewhere = false;
    return true;
  }

  /**
   * @param {string} newHome the id to give this browser's own player if there is none yet
   * @param {string | undefined} knownMark
   * @returns {Promise<Loaded | null>} null if the history still has that mark
   */
  load(newHome, knownMark) {
    return this.#database.transact("readwrite", ({ home, players, facts, games }) => {
      const [id, mark] = [home.get("player"), home.get("mark")];
      /** @type {() => Loaded | null} */
      let result = () => null;
      mark.onsuccess = () => {
        if (knownMark !== undefined && mark.result === knownMark) return;
        const own = { home: id.result ?? newHome, mark: mark.result ?? "" };
        if (id.result === undefined) {
          own.mark = newMark();
          home.put(own.home, "player");
          home.put(own.mark, "mark");
        }
        const all = Object.entries({ players: players.getAll(), facts: facts.getAll(), ids: games.getAllKeys(), games: games.getAll() });
        result = () => /** @type {Loaded} */ ({ ...own, ...Object.fromEntries(all.map(([name, read]) => [name, read.result])) });
      };
      return () => result();
    });
  }

  /**
   * @param {Rows} rows
   * @param {Assumed[]} assumed
   * @returns {Promise<Changed | null>} with Rust's verdict on each game
   */
  put(rows, assumed) {
    return this.#change(assumed, (stores) => {
      const [names, facts] = [new Winners(stores.players, mergedPlayer), new Winners(stores.facts, mergedFact)];
      for (const { id, json } of rows.players) names.offer(id, json);
      for (const { about, key, json } of rows.facts) facts.offer([about, key], json);
      for (const [id, jpeg] of rows.photos) stores.photos.put(jpeg, id);
      if (rows.facts.length + rows.photos.length > 0) deleteUnusedPhotos(stores);
      return mergeGames(stores, names, rows.games);
    });
  }

  /**
   * @param {string} id
   * @param {Assumed[]} assumed
   * @returns {Promise<Changed | null>}
   */
  removePlayer(id, assumed) {
    return this.#change(assumed, ({ players, facts, games, bodies }) => {
      players.delete(id);
      // An array sorts after every text.
      facts.delete(IDBKeyRange.bound([id], [id, []]));
      const keys = games.index("player").getAllKeys(id);
      keys.onsuccess = () => keys.result.forEach((key) => [games, bodies].forEach((store) => store.delete(key)));
      return [];
    });
  }

  /**
   * @param {string[]} ids
   * @returns {Promise<(string | undefined)[]>}
   */
  bodies(ids) {
    return this.#database.transact("readonly", ({ bodies }) => {
      const requests = ids.map((id) => bodies.get(id));
      return () => requests.map((request) => request.result);
    });
  }

  /**
   * @param {string} id
   * @returns {Promise<Uint8Array | undefined>}
   */
  photo(id) {
    return this.#database.transact("readonly", ({ photos }) => {
      const request = photos.get(id);
      return () => request.result;
    });
  }

  /**
   * @param {Assumed[]} assumed
   * @param {(stores: Stores) => number[]} work
   * @returns {Promise<Changed | null>} null, with nothing changed, if what was assumed is not so
   */
  async #change(assumed, work) {
    this.#persistence.ask();
    const changed = await this.#database.transact("readwrite", (stores) => {
      const home = stores.home.get("player");
      const players = assumed.filter(({ player }) => player).map(({ player }) => stores.players.getKey(player));
      const markBefore = stores.home.get("mark");
      /** @type {Changed | null} */
      let result = null;
      markBefore.onsuccess = () => {
        if (assumed.some((one) => one.home !== home.result) || players.some((player) => player.result === undefined)) return;
        result = { markBefore: markBefore.result ?? "", mark: newMark(), merges: work(stores) };
        stores.home.put(result.mark, "mark");
      };
      return () => result;
    });
    if (changed) this.#otherTabs?.postMessage("changed");
    return changed;
  }
}

/** Stores, under each key, what comes of merging all texts for that key, within one transaction. */
class Winners {
  /** @type {Map<string, string>} */
  #best = new Map();
  #store;
  #merged;

  /**
   * @param {IDBObjectStore} store
   * @param {(json: string, stored: string) => string | undefined} merged undefined if the stored text stays
   */
  constructor(store, merged) {
    this.#store = store;
    this.#merged = merged;
  }

  /**
   * @param {string | string[]} key
   * @param {string} json
   */
  offer(key, json) {
    const before = this.#best.get(String(key));
    if (before === json) return;
    const best = before === undefined ? json : this.#merged(json, before);
    if (best === undefined) return;
    this.#best.set(String(key), best);
    const stored = this.#store.get(key);
    stored.onsuccess = () => {
      const merged = this.#merged(best, String(stored.result));
      if (merged !== undefined) this.#store.put(merged, key);
    };
  }
}

/**
 * @param {Stores} stores
 * @param {Winners} names
 * @param {GameRow[]} rows
 * @returns {number[]} filled in as the transaction goes on
 */
function mergeGames({ games, bodies }, names, rows) {
  const merges = rows.map(() => 0);
  // All is read before anything is written, so a game that comes twice is looked up here.
  /** @type {Map<string, GameRow>} */
  const written = new Map();
  rows.forEach((row, place) => {
    /** @param {{ summary: string, body: string }} [stored] */
    const merge = (stored) => {
      const before = written.get(row.id) ?? stored;
      merges[place] = before ? mergeOf(row.summary, row.body, before.summary, before.body) : mergeOfNew();
      if (takesPlayer(merges[place])) names.offer(row.player, row.playerJson);
      if (!writesGame(merges[place])) return;
      written.set(row.id, row);
      games.put({ player: row.player, summary: row.summary }, row.id);
      bodies.put(row.body, row.id);
    };
    const game = games.get(row.id);
    game.onsuccess = () => {
      if (game.result === undefined) return merge();
      const body = bodies.get(row.id);
      body.onsuccess = () => merge({ summary: String(game.result?.summary), body: String(body.result) });
    };
  });
  return merges;
}

/** @param {Stores} stores */
function deleteUnusedPhotos({ facts, photos }) {
  const ids = photos.getAllKeys();
  // Requests are served in order, so by now every fact that was offered is on its way.
  ids.onsuccess = () => {
    if (ids.result.length === 0) return;
    const all = facts.getAll();
    all.onsuccess = () => unusedPhotos(ids.result.map(String), all.result.map(String)).forEach((id) => photos.delete(id));
  };
}

/** @returns {string} */
function newMark() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
