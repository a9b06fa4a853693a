/* Makes a phone or a desktop browser behave as a game's window does. */
/* eslint-env browser */

import { attachKeyboard, isForEditor, takeShortcut } from "./keyboard.js";

const SIDES = ["paddingLeft", "paddingTop", "paddingRight", "paddingBottom"];

const phone = matchMedia("(pointer: coarse)");
const portrait = matchMedia("(orientation: portrait)");
const safe = getComputedStyle(document.getElementById("safe"));

export function isHandheld() {
  return phone.matches;
}

export function inset(side) {
  return parseFloat(safe[SIDES[side]]) / (side % 2 ? innerHeight : innerWidth) || 0;
}

/* A browser lets sound start only at a press, or at the end of a touch. A link's Run button is pressed before the game
 * has begun, so the context is made here, and SDL takes the one that it finds. */
function attachSound(game) {
  const follow = ({ type }) => {
    game.SDL2 = game.SDL2 || {};
    const wanted = type !== "visibilitychange" && window.AudioContext;
    if (wanted && !game.SDL2.audioContext) game.SDL2.audioContext = new AudioContext();
    const sound = game.SDL2.audioContext;
    if (sound) (document.hidden ? sound.suspend() : sound.resume()).catch(console.warn);
  };
  for (const type of ["touchend", "mousedown", "keydown", "visibilitychange"]) addEventListener(type, follow, true);
}

/* The game pauses when it loses the focus. */
export function pause() {
  dispatchEvent(new FocusEvent("blur"));
  if (!document.hidden) dispatchEvent(new FocusEvent("focus"));
}

/* SDL would swallow the browser's own keys, such as those that reload and paste, and those meant for the cover. */
function spareKeys(event) {
  const shortcut = event.ctrlKey || event.metaKey || (event.shiftKey && event.key === "Insert");
  const covered = document.body.dataset.state !== "playing";
  if (shortcut && !covered && isForEditor(event)) takeShortcut(event);
  else if (shortcut || covered || ["F5", "F11", "F12"].includes(event.key)) event.stopImmediatePropagation();
}

/* A frame may forbid gamepads, and SDL would not survive asking for them. */
function checkGamepads() {
  try {
    navigator.getGamepads();
  } catch (refusal) {
    navigator.getGamepads = () => [];
  }
}

/* WebKit copies, pastes, picks a file or brings up a keyboard only while it is handling a press. So a page of buttons
 * gets a frame there and then. This must come after the game's own listeners. */
export function answerAtOnce(game) {
  const answer = (event) => {
    if (event.repeat || ["run", "chunk", "text"].includes(document.body.dataset.screen)) return;
    const focused = document.activeElement;
    game.ccall("browser_frame");
    if (document.activeElement !== focused) event.preventDefault(); // or the key would go on to the field
  };
  for (const type of ["touchend", "mouseup", "keydown"]) addEventListener(type, answer);
}

export function attachDevice(game) {
  attachKeyboard(game);
  attachSound(game);
  checkGamepads();
  // SDL cancels a click, and with it the focus that the click would give to a frame.
  addEventListener("pointerdown", () => window.focus(), true);
  document.addEventListener("visibilitychange", pause);
  addEventListener("pagehide", pause);
  portrait.addEventListener("change", () => isHandheld() && pause());
  // The system has taken the touch for a gesture of its own. SDL would report it as lifted.
  addEventListener("touchcancel", pause, true);
  addEventListener("keydown", spareKeys, true);
  // Safari pinches and pans in spite of the style sheet.
  const prevent = (event) => event.target.className === "selectable" || event.preventDefault();
  for (const type of ["touchmove", "gesturestart", "contextmenu"]) addEventListener(type, prevent, { passive: false });
}
