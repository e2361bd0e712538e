// The service worker. It takes over only once it holds every file of its version, each checked against its checksum.
import { namesFor } from "./names.js";

const AT_ONCE = 3;

/** @type {any} */
const scope = self;
const site = new URL(".", location.href);
// One cache for all versions: a file's name stands for its content, so an update fetches only what changed.
const cacheName = namesFor(site).files;
const files = new Map(Object.entries(VERSION.files).map(([address, sum]) => [new URL(address, site).href, sum]));

/** The page is part of this script, so that it cannot be of another version. @type {Record<string, [string, string]>} */
const pages = {
  "": [VERSION.page, "text/html; charset=utf-8"],
  "index.html": [VERSION.page, "text/html; charset=utf-8"],
  [VERSION.manifest[0]]: [VERSION.manifest[1], "application/manifest+json"],
};

/** Rejects if any file is missing or altered. What did arrive is kept for the next try. */
async function fetchAll() {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = [...files].filter(([url]) => !held.has(url));
  const fetchSome = async () => {
    for (let next = wanted.pop(); next; next = wanted.pop()) {
      const [url, integrity] = next;
      // The browser's own cache may hold a wrong answer, from a time when the upload was half done.
      const response = await fetch(url, { integrity, priority: "low" }).catch(() =>
        fetch(url, { integrity, cache: "reload" }),
      );
      await cache.put(url, response);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
}

async function dropOldFiles() {
  if (scope.registration.installing || scope.registration.waiting) return; // a later version may need them
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!files.has(request.url)) await cache.delete(request);
}

scope.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(fetchAll()));

scope.addEventListener("activate", (/** @type {any} */ event) =>
  event.waitUntil(scope.clients.claim().then(dropOldFiles)),
);

scope.addEventListener("message", (/** @type {any} */ event) => {
  if (event.data === "take over") return scope.skipWaiting();
  // Otherwise the page asks whether it can be played offline. The browser may have dropped files since.
  const reply = (/** @type {boolean} */ isWhole) => () => event.ports[0].postMessage(isWhole);
  event.waitUntil(fetchAll().then(reply(true), reply(false)));
});

scope.addEventListener("fetch", (/** @type {any} */ event) => {
  const { origin, pathname, href } = new URL(event.request.url);
  const name = `${origin}${pathname}`.replace(site.href, "");
  if (Object.hasOwn(pages, name)) {
    const [text, type] = pages[name];
    event.respondWith(new Response(text, { headers: { "Content-Type": type } }));
  } else if (files.has(href)) {
    event.respondWith(caches.match(href, { cacheName }).then((held) => held ?? fetch(event.request)));
  }
});
