/* Loads the game, starts it, and serves its calls. A page that embeds it may first set `window.scurryOptions` to
 * {arguments, print, onLoaded}: more command-line arguments, a taker of stdout's lines, and one of the module. */
/* eslint-env browser */
/* global createScurry */
import { attachDevice, inset, isHandheld, setFullscreen } from "./device.js";
import { fetchGame, fetchMusic, writeFile } from "./files.js";
import { DATA_FOLDER, openStorage } from "./storage.js";

const MESSAGE_MS = 9000;
const MAX_DROP_BYTES = 16 << 20;
const LONGEST_PASTE = 2048;

const options = window.scurryOptions || {};
const element = (id) => document.getElementById(id);

function tell(text) {
  const line = element("messages").appendChild(document.createElement("p"));
  line.textContent = text;
  setTimeout(() => line.remove(), MESSAGE_MS);
}

/* Shows the cover with a line of text and a button, until the button is pressed. */
function ask(state, text, label) {
  document.body.dataset.state = state;
  element("status").textContent = text;
  Object.assign(element("go"), { hidden: false, textContent: label }).focus();
  return new Promise((resolve) => (element("go").onclick = resolve));
}

/* Up accepts on the cover, as it does in the game's menus. */
element("go").addEventListener("keydown", (event) => event.key === "ArrowUp" && event.target.click());

async function fail(cause) {
  if (document.body.dataset.state === "failed") return;
  await ask("failed", `Scurry cannot go on.\n${cause}`, "Try again");
  location.reload();
}

/* The seed in the address, or null. */
function linkedSeed() {
  const text = new URLSearchParams(location.search).get("seed");
  if (text === null) return null;
  if (/^\s*\d+\s*$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  const excerpt = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  tell(`The link's seed, "${excerpt}", is not a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  return null;
}

function link(seed) {
  return new URL(`?seed=${seed}`, location.href).href;
}

/* A browser keeps its downloads, so the game's own copy goes. */
function download(game, path) {
  const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  game.FS.unlink(path);
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (refusal) {
    if (navigator.share) navigator.share({ title: "Scurry", text }).catch(() => tell(text));
    else tell(`This browser would not copy the link: ${text}`);
  }
}

function acceptDrops(game) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", async (event) => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (!file) return;
    if (file.size > MAX_DROP_BYTES) return tell(`${file.name} is too big to be a replay.`);
    writeFile(game, `/tmp/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    game.ccall("browser_drop", null, ["string"], [`/tmp/${file.name}`]);
  });
  addEventListener("paste", (event) => {
    game.ccall("browser_paste", null, ["string"], [event.clipboardData.getData("text").slice(0, LONGEST_PASTE)]);
  });
}

async function main() {
  const seed = linkedSeed();
  const showScreen = (name) => (document.body.dataset.screen = name);
  const page = { copy, inset, isHandheld, link, setFullscreen, showScreen };
  const { wasmBinary, files } = await fetchGame((share) => (element("progress").value = share));
  let lastError = "";
  const game = await createScurry({
    page,
    wasmBinary,
    canvas: element("canvas"),
    print: options.print,
    printErr: (line) => console.warn((lastError = line)),
    onAbort: fail,
    quit: (status) => fail(lastError || `It ended with status ${status}.`),
  });
  for (const [path, bytes] of files) writeFile(game, path, bytes);
  page.save = await openStorage(game, tell);
  page.download = (path) => download(game, path);
  attachDevice(game);
  acceptDrops(game);
  element("canvas").addEventListener("webglcontextlost", () => fail("The browser took its graphics away."));
  if (options.onLoaded) options.onLoaded(game);

  // A linked run starts at once, so it waits for the player.
  if (seed !== null) await ask("ready", `Course ${seed}`, "Run");
  element("go").blur();
  document.body.dataset.state = "playing";
  const course = seed === null ? [] : ["--seed", String(seed)];
  game.callMain(["play", "--data", DATA_FOLDER, ...course, ...(options.arguments || [])]);

  await fetchMusic(game);
  if (navigator.serviceWorker) navigator.serviceWorker.register("worker.js").catch(console.warn);
}

main().catch((error) => fail(error.message || error));
