/* Makes a phone or a desktop browser behave as a game's window does. */
/* eslint-env browser */

import { attachKeyboard } from "./keyboard.js";

const SIDES = ["paddingLeft", "paddingTop", "paddingRight", "paddingBottom"];

const phone = matchMedia("(pointer: coarse)");
const portrait = matchMedia("(orientation: portrait)");
const safe = getComputedStyle(document.getElementById("safe"));
let fullscreen = false;

export function isHandheld() {
  return phone.matches;
}

export function inset(side) {
  return parseFloat(safe[SIDES[side]]) / (side % 2 ? innerHeight : innerWidth) || 0;
}

/* Some phones have no full screen and most desktops no orientation to lock; the game plays all the same. */
async function enterFullscreen() {
  try {
    await document.documentElement.requestFullscreen({ navigationUI: "hide" });
    await screen.orientation.lock("landscape");
  } catch (refusal) {
    return;
  }
}

export function setFullscreen(on) {
  if (on === fullscreen) return;
  fullscreen = on;
  if (on) enterFullscreen();
  else if (document.fullscreenElement) document.exitFullscreen();
}

/* A browser lets sound start only at a press, or at the end of a touch. */
function attachSound(game) {
  const follow = () => {
    const sound = game.SDL2 && game.SDL2.audioContext;
    if (sound) (document.hidden ? sound.suspend() : sound.resume()).catch(console.warn);
  };
  for (const type of ["touchend", "mousedown", "keydown", "visibilitychange"]) addEventListener(type, follow, true);
}

/* The game pauses when it loses the focus. */
function pause() {
  dispatchEvent(new FocusEvent("blur"));
  if (!document.hidden) dispatchEvent(new FocusEvent("focus"));
}

function attachTurning() {
  let playsUpright = false;
  const follow = () => {
    if (document.body.classList.toggle("upright", phone.matches && portrait.matches && !playsUpright)) pause();
  };
  portrait.addEventListener("change", follow);
  document.getElementById("upright").onclick = () => {
    playsUpright = true;
    follow();
  };
  follow();
  addEventListener("touchend", (event) => event.target.id === "upright" || enterFullscreen(), { once: true });
}

/* SDL would swallow the browser's own keys, such as those that reload and paste. */
function spareShortcuts(event) {
  if (event.ctrlKey || event.metaKey || ["F5", "F11", "F12"].includes(event.key)) event.stopImmediatePropagation();
}

export function attachDevice(game) {
  attachKeyboard(game);
  attachSound(game);
  attachTurning();
  document.addEventListener("visibilitychange", pause);
  // The system has taken the touch for a gesture of its own. SDL would report it as lifted.
  addEventListener("touchcancel", pause, true);
  addEventListener("keydown", spareShortcuts, true);
  // Safari pinches and pans in spite of the style sheet.
  for (const type of ["touchmove", "gesturestart", "contextmenu"])
    addEventListener(type, (event) => event.preventDefault(), { passive: false });
}
