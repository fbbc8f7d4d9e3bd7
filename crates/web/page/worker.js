// The service worker: keeps one release for offline play, until all of the next one has arrived,
// and beyond that for as long as a page of it may be open.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);
// Several copies may live on one origin, each under its own path.
const PREFIX = `afterglow ${worker.registration.scope} `;
const CACHE = PREFIX + RELEASE.app;

/**
 * Stores this release's files. It fails, with nothing stored, unless every file matches its hash. The browser then keeps the worker
 * before this one, and tries again on the next visit.
 * @returns {Promise<void>}
 */
async function keepRelease() {
  const files = Object.keys(RELEASE.files);
  const responses = await Promise.all(files.map(fetchWhole));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map((file, place) => cache.put(file, responses[place])));
}

/**
 * Fetches a file and checks its hash. The page's own download is used again, if it is sound.
 * @param {string} file
 * @returns {Promise<Response>}
 */
function fetchWhole(file) {
  const integrity = RELEASE.files[file];
  return fetch(file, { integrity, cache: "force-cache" }).catch(() => fetch(file, { integrity, cache: "reload" }));
}

/**
 * Deletes earlier releases as a page of this one starts, unless another page is open and may need them.
 * @returns {Promise<void>}
 */
async function dropEarlierReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  const pages = await worker.clients.matchAll();
  // One of the others would be the next release.
  const { installing, waiting } = worker.registration;
  if (pages.length <= 1 && !installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function answer(event) {
  const { origin, pathname } = new URL(event.request.url);
  // The page mends a link with %23 itself.
  const url = origin + pathname.replace(/\/(index\.html)?(%23.*)?$/, "/");
  const [folder, file] = url.slice(worker.registration.scope.length).split("/");
  // A release's cache is named after its folder, so a page of an earlier one finds its own files.
  const kept = await caches.match(url, { cacheName: file ? PREFIX + folder : CACHE, ignoreVary: true });
  if (folder === RELEASE.app && file === "afterglow.wasm.xz") event.waitUntil(dropEarlierReleases());
  // Another site on this origin may have emptied the caches.
  if (!kept && url === worker.registration.scope) event.waitUntil(keepRelease().catch(() => undefined));
  return kept ?? fetch(event.request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event)));
