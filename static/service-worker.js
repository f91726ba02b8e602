// Keeps one whole build for offline use. scripts/lib/seal-site.sh fills in these three lines.
const BUILD = "the build's id";
const FILES = ["the build's files"];
/** These, with the GIF encoder's, are stored when the page asks for them. */
const CHECKER_FILES = ["the checker's files"];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
// The scope is in the name because another copy of this app may live on the same origin.
const PREFIX = `knights-travails ${SCOPE} `;
const CACHE = PREFIX + BUILD;
/** These are named by their hashes, so any build's copy will do. */
const WORKER_FOLDER = /^(checker|gif-encoder)-\w+\//;
/** How long a slow network may hold up a page that we have, in milliseconds. */
const PATIENCE = 2500;
/** The visitor has to see these refusals, which our copy must not hide. */
const ASKS_TO_SIGN_IN = [401, 403, 407];

async function store() {
  const page = await fetch("./", { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD)) throw new Error("The page is from another build.");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  if (await hadChecker()) await storeChecker();
  // A response that came by a redirect may not answer a navigation, but a copy of it may.
  await cache.put("./", new Response(await page.blob(), page));
  await worker.skipWaiting();
}

async function storeChecker() {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(CHECKER_FILES[0]))) await cache.addAll(CHECKER_FILES);
}

async function olderBuilds() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function hadChecker() {
  const stored = await Promise.all((await olderBuilds()).map(async (name) => (await caches.open(name)).keys()));
  return stored.flat().some(({ url }) => url.endsWith("/checker-loader.js"));
}

/** A page that is open in another tab may still need an older build's checker. */
async function dropOlderBuilds() {
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  if (pages.filter(({ url }) => url.startsWith(SCOPE)).length > 1) return;
  await Promise.all((await olderBuilds()).map((name) => caches.delete(name)));
}

/**
 * The host's page if it answers, else ours. Each names its own files by hash, so builds never mix.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const stored = await caches.match("./", { cacheName: CACHE });
  const fresh = fetch(request, { cache: "no-cache" });
  if (!stored) return fresh;
  const answered = fresh.then((response) => (response.status < 400 || ASKS_TO_SIGN_IN.includes(response.status) ? response : stored)).catch(() => stored);
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE, stored))]);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlderBuilds().then(() => worker.clients.claim())));
// A page sends its build's id when it wants the checker stored.
worker.addEventListener("message", (event) => event.waitUntil(Promise.all([storeChecker(), event.data === BUILD && dropOlderBuilds()])));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if ([SCOPE, `${SCOPE}index.html`].includes(address)) {
    event.respondWith(newestPage(request));
  } else if (FILES.some((file) => new URL(file, SCOPE).href === address)) {
    event.respondWith(caches.match(address, { cacheName: CACHE }).then((stored) => stored ?? fetch(request)));
  } else if (WORKER_FOLDER.test(address.replace(SCOPE, ""))) {
    event.respondWith(caches.match(address).then((stored) => stored ?? fetch(request)));
  }
});
