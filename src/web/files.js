/* Downloads the game's files into its file system. contents.json gives the size of each, and their order in res.bin. */
/* eslint-env browser */

let contents;

async function request(name) {
  const response = await fetch(new URL(name, document.querySelector("script[type=module]").src));
  if (!response.ok) throw new Error(`${name} could not be fetched (${response.status}).`);
  return response;
}

async function fetchBytes(name, size, onBytes) {
  const reader = (await request(name)).body.getReader();
  const bytes = new Uint8Array(size);
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    bytes.set(part.value, length);
    length += part.value.length;
    onBytes(part.value.length);
  }
  if (length !== size) throw new Error(`${name} was cut short.`);
  return bytes;
}

/* All that the first run needs. `onProgress` is given shares from 0 to 1. */
export async function fetchGame(onProgress) {
  contents = await (await request("contents.json")).json();
  const { sizes, packed } = contents;
  const names = Object.keys(sizes);
  const total = names.reduce((sum, name) => sum + sizes[name], 0);
  let arrived = 0;
  const count = (size) => onProgress((arrived += size) / total);
  const parts = await Promise.all(names.map((name) => fetchBytes(name, sizes[name], count)));
  const part = (name) => parts[names.indexOf(name)];

  let end = 0;
  const files = packed.map(([path, size]) => [`/${path}`, part("res.bin").subarray(end, (end += size))]);
  return { wasmBinary: part("scurry.wasm"), files: [...files, ["/font.otf", part("font.otf")]] };
}

/* The game plays each track once it is there, and does without any that never comes. */
export async function fetchMusic(game) {
  for (const path of contents.later) {
    try {
      const response = await request(path.split("/").map(encodeURIComponent).join("/"));
      writeFile(game, `/${path}`, new Uint8Array(await response.arrayBuffer()));
    } catch (error) {
      console.warn(error);
    }
  }
}

export function writeFile(game, path, bytes) {
  game.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  game.FS.writeFile(path, bytes, { canOwn: true });
}
