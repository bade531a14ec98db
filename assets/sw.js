// Serves one whole build from a cache of its own. src/bin/stamp-worker.rs fills in these two.
const VERSION = "%VERSION%";
const FILES = "%FILES%".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites, and other copies of this one, may share the origin.
const FAMILY = `recreo:${new URL(scope).pathname}:`;
const CACHE = FAMILY + VERSION;
// Where `trunk serve` puts a site. Tomorrow it may serve another build, or another project, there.
const IS_DEV_SERVER = /^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?\/$/.test(scope);
// How long the page waits for the web workers before it starts to work offline without them.
const WAIT_MS = 20_000;

/**
 * The page names each web worker by its loader, whose name starts as its other files' do.
 * @param {string} address
 */
const stem = (address) => address.replace(/^.*\/|(_bg|_loader)?\.\w+$/g, "");

/** @param {string} file */
const isOfWebWorker = (file) => FILES.includes(`${stem(file)}_loader.js`);

/**
 * "no-cache" checks the file with the server, without downloading again what the page just did.
 * @param {string} file
 */
const requestFor = (file) => new Request(file, { cache: "no-cache" });

/**
 * The page's own files are kept all together, or not at all.
 * @param {Cache} cache
 */
async function keepPage(cache) {
  await cache.addAll(["./", ...FILES.filter((file) => !isOfWebWorker(file))].map(requestFor));
  // In mid-deployment, a server may pair this worker with another build's page.
  const page = await (await cache.match("./", { ignoreVary: true }))?.text();
  if (!FILES.every((file) => !file.endsWith(".wasm") || page?.includes(stem(file)))) {
    await caches.delete(CACHE);
    throw new Error("The page on the server is from another build.");
  }
}

/** Fetches whatever the cache lacks. The page is kept even if a web worker fails, or is slow to come. */
async function fillCache() {
  const cache = await caches.open(CACHE);
  const kept = (await cache.keys()).map(({ url }) => url.slice(scope.length));
  const missing = ["", ...FILES].filter((file) => !kept.includes(file));
  if (!missing.every(isOfWebWorker)) await keepPage(cache);
  const downloads = missing.filter(isOfWebWorker).map((file) => cache.add(requestFor(file)));
  await Promise.race([Promise.allSettled(downloads), new Promise((resolve) => setTimeout(resolve, WAIT_MS))]);
}

/** @type {Promise<void> | undefined} */
let refilling;

/** A download may have failed, or another site on the origin may have deleted the cache. */
function refillCache() {
  refilling ??= fillCache()
    .catch(() => {})
    .finally(() => (refilling = undefined));
  return refilling;
}

/**
 * A page of the outgoing build may still be loading, or have yet to ask for its web workers.
 * @param {string} name
 */
async function keepCodeOf(name) {
  const [outgoing, cache] = await Promise.all([caches.open(name), caches.open(CACHE)]);
  const page = await (await outgoing.match("./", { ignoreVary: true }))?.text();
  for (const request of await outgoing.keys()) {
    // Only code has a name for each build. The cache also has that of the build before, which is left behind.
    const isItsOwn = /\.(js|wasm)$/.test(request.url) && page?.includes(stem(request.url));
    const response = isItsOwn && (await outgoing.match(request));
    if (response) await cache.put(request, response);
  }
}

async function activate() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.allSettled(outdated.map(keepCodeOf));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {FetchEvent} event */
async function answer(event) {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  const cached = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (address === scope || (!cached && FILES.includes(address.slice(scope.length)))) event.waitUntil(refillCache());
  if (!cached) return fetch(request);
  return IS_DEV_SERVER ? fetch(request, { cache: "no-cache" }).catch(() => cached) : cached;
}

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(scope)) event.respondWith(answer(event));
});
