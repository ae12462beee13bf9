// Keeps the files of the site, so that it opens with no network. The exporter fills in SITE, so this file changes
// whenever another does. That makes the browser install it again, and script/updates.js then reloads the page.
const SITE = { version: "", files: [] };

const { scope } = self.registration;
/** Other sites on the same host share the browser's caches. */
const PREFIX = `treegen ${scope} `;
const CACHE = PREFIX + SITE.version;

addEventListener("install", (event) => event.waitUntil(keepFiles()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/, "");
  const file = address.slice(scope.length) || "index.html";
  if (address.startsWith(scope) && SITE.files.includes(file)) event.respondWith(answer(file, event.request));
});

/**
 * A first visit must not wait for every game: the page fetches them afterwards, the open one first.
 * A newer version does. If one file cannot be had, its installation fails, and the version before stays in use.
 */
async function keepFiles() {
  const cache = await caches.open(CACHE);
  const files = SITE.files.filter((file) => self.registration.active || !isGame(file));
  await Promise.all(files.map(async (file) => cache.put(file, await obtain(file))));
  await self.skipWaiting();
}

function isGame(file) {
  return file.startsWith("games/");
}

/** A game's file is named after its content, so any copy will do. For the others, no cache on the way may answer. */
async function obtain(file) {
  const response = isGame(file)
    ? ((await caches.match(file)) ?? (await fetch(file)))
    : await fetch(`${file}?${SITE.version}`);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  // Some hosts redirect index.html, and a browser opens no page from a redirected response.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") } });
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(file, request) {
  const kept = await caches.match(file, { cacheName: CACHE });
  if (kept || !isGame(file)) return kept ?? fetch(request);
  const response = await obtain(file);
  // A device that is full still plays.
  await (await caches.open(CACHE)).put(file, response.clone()).catch(() => null);
  return response;
}
