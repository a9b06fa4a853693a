/* Copies a folder that was dropped on the page into the game's file system. */
/* eslint-env browser */
import { writeFile } from "./files.js";

/* Those of a pack. */
const MOST_ENTRIES = 4000;
const MOST_BYTES = 64 << 20;

const ask = (call) => new Promise(call);

function count(tally, file) {
  if ((tally.bytes += file.size) > MOST_BYTES) throw new Error(`The limit is ${MOST_BYTES >> 20} MiB.`);
}

async function copy(game, entry, path, tally) {
  if (++tally.entries > MOST_ENTRIES) throw new Error(`The limit is ${MOST_ENTRIES} files.`);
  if (entry.isFile) {
    const file = await ask((resolve, reject) => entry.file(resolve, reject));
    count(tally, file);
    return writeFile(game, path, new Uint8Array(await file.arrayBuffer()));
  }
  game.FS.mkdirTree(path);
  const reader = entry.createReader();
  for (let batch; (batch = await ask((resolve, reject) => reader.readEntries(resolve, reject))).length; )
    for (const inner of batch) if (!inner.name.startsWith(".")) await copy(game, inner, `${path}/${inner.name}`, tally);
}

function remove(FS, path) {
  if (!FS.isDir(FS.stat(path).mode)) return FS.unlink(path);
  for (const name of FS.readdir(path).slice(2)) remove(FS, `${path}/${name}`);
  FS.rmdir(path);
}

/* `entry` is a FileSystemDirectoryEntry. Nothing stays of an earlier folder at `path`. */
export function copyFolder(game, entry, path) {
  if (game.FS.analyzePath(path).exists) remove(game.FS, path);
  return copy(game, entry, path, { entries: 0, bytes: 0 });
}
