/* Loads the game, starts it, and serves its calls. A page that embeds it may first set `window.scurryOptions` to
 * {arguments, print, onLoaded}: more command-line arguments, a taker of stdout's lines, and one of the module. */
/* eslint-env browser */
/* global createScurry */
import { address, followAddress, showScreen } from "./address.js";
import { ask, element, fail, tell, uncover } from "./cover.js";
import { DATA_FOLDER } from "./database.js";
import { answerAtOnce, attachDevice, inset, isHandheld, pause } from "./device.js";
import { attachExchange } from "./exchange.js";
import { attachField } from "./field.js";
import { fetchGame, fetchScenery, fetchSound, writeFiles } from "./files.js";
import { attachFullscreen, isFullscreen, setFullscreen } from "./fullscreen.js";
import * as lettering from "./lettering.js";
import { followUpdates, keepGame, keepRest } from "./offline.js";
import { openStorage } from "./storage.js";

const options = window.scurryOptions || {};

/* The seed in the address, or null. */
function linkedSeed() {
  const text = new URLSearchParams(location.search).get("seed");
  if (text === null) return null;
  if (/^\s*\d+\s*$/.test(text) && Number.isSafeInteger(Number(text))) return Number(text);
  const excerpt = text.length > 40 ? `${text.slice(0, 40)}…` : text;
  tell(`The link's seed, "${excerpt}", is not a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
  return null;
}

/* A browser may take the graphics away at any time, and gives them back empty if it is asked to. */
function followGraphics(onBack) {
  element("canvas").addEventListener("webglcontextlost", async (event) => {
    event.preventDefault();
    pause();
    await ask("waiting", "The browser has taken its graphics away.\nThe game waits until they are back.", "Reload");
    location.reload();
  });
  element("canvas").addEventListener("webglcontextrestored", () => {
    onBack();
    uncover();
  });
}

async function createGame(page) {
  const { wasmBinary, files } = await fetchGame((share) => (element("progress").value = share));
  keepGame();
  const errors = [];
  const game = await createScurry({
    page,
    wasmBinary,
    canvas: element("canvas"),
    print: options.print,
    printErr(line) {
      console.warn(line);
      if (line.includes("error: ")) errors.push(line);
    },
    onAbort: (cause) => fail(errors.pop() || cause),
    // This is also where Emscripten sends what is thrown in a frame.
    quit: (status, thrown) => fail(thrown.name === "ExitStatus" ? errors.pop() || thrown.message : thrown),
  });
  writeFiles(game, files);
  return game;
}

async function main() {
  element("stalled").remove();
  followUpdates();
  const seed = linkedSeed();
  const canDraw = () => document.body.dataset.state === "playing";
  const page = { address, canDraw, inset, isFullscreen, isHandheld, setFullscreen, showScreen, ...lettering };
  const game = await createGame(page);
  const sender = (name) => () => game.ccall("browser_event", null, ["string"], [name]);
  page.askText = attachField(game);
  page.save = await openStorage(game, sender("records changed"));
  Object.assign(page, attachExchange(game, sender("copied")));
  attachDevice(game);
  attachFullscreen(sender("left fullscreen"));
  followGraphics(sender("graphics back"));
  if (options.onLoaded) options.onLoaded(game);

  // A linked run starts at once, so it waits for the player.
  if (seed !== null) await ask("ready", `Course ${seed}`, "Run");
  uncover();
  const course = seed === null ? [] : ["--seed", String(seed)];
  game.callMain(["play", "--data", DATA_FOLDER, ...course, ...(options.arguments || [])]);
  answerAtOnce(game);
  followAddress(game);

  await Promise.all([fetchSound(game), fetchScenery(game, sender("scenery came"))]);
  keepRest();
}

main().catch((error) => fail(error.message || error));
