/* The screen, the sound, and strokes and keys. */
/* eslint-env node, browser */
import assert from "assert/strict";
import { listen } from "./instrument.mjs";
import { LANDSCAPE, OUTPUT } from "./phone.mjs";
import { DESK, GROUND, line, onPhone } from "./suite.mjs";

const practice = (phone, chunk) => phone.visit("", ["--chunk", "/test.chunk"], { "/test.chunk": chunk });
const isFullscreen = (phone) => phone.page.evaluate(() => Boolean(document.fullscreenElement));

onPhone(
  "it fills the screen, and a touch starts the sound",
  async (phone) => {
    await phone.session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await phone.page.addInitScript(listen);
    await phone.visit();
    await phone.frames(8, 100);
    await phone.screenshot("title");
    assert.equal((await phone.dataset()).screen, "title");
    assert.deepEqual(await phone.page.locator("canvas").boundingBox(), { x: 0, y: 0, ...LANDSCAPE });
    assert.equal(await phone.page.evaluate(() => window.game.canvas.width), LANDSCAPE.width * 2);
    assert.equal(await phone.page.evaluate(() => window.game.page.inset(0)), 47 / LANDSCAPE.width);
    await phone.playUntil(() => phone.page.evaluate(() => Boolean(window.game.SDL2?.audioContext)));
    await phone.page.evaluate(() => window.game.SDL2.audioContext.suspend());
    await phone.stroke([[5, 5]]);
    await phone.waitFor(() => window.game.SDL2.audioContext.state === "running");
    await phone.waitFor(() => window.game.FS.analyzePath("/res/sound/music/meadow.ogg").exists);
    await phone.frames(15, 100);
    await phone.waitFor(() => window.loudest > 0.01);
  },
  { deviceScaleFactor: 3 }
);

onPhone("it plays in silence, with no complaint, until the sound has come", async (phone, site) => {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = async (name) => (name.includes("sound/") && (await held), read(name));
  await phone.page.addInitScript(listen);
  await phone.visit("?seed=1");
  await phone.stroke(line(600, 300, 0, -140));
  await phone.frames(15, 100);
  assert.equal(await phone.page.evaluate(() => window.loudest), 0);
  release();
  await phone.waitFor(() => window.game.FS.analyzePath("/res/sound/music/meadow.x6.ogg").exists);
  await phone.playUntil(() => phone.page.evaluate(() => window.loudest > 0.01));
  assert.doesNotMatch(await phone.told(), /sound|music|\.ogg/);
});

onPhone("a later biome plays before its scenery has come, and then shows it", async (phone, site) => {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = async (name) => (name.includes("scenery") && (await held), read(name));
  await practice(phone, `[chunk]\nbiomes = snow\n[map]\n${GROUND}\n`);
  const detail = async () => (await phone.frames(4), (await phone.screenshot("scenery")).length);
  const bare = await detail();
  release();
  await phone.waitFor(() => window.game.FS.stat("/res/biomes/snow/peaks.png").size > 10000);
  // It is prepared a slice a frame, and then wiped in.
  let shown = false;
  for (let tries = 0; tries < 100 && !shown; tries++) shown = (await detail()) > 1.2 * bare;
  assert(shown);
  assert.doesNotMatch(await phone.told(), /png/);
});

onPhone("a death leads to its drill, and the drill back to the course", async (phone) => {
  await phone.visit("?seed=1");
  await phone.playTo("result");
  await phone.frames(22, 100);
  await phone.screenshot("rerun");
  await phone.choose("Practise");
  await phone.playTo("run");
  await phone.screenshot("drill");
  await phone.playTo("result");
  await phone.choose("Real run");
  await phone.playTo("run");
  await phone.playTo("result");
  await phone.choose("Same course");
});

onPhone("a swipe jumps once and moves no page; hiding it pauses", async (phone) => {
  await practice(phone, `[map]\n${GROUND}\n`);
  await phone.stroke(line(600, 300, 0, -140));
  await phone.screenshot("jump");
  await phone.frames(18, 100);
  const ticks = await phone.trace();
  assert.equal(ticks.filter((tick, i) => i && ticks[i - 1].grounded && !tick.grounded).length, 1);
  assert(ticks.at(-1).grounded);
  assert.deepEqual(await phone.page.evaluate(() => [scrollX, scrollY, window.visualViewport.scale]), [0, 0, 1]);

  await phone.setHidden(true);
  await phone.frames(3);
  assert.equal((await phone.dataset()).screen, "pause");
  assert.deepEqual(await phone.trace(), []);
});

onPhone("a circle fires the special", async (phone) => {
  const files = { "/test.chunk": `[map]\n..oooo\n${GROUND}\n`, "/test.ini": "[meter]\nfull = 2\n" };
  await phone.visit("", ["--chunk", "/test.chunk", "--tuning", "/test.ini"], files);
  await phone.playUntil(async () => (await phone.trace()).some((tick) => tick.meter === 2));
  const angles = Array.from({ length: 22 }, (_, i) => (i * Math.PI) / 10);
  await phone.stroke(angles.map((angle) => [560 + 70 * Math.cos(angle), 200 + 70 * Math.sin(angle)]));
  await phone.frames(4);
  await phone.screenshot("special");
  const actions = new Set((await phone.trace()).map((tick) => tick.action));
  assert.deepEqual([...actions], ["none", "special"]);
});

onPhone("the stick walks, both ways", async (phone) => {
  await practice(phone, `[chunk]\nkind = clearing\n[map]\n${".".repeat(56)}w\n${"#".repeat(60)}\n`);
  await phone.playUntil(async () => (await phone.trace()).some((tick) => tick.clearing && tick.vx === 0));
  for (const way of [1, -1]) {
    await phone.drag(line(150, 280, 70 * way, 0), 40);
    await phone.frames(4, 100);
    await phone.screenshot("stick");
    assert.equal(Math.sign((await phone.trace()).at(-1).vx), way);
    await phone.touch("touchEnd", []);
    await phone.frames(5, 100);
    assert.equal((await phone.trace()).at(-1).vx, 0);
  }
});

onPhone(
  "held upright it plays at once, and a turn pauses and loses nothing",
  async (phone) => {
    await phone.page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
    await practice(phone, `[map]\n${GROUND}\n`);
    assert.equal(await phone.page.evaluate(() => document.elementFromPoint(195, 422).id), "canvas");
    await phone.stroke(line(280, 740, 0, -60));
    await phone.screenshot("upright");
    assert((await phone.trace()).some((tick) => tick.vy > 0));
    for (const viewport of [LANDSCAPE, { width: 390, height: 844 }]) {
if ((await phone.dataset()).screen === "pause") await phone.choose("Resume");
      await phone.playTo("run");
      await phone.page.evaluate(() => {
        window.turned = false;
        (window.query = matchMedia("(orientation: portrait)")).onchange = () => (window.turned = true);
      });
      const before = await phone.lastTick();
      await phone.page.setViewportSize(viewport);
      await phone.waitFor(() => window.turned);
      await phone.frames(2);
      assert.equal((await phone.dataset()).screen, "pause");
      assert.deepEqual(await phone.lastTick(), before);
    }
  },
  { viewport: { width: 390, height: 844 } }
);

onPhone("a lost graphics context pauses the run, and the same picture comes back", async (phone) => {
  await practice(phone, `[map]\n${GROUND}\n`);
  await phone.frames(5, 100);
  const picture = () =>
    phone.page.evaluate(() => {
      window.drawFrame(1, true);
      const small = Object.assign(document.createElement("canvas"), { width: 16, height: 8 }).getContext("2d");
      small.imageSmoothingQuality = "high";
      small.drawImage(window.game.canvas, 0, 0, 16, 8);
      return Array.from(small.getImageData(0, 0, 16, 8).data);
    });
  await phone.setHidden(false);
  await phone.frames(9, 100);
  const before = await picture();
  assert(new Set(before).size > 50);
  await phone.choose("Resume");
  await phone.playTo("run");

  await phone.page.evaluate(() => (window.loser = window.game.ctx.getExtension("WEBGL_lose_context")).loseContext());
  await phone.waitFor(() => document.body.dataset.state === "waiting");
  await phone.trace();
  await phone.frames(5, 100);
  await phone.page.evaluate(() => window.loser.restoreContext());
  await phone.waitFor(() => document.body.dataset.state === "playing");
  await phone.frames(9, 100);
  assert.equal((await phone.dataset()).screen, "pause");
  assert.deepEqual(await phone.trace(), []);
  const after = await picture();
  await phone.screenshot("graphics-back");
  assert(after.reduce((sum, value, i) => sum + Math.abs(value - before[i]), 0) / after.length < 6);
  await phone.choose("Resume");
  await phone.playUntil(async () => (await phone.trace()).length > 0);
});

onPhone(
  "at a desk, the fullscreen switch follows the browser, and the choice lasts",
  async (desk) => {
    const settings = () =>
      desk.page.evaluate(() => window.game.FS.readFile("/scurry/settings.ini", { encoding: "utf8" }));
    await desk.visit();
    await desk.choose("options");
    await desk.choose("Fullscreen");
    await desk.playUntil(() => isFullscreen(desk));
    await desk.page.evaluate(() => document.exitFullscreen()); // as Escape does
    await desk.playUntil(async () => (await settings()).includes("fullscreen = no"));
    assert(!(await isFullscreen(desk)));
    await desk.choose("Fullscreen"); // one press, so the switch was off
    await desk.playUntil(() => isFullscreen(desk));

    await desk.visit();
    await desk.choose("options");
    await desk.playUntil(() => isFullscreen(desk));
  },
  DESK
);

onPhone("a phone regains full screen when the player comes back", async (phone) => {
  await phone.visit();
  await phone.choose("Records");
  await phone.playUntil(() => isFullscreen(phone));
  await phone.page.evaluate(() => document.exitFullscreen());
  await phone.setHidden(true);
  await phone.setHidden(false);
  await phone.tap(422, 200);
  await phone.playUntil(() => isFullscreen(phone));
});

onPhone("every frame plays one refresh, whatever the display's rate", async (phone) => {
  await practice(phone, `[map]\n${GROUND}\n`);
  // Each count of frames lasts a whole number of ticks.
  for (const [hz, frames, ticks] of [
    [72, 3, 5],
    [50, 5, 12],
    [75, 5, 8],
  ]) {
    await phone.frames(70, 1000 / hz);
    await phone.trace();
    for (let i = 0; i < 6; i++) {
      await phone.frames(frames, 1000 / hz);
      assert.equal((await phone.trace()).length, ticks, `at ${hz} Hz`);
    }
  }
});

onPhone("a key is named by what it types", async (phone) => {
  const PLACE_OF_M = 16;
  await practice(phone, `[map]\n${GROUND}\n`);
  await phone.session.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyM", key: "," });
  await phone.waitFor((code) => window.game.page.keyCharacter(code) === ",".codePointAt(0), PLACE_OF_M);
  await phone.screenshot("azerty");
});

/* Runs in the page. Gives what is on show of its own words and buttons, and is too small or outside the window. */
function misfits() {
  const shown = [...document.querySelectorAll("p, a, label, input, button")].filter((it) => it.getClientRects().length);
  const faulty = shown.filter((it) => {
    const { left, top, right, bottom, width, height } = it.getBoundingClientRect();
    const small = it.matches("a, input, button") && Math.min(width, height) < 44;
    const outside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
    return small || outside || parseFloat(getComputedStyle(it).fontSize) < 14;
  });
  return { shown: shown.length, faulty: faulty.map((it) => it.outerHTML) };
}

onPhone(
  "upright, the page's own words and buttons suit a thumb",
  async (phone) => {
    await phone.visitCover("?seed=7");
    assert((await phone.page.locator("#go").boundingBox()).y > 740 / 2);
    await phone.page.screenshot({ path: `${OUTPUT}/upright-start.png` });
    await phone.page.evaluate(() => {
      document.getElementById("asking").hidden = false;
      document.getElementById("advice").textContent = "What the level is called.";
      document.getElementById("messages").appendChild(document.createElement("p")).textContent = "x".repeat(200);
    });
    const { shown, faulty } = await phone.page.evaluate(misfits);
    assert(shown >= 7);
    assert.deepEqual(faulty, []);
  },
  { viewport: { width: 360, height: 740 } }
);
