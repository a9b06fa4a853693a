/* The true data folder, in IndexedDB, laid out as Emscripten's IDBFS has it: a record for each path. */
/* eslint-env browser */
import { writeFile } from "./files.js";

export const DATA_FOLDER = "/scurry";

const VERSION = 21;
const RECORDS = "FILE_DATA";
const DONE = "notes done"; /* the key of a list, so that no note counts twice */
const MOST_DONE = 1000;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATA_FOLDER, VERSION);
    request.onupgradeneeded = () => request.result.createObjectStore(RECORDS).createIndex("timestamp", "timestamp");
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/* The game's copy, as a Map from path to record. */
function readCopy(FS, folder = DATA_FOLDER, records = new Map()) {
  for (const name of FS.readdir(folder).filter((name) => !name.startsWith("."))) {
    const path = `${folder}/${name}`;
    const { mode, mtime: timestamp } = FS.stat(path);
    records.set(path, FS.isDir(mode) ? { timestamp, mode } : { timestamp, mode, contents: FS.readFile(path) });
    if (FS.isDir(mode)) readCopy(FS, path, records);
  }
  return records;
}

function isSame(a, b) {
  if (!a || !b || !a.contents || !b.contents) return Boolean(a && b);
  return indexedDB.cmp(a.contents, b.contents) === 0;
}

function replaceCopy(game, stored) {
  const copy = readCopy(game.FS);
  for (const [path, { contents }] of copy) if (contents && !stored.has(path)) game.FS.unlink(path);
  for (const [path, record] of stored)
    if (record.contents && !isSame(record, copy.get(path))) writeFile(game, path, record.contents.slice());
}

function storeCopy(game, stored, records) {
  const copy = readCopy(game.FS);
  for (const [path, { contents }] of stored) if (contents && !copy.has(path)) records.delete(path);
  for (const [path, record] of copy) if (!isSame(record, stored.get(path))) records.put(record, path);
}

/* Makes the game's copy the same as the database, calls `change`, and stores what that did to the copy. All is one
 * transaction, so it does what the lock does on a desktop. `change` is given the keys of the notes that are done, and
 * gives those that it has added. */
export async function transact(game, change) {
  const database = await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(RECORDS, "readwrite");
    const records = transaction.objectStore(RECORDS);
    const [keys, values] = [records.getAllKeys(), records.getAll()];
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    values.onsuccess = () => {
      try {
        const stored = new Map(keys.result.map((key, i) => [key, values.result[i]]));
        const done = stored.get(DONE) || [];
        stored.delete(DONE);
        replaceCopy(game, stored);
        const added = change(done);
        if (!added.length) return;
        storeCopy(game, stored, records);
        records.put([...done, ...added].slice(-Math.max(MOST_DONE, added.length)), DONE);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
  }).finally(() => database.close());
}
