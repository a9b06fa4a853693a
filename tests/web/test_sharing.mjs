/* Links, the clipboard, and replays on their way in and out. */
/* eslint-env node, browser */
/* global createScurry */
import assert from "assert/strict";
import fs from "fs";
import path from "path";
import { ROOT } from "./host.mjs";
import { OUTPUT } from "./phone.mjs";
import { DESK, GROUND, line, native, onPhone } from "./suite.mjs";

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

const clipboard = (phone) => phone.page.evaluate(() => navigator.clipboard.readText());

async function send(phone, button) {
  await phone.choose(button);
  await phone.playUntilTold(/The link is copied/);
  return clipboard(phone);
}

const bestScore = async (phone) => Number((await phone.profile()).best_multiplied.endless);

/* Seed 1 starts with a step, which a swipe up clears if it begins at this tick or within a frame of it. */
const JUMP_TICK = 876;

onPhone("by touch alone: finish a run, send it, and be beaten", async (phone, site) => {
  await phone.page.addInitScript(() => (navigator.share = async (data) => (window.sheet = data)));
  await phone.visit("?seed=1");
  await phone.playTo("result");
  const score = await bestScore(phone);
  const link = await send(phone, "Share");
  assert(link.startsWith(`${site.url}#`) && link.length < 200, link);
  const sheet = await phone.page.evaluate(() => window.sheet);
  assert.deepEqual([sheet.url, sheet.text], [link, `I scored ${score} in Scurry. Can you beat it?`]);
  await phone.screenshot("share");

  const friend = await phone.newPhone();
  await friend.visit(new URL(link).hash);
  await friend.playTo("challenge");
  await friend.choose("Race!");
  await friend.playUntil(async () => (await friend.lastTick()).tick >= JUMP_TICK);
  await friend.stroke(line(600, 300, 0, -140));
  await friend.playTo("result");
  const better = await bestScore(friend);
  assert(better > score, `${better} against ${score}`);
  await friend.frames(8, 100);
  await friend.screenshot("race-won");
  const answer = await send(friend, "Send one back");
  await friend.context.close();
  assert.equal(JSON.parse(native("replay", answer, "--verify")).score, better);

  await phone.page.evaluate((hash) => (location.hash = hash), new URL(answer).hash); // in the tab that is open
  await phone.playTo("challenge");
  await phone.choose("Race!");
  await phone.playTo("result");
  await phone.frames(8, 100);
  await phone.screenshot("race-lost");
  await phone.choose(); // the loser is offered another try, and the winner to send one back
  await phone.playTo("run");
});

onPhone("a link stays in the address until the title, and a damaged one is told", async (phone) => {
  const chunk = path.join(OUTPUT, "flat.chunk");
  fs.writeFileSync(chunk, `[map]\n${GROUND}\n`);
  const { hash } = new URL(native("link", chunk, "--site", "https://example.org/"));
  await phone.visit(hash.slice(0, -4));
  await phone.playUntilTold(/This link is cut short/);
  assert.equal((await phone.dataset()).screen, "title");

  await phone.page.evaluate((hash) => (location.hash = hash), hash);
  await phone.playTo("run");
  await phone.page.reload();
  await phone.start();
  await phone.start(); // a course waits for a touch
  assert.equal((await phone.dataset()).screen, "run");
  await phone.tap(820, 25);
  await phone.choose("Home");
  await phone.playTo("title");
  assert.equal(await phone.page.evaluate(() => location.hash), "");
});

onPhone("Share downloads only what is asked for; the replay verifies, and races with its card", async (phone, site) => {
  const downloads = [];
  phone.page.on("download", (download) => downloads.push(download));
  await phone.visit("?seed=9007199254740991");
  await phone.stroke(line(600, 300, 0, -140));
  await phone.playTo("result");
  await send(phone, "Share");
  assert.equal(downloads.length, 0);
  for (const button of ["Picture", "Replay file", "Replay file", "Seed only"]) await phone.choose(button);
  await phone.playUntil(async () => (await clipboard(phone)) === `${site.url}?seed=9007199254740991`);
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
  await phone.playTo("challenge");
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
  assert((await phone.told()).includes(`${site.url}#`));
  assert.doesNotMatch(await phone.told(), /is copied/);
  await phone.choose(""); // back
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
  assert.match((await phone.dataset()).screen, /challenge/);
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

onPhone(
  "at a desk, Up starts a linked run",
  async (desk) => {
    await desk.visitCover("?seed=1");
    await desk.page.keyboard.press("ArrowUp");
    await desk.waitFor(() => document.body.dataset.state === "playing");
    await desk.frames(2);
    assert.equal((await desk.dataset()).screen, "run");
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
