// The service worker: keeps one release for offline play, and replaces it when the next appears.

/** @type {ServiceWorkerGlobalScope} */
const worker = /** @type {never} */ (self);
// The build fills these in. The folder's name is a hash of the release.
const APP = "{{app}}";
const FILES = "{{files}}".split(" ");
// Several copies may live on one origin, each under its own path.
const PREFIX = `afterglow ${worker.registration.scope} `;

/** @returns {Promise<void>} */
async function install() {
  // What is in the hashed folder never changes, so the page's own download of it is used again.
  const requests = FILES.map((file) => new Request(file, { cache: file.startsWith(APP) ? "force-cache" : "no-cache" }));
  await (await caches.open(PREFIX + APP)).addAll(requests);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== PREFIX + APP);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, "/");
  return (await caches.match(url, { cacheName: PREFIX + APP, ignoreSearch: true, ignoreVary: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
