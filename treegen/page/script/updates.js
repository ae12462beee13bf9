// On a site, a service worker keeps the files for use with no network, and fetches newer versions. It is
// ../service-worker.js. A page that is one file has none.
import { byId, setText } from "./elements.js";
import { say } from "./messages.js";

let isOutdated = false;

/** `openGame()` is the game that the player has open, if any. */
export function keepSiteFresh(entries, openGame) {
  const { serviceWorker } = navigator;
  if (!serviceWorker || !entries[0].file) return;
  // A browser may forbid it, or be offline. The page works all the same.
  const registering = serviceWorker.register("service-worker.js").catch(() => null);
  const storeGames = () => fetchUnstored(entries, openGame).catch(() => null);
  let worker = serviceWorker.controller;
  storeGames();
  addEventListener("online", storeGames);
  serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = worker !== null;
    worker = serviceWorker.controller;
    if (document.hidden || !navigator.userActivation?.hasBeenActive) reloadIfOutdated();
    storeGames();
  });
  // An installed page may stay open for weeks. It is never reloaded under the player's fingers.
  document.addEventListener("visibilitychange", async () => {
    if (document.hidden) reloadIfOutdated();
    else (await registering)?.update().catch(() => null);
  });
}

/** The worker stores what the page fetches. The open game comes first, since a visit may end at any moment. */
async function fetchUnstored(entries, openGame) {
  if (!navigator.serviceWorker.controller || isOutdated) return;
  const isOpen = ({ family }) => family === openGame()?.family;
  for (const { file } of entries.toSorted((one, other) => isOpen(other) - isOpen(one))) {
    if (await caches.match(file)) continue;
    await (await fetch(file)).blob();
    if (byId("settings").open) drawOfflineState(entries, openGame());
  }
}

/** Settings says how much of the page works offline. */
export async function drawOfflineState(entries, game) {
  const about = byId("about");
  const isStored = async ({ file }) => !file || (await globalThis.caches?.match(file).catch(() => null));
  const isWhole = (await Promise.all(entries.map(isStored))).every(Boolean);
  about.dataset.text = isWhole ? "about" : (await isStored(game)) ? "aboutPartlyStored" : "aboutNotStored";
  setText(about, say(about.dataset.text));
}

/** The browser keeps the games, and the address names the place, so both survive. */
export function reloadIfOutdated() {
  if (isOutdated) location.reload();
}
