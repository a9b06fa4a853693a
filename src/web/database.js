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

/* Packs, replays and pictures may be large and many, so each is read only if its time has changed. */
const isBulky = (path) => /^\/scurry\/(packs\/|.*\.(replay|png)$)/.test(path);

/* The game's copy, as a Map from path to record. A bulky file has no `contents` here. */
function readCopy(FS, folder = DATA_FOLDER, records = new Map()) {
  for (const name of FS.readdir(folder).filter((name) => !name.startsWith("."))) {
    const path = `${folder}/${name}`;
    const { mode, mtime: timestamp } = FS.stat(path);
    const light = FS.isDir(mode) || isBulky(path);
    records.set(path, light ? { timestamp, mode } : { timestamp, mode, contents: FS.readFile(path) });
    if (FS.isDir(mode)) readCopy(FS, path, records);
  }
  return records;
}

function isSame(FS, path, a, b) {
  if (!a || !b || FS.isDir(a.mode)) return Boolean(a && b);
  if (isBulky(path)) return Number(a.timestamp) === Number(b.timestamp);
  return !a.contents || !b.contents || indexedDB.cmp(a.contents, b.contents) === 0;
}

const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));

function readTimes(records) {
  const times = new Map();
  const request = records.index("timestamp").openKeyCursor();
  return new Promise((resolve) => {
    request.onsuccess = () => {
      if (!request.result) return resolve(times);
      times.set(request.result.primaryKey, Number(request.result.key));
      request.result.continue();
    };
  });
}

/* The database, as a Map from key to record. A bulky file that the copy has already is the copy's record. */
async function readStored(FS, records) {
  const [keys, times] = await Promise.all([answer(records.getAllKeys()), readTimes(records)]);
  const copy = readCopy(FS);
  const isHeld = (key) => isBulky(key) && copy.has(key) && Number(copy.get(key).timestamp) === times.get(key);
  const stored = new Map();
  const read = async (key) => stored.set(key, await answer(records.get(key)));
  await Promise.all(keys.map((key) => (isHeld(key) ? stored.set(key, copy.get(key)) : read(key))));
  /* The game may have changed such a file while the others were read. */
  const later = readCopy(FS);
  const hasChanged = (key) => isHeld(key) && !isSame(FS, key, later.get(key), copy.get(key));
  return keys.some(hasChanged) ? readStored(FS, records) : stored;
}

function replaceCopy(game, stored) {
  const { FS } = game;
  const copy = readCopy(FS);
  for (const [path, { mode }] of [...copy].reverse()) {
    if (stored.has(path)) continue;
    if (!FS.isDir(mode)) FS.unlink(path);
    else if (isBulky(path) && FS.readdir(path).length === 2) FS.rmdir(path);
  }
  for (const [path, record] of stored) {
    if (!record.contents || isSame(FS, path, record, copy.get(path))) continue;
    writeFile(game, path, record.contents.slice());
    if (isBulky(path)) FS.utime(path, Number(record.timestamp), Number(record.timestamp));
  }
}

function storeCopy({ FS }, stored, records) {
  const copy = readCopy(FS);
  for (const path of stored.keys()) if (!copy.has(path)) records.delete(path);
  for (const [path, record] of copy)
    if (!isSame(FS, path, record, stored.get(path)))
      records.put(FS.isDir(record.mode) ? record : { ...record, contents: FS.readFile(path) }, path);
}

/* Makes the game's copy the same as the database, calls `change`, and stores what that did to the copy. All is one
 * transaction, so it does what the lock does on a desktop. `change` is given the keys of the notes that are done, and
 * gives those that it has added. */
export async function transact(game, change) {
  const database = await open();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(RECORDS, "readwrite");
    const records = transaction.objectStore(RECORDS);
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    readStored(game.FS, records)
      .then((stored) => {
        const done = stored.get(DONE) || [];
        stored.delete(DONE);
        replaceCopy(game, stored);
        const added = change(done);
        if (!added.length) return;
        storeCopy(game, stored, records);
        records.put([...done, ...added].slice(-Math.max(MOST_DONE, added.length)), DONE);
      })
      .catch((error) => {
        reject(error);
        transaction.abort();
      });
  }).finally(() => database.close());
}
