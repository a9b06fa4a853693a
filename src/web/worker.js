/* Keeps the game for offline play. All but the page lies in a folder named for its contents, so a page never meets the
 * files of another version. A new version is a new worker, and its page is served only once all its files are here. */
/* eslint-env serviceworker */
const VERSION = "@VERSION@";
const FILES = ["@FILES@"]; /* each as [name, integrity] */
const LATER = ["@LATER@"];
const PAGE = "index.html";
const FAMILY = `scurry ${self.registration.scope} `;
const CACHE = FAMILY + VERSION;
const PATIENCE_MS = 4000;

async function keep(cache, [name, integrity]) {
  const response = await fetch(name, { cache: "no-cache", integrity });
  // Some hosts answer for a missing file with a page.
  if (!response.ok || /html/.test(response.headers.get("Content-Type"))) throw new Error(`${name} is missing`);
  await cache.put(name, response);
}

/* Fails if the host has another version's. It is a copy, since a response that was redirected may not be a page. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: "no-cache" });
  const text = await response.text();
  if (!response.ok || !text.includes(`${VERSION}/page.js`)) throw new Error(`${PAGE} is not of ${VERSION}`);
  return new Response(text, { headers: response.headers });
}

/* The page goes in last, so a cache that has one is whole. */
async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(FILES.map((file) => keep(cache, file)));
  await cache.put(PAGE, await fetchPage());
  await self.skipWaiting();
}

/* The version before this one stays, for a window that is still loading it. */
async function activate() {
  let spared = false;
  for (const cacheName of (await caches.keys()).reverse()) {
    if (!cacheName.startsWith(FAMILY) || cacheName === CACHE) continue;
    if (!spared && (await caches.match(PAGE, { cacheName }))) spared = true;
    else await caches.delete(cacheName);
  }
  await self.clients.claim();
}

async function keepRest() {
  const cache = await caches.open(CACHE);
  for (const file of LATER) if (!(await cache.match(file[0]))) await keep(cache, file);
}

/* The host's comes first, since its owner may have edited it. */
async function answerPage(request) {
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([fetchPage(), patience]).catch(() => null);
  return fresh || (await caches.match(PAGE, { cacheName: CACHE })) || fetch(request);
}

async function answer(request) {
  const path = new URL(request.url).pathname;
  if (["./", PAGE].some((name) => new URL(name, location).pathname === path)) return answerPage(request);
  return (await caches.match(request, { cacheName: CACHE })) || (await caches.match(request)) || fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keepRest()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
