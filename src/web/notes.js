/* The notes of saves that are not yet in the database. They wait in localStorage, which alone can be written as a page
 * closes, and where any window may find them. */
/* eslint-env browser */

const PREFIX = "scurry note ";
const MOST_BYTES = 1 << 20; /* a larger note, such as a pack's, would leave localStorage no room for those of runs */

const own = new Map(); /* in case localStorage refuses them */
let lastTime = 0;

export const isNoteKey = (key) => key !== null && key.startsWith(PREFIX);

/* Whether one waits that is too large to outlive the page. */
export const hasLargeNote = () => [...own.values()].some((bytes) => bytes.length > MOST_BYTES);

/* Gives its key, and whether it would outlive the page. */
export function addNote(bytes) {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const key = `${PREFIX}${lastTime} ${Math.random().toString(36).slice(2)}`;
  own.set(key, bytes);
  if (bytes.length > MOST_BYTES) return { key, safe: false };
  try {
    localStorage.setItem(key, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { key, safe: true };
  } catch (refusal) {
    return { key, safe: false };
  }
}

function storedNotes() {
  try {
    const entries = Object.keys(localStorage).filter(isNoteKey);
    return entries.map((key) => [key, Uint8Array.from(localStorage[key] || "", (letter) => letter.charCodeAt(0))]);
  } catch (refusal) {
    return [];
  }
}

/* Of all windows, oldest first, each as [key, bytes]. */
export function waitingNotes() {
  return [...new Map([...storedNotes(), ...own])].sort(([a], [b]) => (a < b ? -1 : 1));
}

export function dropNote(key) {
  own.delete(key);
  try {
    localStorage.removeItem(key);
  } catch (refusal) {
    return; // then it never had the note
  }
}

/* Whether a note of an ordinary run would be taken. */
export function hasRoomForNotes() {
  try {
    localStorage.setItem("scurry probe", " ".repeat(50000));
    localStorage.removeItem("scurry probe");
    return true;
  } catch (refusal) {
    return false;
  }
}
