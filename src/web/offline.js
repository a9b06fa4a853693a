/* The page's side of worker.js. */
/* eslint-env browser */
import { tell } from "./cover.js";

/* Null in a sandbox, and without HTTPS. The game then needs the network to start. */
function findWorkers() {
  try {
    return navigator.serviceWorker || null;
  } catch (refusal) {
    return null;
  }
}

const workers = findWorkers();

/* The page that the worker serves is the last whole version. A newer one takes over if the player has not begun. */
export function followUpdates() {
  if (!workers || !workers.controller) return;
  let begun = false;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (begun = true), true);
  workers.addEventListener("controllerchange", () => {
    if (begun) tell("A new version is ready. Reload the page to play it.");
    else location.reload();
  });
}

/* The worker goes on with it even if the page is closed. */
export function keepGame() {
  if (workers) workers.register("worker.js").catch(console.warn);
}

export function keepRest() {
  if (workers) workers.ready.then(({ active }) => active.postMessage("rest"), console.warn);
}
