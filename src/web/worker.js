/* Keeps the game for offline play. All but the page lies in a folder named for its contents, so a page never meets the
 * files of another version, and a new version is a new worker, which replaces the old one's cache. */
/* eslint-env serviceworker */
const FILES = ["@FILES@"];
const FAMILY = `scurry ${self.registration.scope} `;
const CACHE = `${FAMILY}@VERSION@`;
const PATIENCE_MS = 4000;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: "no-cache" })));
  await self.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== CACHE) await caches.delete(name);
  await self.clients.claim();
}

/* The page comes from the network whenever that answers, which is how a new version arrives. */
async function answer(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  if (!kept) return fetch(request);
  if (request.mode !== "navigate") return kept;
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetch(request, { cache: "no-cache" }), patience]).catch(() => null);
  return fresh && fresh.ok ? fresh : kept;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
