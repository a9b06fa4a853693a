/* The notes of saves that are not yet in the database. They wait in localStorage, which alone can be written as a page
 * closes, and where any window may find them. */
/* eslint-env browser */

const PREFIX = "scurry note ";
const MOST_BYTES = 1 << 20; /* a larger note, such as a pack's, would leave localStorage no room for those of runs */
const BYTES_A_CALL = 4096;

const own = new Map(); /* in case localStorage refuses them */
let lastTime = 0;

export const isNoteKey = (key) => key !== null && key.startsWith(PREFIX);

/* Whether one waits that is too large to outlive the page. */
export const hasLargeNote = () => [...own.values()].some((bytes) => bytes.length > MOST_BYTES);

/* A character for each byte. A note holds a replay, and a call for each of its bytes would outlast a frame. */
function textOf(bytes) {
  let text = "";
  for (let at = 0; at < bytes.length; at += BYTES_A_CALL)
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + BYTES_A_CALL));
  return text;
}

export function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/* Gives its key, and whether it would outlive the page. */
export function addNote(bytes) {
  lastTime = Math.max(Date.now(), lastTime + 1);
  const key = `${PREFIX}${lastTime} ${Math.random().toString(36).slice(2)}`;
  own.set(key, bytes);
  if (bytes.length > MOST_BYTES) return { key, safe: false };
  try {
    localStorage.setItem(key, textOf(bytes));
    return { key, safe: true };
  } catch (refusal) {
    return { key, safe: false };
  }
}

function othersNotes() {
  try {
    const keys = Object.keys(localStorage).filter((key) => isNoteKey(key) && !own.has(key));
    return keys.map((key) => [key, bytesOf(localStorage[key] || "")]);
  } catch (refusal) {
    return [];
  }
}

/* Of all windows, oldest first, each as [key, bytes]. */
export function waitingNotes() {
  return [...othersNotes(), ...own].sort(([a], [b]) => (a < b ? -1 : 1));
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
