/* One journey, in Firefox and in WebKit. */
/* eslint-env node, browser */
import assert from "assert/strict";
import { test } from "node:test";
import { Driven, KEYS } from "./driven.mjs";
import { ENGINES, withBrowser } from "./drivers.mjs";
import { serve } from "./host.mjs";
import { native } from "./suite.mjs";

/* Seed 1 starts with a step, which a jump clears if it begins at this tick or within a frame of it. */
const JUMP_TICK = 876;

const best = async (tab) => Number((await tab.profile()).best_multiplied?.endless);

async function playAndShare(tab, engine) {
  await tab.visit("?seed=1");
  assert.equal(await tab.page.evaluate(() => Boolean(window.game.ctx)), true, "it draws with WebGL");
  await tab.waitFor(() => window.game.FS.analyzePath("/res/sound/music/meadow.ogg").exists);
  await tab.playToTick(600);
  await tab.screenshot(`${engine}-run`);
  await tab.waitFor(() => window.loudest > 0.01);
  await tab.playTo("result");
  await tab.choose("Share");
  await tab.playUntilTold(/copied|copy/);
  await tab.frames(8, 100);
  await tab.screenshot(`${engine}-share`);
  assert.match(await tab.told(), /The link is copied/);
  return best(tab);
}

async function journey(tab, engine) {
  const score = await playAndShare(tab, engine);
  assert(score > 0);
  await tab.saved();
  await tab.page.evaluate(() => history.replaceState(null, "", "./"));
  await tab.reload();
  assert.equal(await best(tab), score);
  await tab.frames(8, 100);
  await tab.screenshot(`${engine}-title`);

  await tab.page.evaluate(() => {
    addEventListener("paste", (event) => (window.pasted = event.clipboardData.getData("text")));
  });
  await tab.keys(KEYS.control, "v");
  await tab.playTo("challenge");
  const link = await tab.page.evaluate(() => window.pasted);
  assert.equal(JSON.parse(native("replay", link, "--verify")).score, score);

  await tab.page.goto("about:blank");
  await tab.visit(new URL(link).hash);
  await tab.playTo("challenge");
  await tab.frames(8, 100);
  await tab.screenshot(`${engine}-challenge`);
  await tab.choose("Race!");
  await tab.playToTick(JUMP_TICK);
  await tab.keys(KEYS.up);
  await tab.playTo("result");
  assert((await best(tab)) > score, "the jump did not clear the step");
  assert.equal(await tab.faultsSeen(), "");
}

for (const engine of Object.keys(ENGINES))
  test(`${engine} plays a run, keeps its record over a reload, and opens its link as a challenge`, async () => {
    await withBrowser(engine, async (send) => {
      const site = await serve();
      try {
        await journey(await Driven.open(send, site), engine.toLowerCase());
      } finally {
        site.close();
      }
    });
  });
