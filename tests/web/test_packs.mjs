/* Packs in a browser. */
/* eslint-env node, browser */
import assert from "assert/strict";
import { execFileSync } from "child_process";
import crypto from "crypto";
import fs from "fs";
import path from "path";
import { OUTPUT } from "./phone.mjs";
import { GROUND, onPhone } from "./suite.mjs";

/* A zip that is too large for localStorage. */
function makeZip() {
  const folder = path.join(OUTPUT, "Moon");
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(folder, "pack.ini"), "[pack]\ntitle = Moon Jump\nauthor = Mole\n");
  fs.writeFileSync(path.join(folder, "tuning.ini"), "[jump]\nheight = 150\n");
  fs.writeFileSync(path.join(folder, "README.md"), crypto.randomBytes(6 << 20));
  fs.rmSync(`${folder}.zip`, { force: true });
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  return `${folder}.zip`;
}

/* From here on, notes the keys whose records are read, and fails to read them all at once. */
function watchReads() {
  window.reads = [];
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = null;
  IDBObjectStore.prototype.get = function (key) {
    window.reads.push(key);
    return get.call(this, key);
  };
}

const listed = (phone, folder) => phone.page.evaluate((name) => window.game.FS.readdir(name).slice(2), folder);

onPhone("a picked pack outlives the page, has its own records, and is not read by each save", async (phone) => {
  await phone.visit();
  await phone.choose("Packs");
  const chooser = phone.page.waitForEvent("filechooser");
  await phone.choose("Add a pack");
  await phone.screenshot("packs-empty");
  await (await chooser).setFiles(makeZip());
  await phone.playUntilTold(/Moon Jump” is installed/);
  await phone.saved();

  await phone.visit("?seed=11");
  await phone.page.evaluate(watchReads);
  await phone.frames(6, 100);
  await phone.screenshot("pack-run");
  await phone.page.evaluate(() => window.game.ccall("browser_keep"));
  await phone.saved();
  const reads = await phone.page.evaluate(() => window.reads);
  assert(reads.includes("notes done") && !reads.includes("/scurry/packs/Moon.zip"), reads.join());

  await phone.visit();
  assert.equal((await phone.profile()).totals.runs, undefined);
  assert((await listed(phone, "/scurry/records/moon/replays")).includes("seed-11-multiplied.replay"));
  for (const button of ["Packs", "Moon Jump", "Remove", "Remove"]) await phone.choose(button);
  await phone.playUntilTold(/is removed/);
  await phone.saved();
  await phone.visit();
  const left = await listed(phone, "/scurry");
  assert(!left.includes("packs") && !left.includes("records"), left.join());
});

/* Runs in the page, and keeps the ink of each character that the game takes from the browser. */
function watchGlyphs() {
  window.glyphsDrawn = {};
  const wrap = ({ page }) => {
    const { drawGlyph } = page;
    page.drawGlyph = (character, ...rest) => {
      drawGlyph(character, ...rest);
      const ink = rest.at(-1).reduce((sum, byte, i) => (i % 4 === 3 ? sum + byte : sum), 0);
      window.glyphsDrawn[String.fromCodePoint(character)] = ink;
    };
  };
  Object.defineProperty(window, "game", { set: wrap });
}

onPhone("a course in other scripts is drawn in the browser's fonts", async (phone) => {
  const chunk = `[sign a]\ntext = Прыгай, Scurry! Πήδα! 跳过去，ジャンプ。숲\ncolumn = 4\n[map]\n${GROUND}\n`;
  await phone.page.addInitScript(watchGlyphs);
  await phone.visit("", ["--chunk", "/Лес 森.chunk"], { "/Лес 森.chunk": chunk });
  await phone.frames(4, 100);
  await phone.screenshot("other-scripts");
  const drawn = await phone.page.evaluate(() => window.glyphsDrawn);
  for (const character of "Пήδ跳ジ숲") assert(drawn[character] > 0, character);
  assert(!("S" in drawn), "the game's own font has that");
  assert.equal(new Set([..."跳过去"].map((character) => drawn[character])).size, 3, "they are one box");
});
