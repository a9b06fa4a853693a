/* Full screen, which a browser grants only at a press, and takes away whenever the player looks elsewhere. */
/* eslint-env browser */
import { tell } from "./cover.js";
import { isHandheld, pause } from "./device.js";

/* Switching away leaves full screen just as Escape does, and is told apart by what follows within this time. */
const SWITCH_MS = 1000;

let wanted = isHandheld(); /* at the next press */
let declined = false; /* by the switch, so that a phone does not ask again */
let leaving = null; /* a timer */

export function isFullscreen() {
  return Boolean(document.fullscreenElement);
}

async function enter() {
  await document.documentElement.requestFullscreen({ navigationUI: "hide" });
}

export function setFullscreen(on) {
  clearTimeout(leaving);
  leaving = null;
  if (!on && isFullscreen()) declined = true;
  wanted = on;
  if (on && !document.fullscreenEnabled) tell("This browser does not let the game fill the screen here.");
  else if (on) enter().catch(() => {}); // with no press just now, the next one does it
  else if (isFullscreen()) document.exitFullscreen();
}

/* `onLeft` is called when the player has left it on purpose. */
export function attachFullscreen(onLeft) {
  const onPress = () => {
    if (wanted && !isFullscreen()) enter().catch(() => {});
  };
  for (const type of ["touchend", "mouseup", "keyup"]) addEventListener(type, onPress, true);

  document.addEventListener("fullscreenchange", () => {
    if (isFullscreen()) return void (declined = false);
    pause();
    if (!wanted || document.hidden || !document.hasFocus()) return;
    wanted = false;
    leaving = setTimeout(onLeft, SWITCH_MS);
  });

  const onAway = () => {
    if (leaving !== null || (document.hidden && isHandheld() && !declined)) wanted = true;
    clearTimeout(leaving);
    leaving = null;
  };
  addEventListener("blur", (event) => event.isTrusted && onAway());
  document.addEventListener("visibilitychange", () => document.hidden && onAway());
}
