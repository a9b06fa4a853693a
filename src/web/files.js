/* Downloads the game's files into its file system. The build sets CONTENTS: their sizes, and the order in res.bin. */
/* eslint-env browser */
/* global CONTENTS */
import { bytesOf } from "./notes.js";

const FOLDER = document.currentScript.src;
const STALL_MS = 30000;

/* In a sandbox that gives it no origin, or opened from a disk, a page may fetch nothing from its own host. It may run
 * scripts, so each file is also there as one, which hands over the bytes. */
const BY_SCRIPT = origin === "null" || location.protocol === "file:";

const address = (name) => new URL(name.split("/").map(encodeURIComponent).join("/"), FOLDER);
const failure = (name, cause) => new Error(`${name} could not be downloaded: ${cause}.`);
const silence = () => (navigator.onLine ? "the connection failed" : "you are offline");

/* Gives the element, once it has run. */
function runScript(name) {
  const script = Object.assign(document.createElement("script"), { src: address(name) });
  return new Promise((resolve, reject) => {
    script.onload = () => resolve(document.head.removeChild(script));
    script.onerror = () => reject(failure(name, navigator.onLine ? "the server did not send it" : silence()));
    document.head.append(script);
  });
}

async function bytesByScript(name, onBytes) {
  const bytes = bytesOf(atob((await runScript(`${name}.js`)).base64 || ""));
  onBytes(bytes.length);
  return bytes;
}

async function bytesByFetch(name, onBytes) {
  /* Waits for one step, and says in plain words why it failed. */
  const step = (promise) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(failure(name, "the server stopped answering")), STALL_MS);
      promise.then(resolve, () => reject(failure(name, silence()))).finally(() => clearTimeout(timer));
    });
  const response = await step(fetch(address(name)));
  if (!response.ok) throw failure(name, `the server answered with error ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let part; !(part = await step(reader.read())).done; onBytes(part.value.length)) parts.push(part.value);
  // A Blob would join them too, but making one costs a slow phone two frames.
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  parts.reduce((at, part) => (bytes.set(part, at), at + part.length), 0);
  return bytes;
}

async function fetchBytes(name, size, onBytes = () => {}) {
  const bytes = await (BY_SCRIPT ? bytesByScript : bytesByFetch)(name, onBytes);
  if (bytes.length !== size) throw failure(name, `the server sent ${bytes.length} bytes in place of ${size}`);
  return bytes;
}

function unpack(pack, list) {
  let end = 0;
  return list.map(([path, size]) => [`/${path}`, pack.subarray(end, (end += size))]);
}

/* All that the first run needs. `onProgress` is given shares from 0 to 1. */
export async function fetchGame(onProgress) {
  const { sizes, packed } = CONTENTS;
  const names = Object.keys(sizes);
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  const count = (size) => onProgress((arrived += size) / total);
  const downloads = names.map((name) => fetchBytes(name, sizes[name], count));
  const parts = await Promise.all([...downloads, runScript("scurry.js")]);
  if (!window.createScurry) throw failure("scurry.js", "the server sent something else");
  const part = (name) => parts[names.indexOf(name)];

  const files = unpack(part("res.bin"), packed);
  return { wasmBinary: part("scurry.wasm"), files: [...files, ["/font.otf", part("font.otf")]] };
}

/* Waits for the network if there is none. Gives null for a file that fails for another cause. */
async function fetchLater(name, size) {
  for (;;) {
    try {
      return await fetchBytes(name, size);
    } catch (error) {
      console.warn(error);
      if (navigator.onLine) return null;
      await new Promise((resolve) => addEventListener("online", resolve, { once: true }));
    }
  }
}

/* Whether it came. */
async function fetchPack(game, name, list) {
  const total = list.reduce((sum, [, size]) => sum + size, 0);
  const pack = await fetchLater(name, total);
  if (pack) writeFiles(game, unpack(pack, list));
  return Boolean(pack);
}

/* Until this comes, every biome but the first has its sky and its ground, and blanks for what lies between. */
export async function fetchScenery(game, onCame) {
  if (await fetchPack(game, "res/biomes/scenery.bin", CONTENTS.scenery)) onCame();
}

/* The game is silent until the effects are there, which all come at once. It plays each file of music once it has
 * come, and does without any that never does. */
export async function fetchSound(game) {
  if (!(await fetchPack(game, "res/sound/effects.bin", CONTENTS.effects))) return;
  for (const [path, size] of CONTENTS.music) {
    const bytes = await fetchLater(path, size);
    if (bytes) writeFile(game, `/${path}`, bytes);
  }
}

/* Each is [path, bytes]. */
export function writeFiles({ FS }, files) {
  for (const folder of new Set(files.map(([path]) => path.slice(0, path.lastIndexOf("/"))))) FS.mkdirTree(folder);
  for (const [path, bytes] of files) FS.writeFile(path, bytes, { canOwn: true });
}

export const writeFile = (game, path, bytes) => writeFiles(game, [[path, bytes]]);
