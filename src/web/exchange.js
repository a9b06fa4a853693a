/* Text and files on their way in and out: the clipboard, drops, the file picker and downloads. */
/* eslint-env browser */
import { element, tell } from "./cover.js";
import { isHandheld } from "./device.js";
import { writeFile } from "./files.js";
import { copyFolder } from "./folders.js";

const MAX_FILE_BYTES = 32 << 20;
const MAX_FILES = 16;
const LONGEST_TEXT = 4 << 20; /* more than any link, so that the game can say what is wrong with it */
const DROP_FOLDER = "/tmp";

/* A browser keeps its downloads, so the game's own copy goes. */
function download(game, path) {
  const href = URL.createObjectURL(new Blob([game.FS.readFile(path)]));
  game.FS.unlink(path);
  Object.assign(document.createElement("a"), { href, download: path.split("/").pop() }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function copy(text, onCopied) {
  try {
    await navigator.clipboard.writeText(text);
    onCopied();
  } catch (refusal) {
    tell("This browser would not copy the link. Here it is: ", text);
  }
}

/* The sheet of a phone uses up the touch that allows both, so it comes second. If it is closed or refused, the
 * clipboard still has the link. */
function send(url, text, onCopied) {
  copy(url, onCopied);
  if (isHandheld() && navigator.share) navigator.share({ title: "Scurry", text, url }).catch(() => {});
}

function giveText(game, taker, text) {
  const path = `${DROP_FOLDER}/text`;
  writeFile(game, path, text.slice(0, LONGEST_TEXT));
  return game.ccall(taker, "boolean", ["string"], [path]);
}

const takeText = (game, text) => giveText(game, "browser_paste", text);

/* Whether the text holds one. The game opens it in its next frame. */
export const openLink = (game, text) => giveText(game, "browser_open_link", text);

async function paste(game) {
  try {
    takeText(game, await navigator.clipboard.readText());
  } catch (refusal) {
    tell("This browser would not let the game read the clipboard. Paste with the keyboard, or enter it by hand.");
  }
}

/* Gives its path, or null. Each has a folder of its own, since two may have one name. */
async function bringIn(game, file, index) {
  try {
    if (file.size > MAX_FILE_BYTES) throw new Error(`The limit is ${MAX_FILE_BYTES >> 20} MiB.`);
    const path = `${DROP_FOLDER}/${index}/${file.name}`;
    if (file.isDirectory) await copyFolder(game, file, path);
    else writeFile(game, path, new Uint8Array(await file.arrayBuffer()));
    return path;
  } catch (error) {
    tell(`${file.name} cannot be opened. ${error.message}`);
    return null;
  }
}

/* The game gets them all in one frame. */
async function takeFiles(game, files) {
  if (files.length > MAX_FILES) return tell(`At most ${MAX_FILES} files can be opened at once.`);
  const paths = await Promise.all(files.map((file, index) => bringIn(game, file, index)));
  for (const path of paths) if (path) game.ccall("browser_drop", null, ["string"], [path]);
}

/* Each as a File, or a folder as its entry. */
function dropped({ items }) {
  const folderOf = (entry) => (entry && entry.isDirectory ? entry : null);
  const files = [...items].filter(({ kind }) => kind === "file");
  return files.map((item) => folderOf(item.webkitGetAsEntry()) || item.getAsFile());
}

/* Gives its part of the calls that the game makes on the page. */
export function attachExchange(game, onCopied) {
  const picker = element("picker");
  picker.onchange = () => {
    takeFiles(game, [...picker.files]);
    picker.value = ""; // so that the same file can be chosen again
  };
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const text = event.dataTransfer.getData("text");
    if (event.dataTransfer.files.length) takeFiles(game, dropped(event.dataTransfer));
    else if (!openLink(game, text)) takeText(game, text);
  });
  addEventListener("paste", (event) => takeText(game, event.clipboardData.getData("text")));
  return {
    download: (path) => download(game, path),
    paste: () => paste(game),
    pickFiles: () => picker.click(),
    send: (url, text) => send(url, text, onCopied),
  };
}
