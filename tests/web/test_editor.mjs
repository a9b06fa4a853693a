/* The editor, on a phone and at a desk. */
/* eslint-env node, browser */
import assert from "assert/strict";
import fs from "fs";
import path from "path";
import { OUTPUT } from "./phone.mjs";
import { DESK, line, native, onPhone } from "./suite.mjs";

const UPRIGHT = { viewport: { width: 390, height: 844 } };

/* A swipe that begins within a frame of these clears a new chunk's rock, and then the step that is drawn. */
const JUMPS_PX = [240, 790];
const END_PX = 40 * 32;

/* The file that the game keeps. */
const chunk = (phone) =>
  phone.page.evaluate((file) => {
    const { FS } = window.game;
    return FS.analyzePath(file).exists ? FS.readFile(file, { encoding: "utf8" }) : "";
  }, "/scurry/workshop/chunks/my-chunk.chunk");

/* How many cells of ground stand on the bottom row. */
const raised = (text) => text.trim().split("\n").slice(0, -1).join("").split("#").length - 1;

/* The buttons of the speeds are named by their verdicts. */
async function verdicts(phone) {
  let names;
  await phone.playUntil(async () => {
    await phone.frames(5, 16);
    const buttons = await phone.page.evaluate(() => window.game.ccall("browser_buttons", "string"));
    names = buttons.match(/^(Checking|Fair|Too tight|No way through|Undecided)(?=\t)/gm);
    return !names.includes("Checking");
  });
  return names;
}

async function newChunk(phone) {
  await phone.choose("Editor");
  await phone.choose("New chunk");
  await phone.playTo("chunk");
  await phone.frames(5, 100);
}

onPhone("by touch alone: draw a chunk, see it fail, mend it, and send it to a friend who plays it", async (phone) => {
  await phone.visit();
  await newChunk(phone);
  await phone.stroke(line(790, 258, 0, -160)); // a wall, up from the grass
  await phone.playUntil(async () => raised(await chunk(phone)) >= 6);
  assert.deepEqual(await verdicts(phone), Array(6).fill("No way through"));
  await phone.screenshot("editor-unfair");

  await phone.choose("Erase");
  await phone.stroke(line(790, 98, 0, 132)); // which leaves a step
  await phone.playUntil(async () => raised(await chunk(phone)) === 1);
  assert.deepEqual(await verdicts(phone), Array(6).fill("Fair"));
  await phone.screenshot("editor-fair");
  const drawn = path.join(OUTPUT, "drawn.chunk");
  fs.writeFileSync(drawn, await chunk(phone));
  native("check", drawn);

  await phone.choose("Menu");
  await phone.choose("Send");
  await phone.playUntilTold(/The link is copied/);
  const link = await phone.page.evaluate(() => navigator.clipboard.readText());
  assert(link.length <= 500, link);

  const friend = await phone.newPhone();
  await friend.visit(new URL(link).hash);
  await friend.start(); // a course waits for a touch
  for (const x of JUMPS_PX) {
    await friend.playUntil(async () => (await friend.lastTick()).x >= x);
    await friend.stroke(line(600, 300, 0, -140), 10);
  }
  await friend.playTo("result");
  const end = await friend.lastTick();
  assert.deepEqual([end.chunk, end.x >= END_PX], ["my-chunk", true]);
  await friend.choose("Course");
  await friend.choose("Edit");
  await friend.playTo("chunk");
  assert.equal(await chunk(friend), await chunk(phone));
  await friend.context.close();
});

onPhone(
  "a closed tab loses no drawing",
  async (phone) => {
    await phone.visit();
    await newChunk(phone);
    await phone.stroke(line(100, 500, 120, 0));
    await phone.playUntil(async () => raised(await chunk(phone)) > 0);
    const first = raised(await chunk(phone));
    await phone.screenshot("editor-upright");
    await phone.tap(300, 400);
    await phone.tap(300, 300); // too soon after the last to be saved at once
    assert(raised(await chunk(phone)) < first + 2);
    const closed = phone.page.waitForEvent("close");
    await phone.page.close({ runBeforeUnload: true });
    await closed;

    const again = await phone.newTab();
    await again.visit();
    assert.equal(raised(await chunk(again)), first + 2);
  },
  UPRIGHT
);

onPhone(
  "at a desk, the editor's shortcuts are not taken by the browser",
  async (desk) => {
    const press = async (keys, floor) => {
      for (const key of keys.split(" ")) await desk.page.keyboard.press(key);
      await desk.playUntil(async () => (await chunk(desk)).includes(`\n${floor}`));
    };
    await desk.visit();
    await newChunk(desk);
    await press("o ArrowLeft Control+c ArrowRight Control+v", "....oo......R");
    await press("Control+z", "....o.......R");
    await press("ArrowLeft Control+ArrowLeft", "...o........R");
    await press("Meta+i", "....o........R");
    await press("Meta+z", "...o........R");
    await press("Meta+i", "....o........R");
  },
  DESK
);

onPhone(
  "the Enter that opens a field does not answer it, and a name may be in any script",
  async (desk) => {
    await desk.visit();
    for (const button of ["Editor", "New level", "Settings"]) await desk.choose(button);
    await desk.frames(15, 100);
    await desk.page.keyboard.press("Enter");
    await desk.frames(3);
    assert(await desk.page.locator("#answer").isVisible());
    await desk.page.keyboard.insertText("Лес 森");
    await desk.page.keyboard.press("Enter");
    await desk.playTo("form");
    await desk.choose("Name");
    assert.equal(await desk.page.locator("#answer").inputValue(), "Лес 森");
  },
  DESK
);
