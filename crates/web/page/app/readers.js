// The page's side of the file readers, which are fetched when a file is first read.

const [SCRIPT, MODULE] = ["files-worker.js", "files_bg.wasm"].map((name) => new URL(name, import.meta.url));

/** Reads one file after another. */
export class Readers {
  /** @type {Worker | null} */
  #worker = null;

  /**
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} bytes they are handed over, and empty afterwards
   * @param {boolean} isList
   * @returns {Promise<string | Uint8Array>} rejected with "missing" or "crashed"; the next read starts afresh
   */
  async read(name, bytes, isList) {
    // The browser's own cache may hold a damaged file.
    this.#worker ??= (await start()) ?? (await fetchAnew().then(start));
    const worker = this.#worker;
    if (!worker) throw "missing";
    worker.postMessage({ name, bytes, isList }, [bytes.buffer]);
    const answer = await nextMessage(worker);
    if (answer) return answer;
    this.close();
    throw "crashed";
  }

  close() {
    this.#worker?.terminate();
    this.#worker = null;
  }
}

/** @returns {Promise<Worker | null>} null if its files did not come whole */
async function start() {
  const worker = new Worker(SCRIPT);
  if (await nextMessage(worker)) return worker;
  worker.terminate();
  return null;
}

/** @returns {Promise<unknown>} */
function fetchAnew() {
  return Promise.allSettled([SCRIPT, MODULE].map(async (file) => (await fetch(file, { cache: "reload" })).blob()));
}

/**
 * @param {Worker} worker
 * @returns {Promise<string | Uint8Array | null>} null if the worker failed
 */
function nextMessage(worker) {
  return new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => {
      event.preventDefault();
      resolve(null);
    };
  });
}
