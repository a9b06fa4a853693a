/* What is printed on the keys, since in a browser SDL knows only the US layout; and which shortcuts are the game's. */
/* eslint-env browser */

/* The keys that type, by their scancodes. */
const CODES = new Map([
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter, i) => [4 + i, `Key${letter}`]),
  ...["Minus", "Equal", "BracketLeft", "BracketRight", "Backslash"].map((code, i) => [45 + i, code]),
  ...["Semicolon", "Quote", "Backquote", "Comma", "Period", "Slash"].map((code, i) => [51 + i, code]),
  [100, "IntlBackslash"],
]);

const printed = new Map();

/* Only Chromium tells the whole layout, and not to every frame. */
async function askLayout() {
  try {
    (await navigator.keyboard.getLayoutMap()).forEach((key, code) => printed.set(code, key));
  } catch (refusal) {
    return;
  }
}

function learn(event) {
  if (event.key?.length === 1 && !event.shiftKey && !event.altKey && !event.getModifierState("AltGraph"))
    printed.set(event.code, event.key);
}

/* Over a map, the browser keeps only those that find, reload, and work its tabs and windows. Ctrl with Alt may be
 * AltGr, which types. */
export function isForEditor(event) {
  const browsers = /^([fnqrtw1-9]|Tab|Page\w+|F\d+)$/i.test(event.key) || (event.altKey && !/^Alt/.test(event.key));
  return document.body.dataset.screen === "chunk" && !browsers;
}

/* A Mac does not tell of a key that is let go while Command is held. */
export function takeShortcut(event) {
  const { code, key, keyCode } = event;
  event.preventDefault();
  if (event.metaKey && !["Meta", "Shift"].includes(key))
    setTimeout(() => dispatchEvent(new KeyboardEvent("keyup", { code, key, keyCode })));
}

export function attachKeyboard(game) {
  game.page.keyCharacter = (scancode) => printed.get(CODES.get(scancode))?.codePointAt(0) ?? 0;
  addEventListener("keydown", learn, true);
  addEventListener("focus", askLayout);
  askLayout();
}
