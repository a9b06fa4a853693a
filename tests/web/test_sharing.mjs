/* Links, the clipboard, and replays on their way in and out. */
/* eslint-env node, browser */
/* global createScurry */
import assert from "assert/strict";
import fs from "fs";
import path from "path";
import { ROOT } from "./host.mjs";
import { OUTPUT } from "./phone.mjs";
import { DESK, line, native, onPhone } from "./suite.mjs";

const FROZEN = path.join(ROOT, "tests/frozen");
const REPLAY = path.join(FROZEN, "rules-1-classic.replay");

function drop(phone, files) {
  const contents = files.map((file) => [`a friend's ${path.basename(file)}`, fs.readFileSync(file, "latin1")]);
  return phone.page.evaluate((contents) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of contents)
      dataTransfer.items.add(new File([Uint8Array.from(text, (letter) => letter.charCodeAt(0))], name));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, contents);
}

onPhone("Share copies a link and downloads once; the replay verifies, and races with its card", async (phone, site) => {
  const downloads = [];
  phone.page.on("download", (download) => downloads.push(download));
  await phone.visit("?seed=9007199254740991");
  await phone.stroke(line(600, 300, 0, -140));
  await phone.playTo("result");
  for (const times of [1, 2]) {
    await phone.page.evaluate(() => navigator.clipboard.writeText(""));
    await phone.choose("Share");
    await phone.playUntil(async () => (await phone.told()).split("The link is copied").length > times);
    assert.equal(await phone.page.evaluate(() => navigator.clipboard.readText()), `${site.url}?seed=9007199254740991`);
  }
  await phone.playUntil(() => downloads.length >= 2);
  await phone.frames(3, 100);
  await phone.screenshot("shared");
  const files = downloads.map((download) => path.join(OUTPUT, download.suggestedFilename()));
  await Promise.all(downloads.map((download, i) => download.saveAs(files[i])));
  const [card, replay] = [...files].sort();
  const result = JSON.parse(native("replay", replay, "--verify"));
  assert.equal(result.seed, 9007199254740991);
  assert(result.score > 0);
  assert.equal(fs.readFileSync(card).toString("latin1", 1, 4), "PNG");
  assert.equal(downloads.length, 2);

  await phone.visit();
  assert.equal((await phone.profile()).best_multiplied.endless, String(result.score));
  await drop(phone, [card, replay]);
  await phone.playTo("run");
  assert.equal(await phone.told(), "");
  await drop(phone, [card]);
  await phone.playUntilTold(/this is a picture/);
});

onPhone("where the clipboard is refused it says so, and shows the link", async (phone, site) => {
  await phone.visitInFrame("", "?seed=5"); // another site's frame has no right to it
  await phone.playTo("result");
  await phone.choose("Share");
  await phone.playUntilTold(/would not copy/);
  await phone.frames(3, 100);
  await phone.screenshot("not-copied");
  assert((await phone.told()).includes(`${site.url}?seed=5`));
  assert.doesNotMatch(await phone.told(), /is copied/);
  await phone.choose("Home");
  await phone.choose("Seed");
  await phone.choose("Paste");
  await phone.playUntilTold(/would not let the game read the clipboard/);
});

onPhone("Paste reads the clipboard", async (phone, site) => {
  await phone.visit();
  await phone.page.evaluate((link) => navigator.clipboard.writeText(link), `${site.url}?seed=777`);
  await phone.choose("Seed");
  await phone.choose("Paste");
  await phone.playUntil(async () => (await phone.choose("Play"), (await phone.dataset()).screen === "run"));
  await phone.playTo("result");
  assert.deepEqual(Object.keys((await phone.profile()).courses), ["seed-777-multiplied"]);
});

onPhone("a phone opens a replay from the Records page", async (phone) => {
  await phone.visit("?seed=1");
  await phone.playTo("result");
  await phone.choose("Home");
  await phone.choose("Records");
  await phone.frames(8, 100);
  await phone.screenshot("records");
  const chooser = phone.page.waitForEvent("filechooser");
  await phone.choose("Open file");
  await (await chooser).setFiles(REPLAY);
  await phone.playUntil(async () => (await phone.dataset()).screen !== "records");
  assert.match((await phone.dataset()).screen, /run|pause/);
});

onPhone("native replays verify in the browser", async (phone) => {
  const fresh = path.join(OUTPUT, "native.replay");
  native("sim", "--seed", "3", "--autopilot", "--ticks", "7200", "--record", fresh);
  const frozen = fs.readdirSync(FROZEN).filter((name) => name.endsWith(".replay"));
  assert(frozen.length > 0);
  await phone.visit();
  for (const file of [fresh, ...frozen.map((name) => path.join(FROZEN, name))]) {
    const printed = await phone.page.evaluate(async (bytes) => {
      const lines = [];
      const game = await createScurry({ print: (text) => lines.push(text) });
      game.FS.writeFile("/run.replay", new Uint8Array(bytes));
      game.callMain(["replay", "/run.replay", "--verify"]);
      return lines;
    }, Array.from(fs.readFileSync(file)));
    assert.deepEqual(printed, [native("replay", file, "--verify")], file);
  }
});

onPhone(
  "at a desk, a pasted seed and the keys play",
  async (desk) => {
    await desk.visit();
    await desk.page.evaluate(() => navigator.clipboard.writeText("4242"));
    await desk.page.keyboard.press("Control+V");
    await desk.playTo("seed");
    await desk.frames(5, 100);
    await desk.page.keyboard.press("Enter");
    await desk.playTo("run");
    await desk.trace();
    await desk.page.keyboard.press("ArrowUp");
    await desk.frames(2);
    assert(!(await desk.trace()).at(-1).grounded);
    await desk.playTo("result");
    assert.deepEqual(Object.keys((await desk.profile()).courses), ["seed-4242-multiplied"]);
  },
  DESK
);

onPhone("a malformed seed gets a message and stays text", async (phone) => {
  for (const seed of ["9007199254740992", "-1", "", "<b>12</b>"]) {
    await phone.visit(`?seed=${encodeURIComponent(seed)}`);
    assert((await phone.told()).includes(`"${seed}", is not a whole number`));
    assert.equal((await phone.dataset()).screen, "title");
  }
  await phone.frames(8, 100);
  await phone.screenshot("bad-seed");
});
