/* A level of the Journey, from the title to the next, by touch alone. */
/* eslint-env node, browser */
import assert from "assert/strict";
import fs from "fs";
import path from "path";
import { ROOT } from "./host.mjs";
import { OUTPUT } from "./phone.mjs";
import { line, native, onPhone } from "./suite.mjs";

const TRAIL = `[map]
..................................................V.......................................
..............oo......R...........................................o..o....................
######################################################################..##################
`;
const CLEARING = `[chunk]\nkind = clearing\ngentle = yes\n[map]\n${".".repeat(16)}w...\n${"#".repeat(20)}\n`;
const level = (name, chunks) => `[level]\nname = ${name}\nspeed = 340\nchunks = ${chunks}\n`;

/* They take the place of the shipped levels. */
const FILES = {
  "/res/levels": null,
  "/res/levels/01-one.level": level("One", "test-trail test-clearing test-trail"),
  "/res/levels/02-two.level": level("Two", "test-trail"),
  "/res/chunks/test-trail.chunk": TRAIL,
  "/res/clearings/test-clearing.chunk": CLEARING,
};

/* Where the native game's autopilot jumps and crouches on the trail, as {x, dy}. */
function autopilotSwipes() {
  const copy = path.join(OUTPUT, "journey");
  fs.rmSync(copy, { recursive: true, force: true });
  fs.cpSync(path.join(ROOT, "res"), path.join(copy, "res"), { recursive: true });
  fs.rmSync(path.join(copy, "res/levels"), { recursive: true });
  fs.mkdirSync(path.join(copy, "res/levels"));
  for (const [name, text] of Object.entries(FILES)) if (text) fs.writeFileSync(path.join(copy, name), text);
  const trace = native("sim", "--res", path.join(copy, "res"), "--level", "1", "--autopilot", "--trace");
  const ticks = trace.split("\n").map((text) => JSON.parse(text));
  assert(ticks.pop().finished);
  return ticks.slice(1).flatMap((tick, i) => {
    const jumps = ticks[i].grounded && tick.y > ticks[i].y;
    const crouches = tick.box_height < ticks[i].box_height;
    return !tick.clearing && (jumps || crouches) ? [{ x: ticks[i].x, dy: jumps ? -100 : 100 }] : [];
  });
}

/* Plays until the hero is about to reach `x`, or is in a clearing, or the run is over. Gives the last tick. */
function runTo(phone, x) {
  return phone.page.evaluate((x) => {
    for (let frame = 0; frame < 5000; frame++) {
      const tick = JSON.parse(window.lastLine);
      if (tick.x >= x - 6 || tick.clearing || document.body.dataset.screen !== "run") return tick;
      window.drawFrame(x - tick.x > 60 ? 100 : 8);
    }
    throw new Error(`stuck at ${window.lastLine}`);
  }, x);
}

/* One thumb walks to the gate, and stops for the other to strike. */
async function fight(phone) {
  await phone.screenshot("journey-fight");
  for (let round = 0; (await phone.lastTick()).clearing; round++) {
    assert(round < 60 && (await phone.dataset()).screen === "run", "the fight was not won");
    await phone.drag(line(150, 280, 70, 0).filter((_, i) => i % 2 === 0), 20);
    await phone.frames(2, 100);
    await phone.touch("touchEnd", []);
    for (let strike = 0; strike < 2; strike++) {
      await phone.tap(650, 250);
      await phone.frames(2, 100);
    }
  }
}

onPhone("a level is finished by touch alone, and the next one starts", async (phone) => {
  const swipes = autopilotSwipes();
  assert(swipes.some(({ dy }) => dy < 0) && swipes.some(({ dy }) => dy > 0));
  await phone.visit("", [], FILES);
  await phone.choose("Journey");
  await phone.choose();
  await phone.playUntil(async () => (await phone.trace()).length > 0);
  for (const { x, dy } of [...swipes, { x: Infinity }]) {
    while ((await runTo(phone, x)).clearing) await fight(phone);
    if (dy) await phone.stroke(line(600, 200, 0, dy).filter((_, i) => i % 2 === 0), 8);
  }
  await phone.playTo("result");
  await phone.frames(20, 100);
  await phone.screenshot("journey-result");
  const { best, totals } = await phone.profile();
  assert.deepEqual([best.level, totals.felled], ["1", "1"]);

  await phone.choose("Next level");
  await phone.playTo("run");
  await phone.frames(3, 100);
  await phone.visit();
  assert.match(Object.values((await phone.profile()).recent).join(), /^level-1-multiplied .*,level-2-multiplied /);
});
