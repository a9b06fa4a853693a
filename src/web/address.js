/* The page's address, and the challenge or the course after its `#`. That stays there while it is played, so that a
 * reload opens it again, and goes at the title, so that the same link can be followed once more. */
/* eslint-env browser */
import { ask, uncover } from "./cover.js";
import { openLink } from "./exchange.js";

let opening = false; /* the game has yet to show the link */

/* A sandboxed frame has no `location.origin`. */
export const address = () => location.href.split(/[?#]/)[0];

export function followAddress(game) {
  const open = () => (opening = openLink(game, location.hash));
  addEventListener("hashchange", open);
  open();
}

/* A challenge waits on a page of the game's. A course would start while nobody looks, and with no leave for sound. */
async function waitIfPlaying() {
  await null; // the end of the frame
  if (document.body.dataset.screen !== "run") return;
  await ask("ready", "A course from a friend", "Run");
  uncover();
}

export function showScreen(name) {
  const before = document.body.dataset.screen;
  document.body.dataset.screen = name;
  if (name === "title" && before && location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  if (opening) waitIfPlaying();
  opening = false;
}
