// A debug build's sw.js. The page never registers it: it takes the place of a worker that a release left
// at this address, removes that release, and reloads its tabs.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function removeRelease() {
  const family = `recreo:${new URL(worker.registration.scope).pathname}:`;
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  await Promise.all(names.map((name) => caches.delete(name)));
  await worker.registration.unregister();
  for (const tab of await worker.clients.matchAll({ type: "window" })) {
    // Going to the same address with its fragment would not reload. The query makes it another address.
    const address = new URL(tab.url);
    address.search = address.search ? "" : "debug";
    tab.navigate(address);
  }
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(removeRelease()));
