/* Plays the browser build as a phone would. Needs `tools/web --build-only` and build/scurry; leaves screenshots in
 * build-web/test-output. */
/* eslint-env node, browser */
/* global createScurry */
import assert from "assert/strict";
import { execFileSync } from "child_process";
import fs from "fs";
import path from "path";
import { after, before, test } from "node:test";
import { gzipSync } from "zlib";
import { launch, LANDSCAPE, OUTPUT, Phone, ROOT, serve, SITE } from "./phone.mjs";

const SHARE_BUTTON = [552, 302];
const GROUND = "#".repeat(200);

const native = (...args) => execFileSync(path.join(ROOT, "build/scurry"), args).toString().trim();
const practice = (phone, chunk) => phone.visit("", ["--chunk", "/test.chunk"], { "/test.chunk": chunk });
const line = (x, y, dx, dy) => [0, 1, 2, 3, 4].map((i) => [x + (dx * i) / 4, y + (dy * i) / 4]);
const messages = (phone) => phone.page.textContent("#messages");
const saved = (phone) => phone.waitFor(() => document.body.dataset.saved === "true");
const profile = (phone) =>
  phone.page.evaluate(() => window.game.FS.readFile("/scurry/profile.ini", { encoding: "utf8" }));

let browser;
before(async () => {
  fs.rmSync(OUTPUT, { recursive: true, force: true });
  fs.mkdirSync(OUTPUT);
  browser = await launch();
});
after(() => browser.close());

/* No test may see an uncaught error, or a request to another site. */
function onPhone(name, body, options) {
  test(name, async () => {
    const site = await serve();
    const phone = await Phone.open(browser, site, options);
    try {
      await body(phone, site);
      assert.deepEqual(phone.faults, []);
    } finally {
      await phone.context.close();
      site.close();
    }
  });
}

/* Runs in the page, and keeps the loudest sample that the game has played. */
function listen() {
  const { connect } = AudioNode.prototype;
  window.loudest = 0;
  AudioNode.prototype.connect = function (destination) {
    const analyser = connect.call(this, this.context.createAnalyser());
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.loudest = Math.max(window.loudest, ...samples);
    }, 20);
    return connect.call(this, destination);
  };
}

async function share(phone) {
  const downloads = [];
  phone.page.on("download", (download) => downloads.push(download));
  await phone.playTo("result");
  await phone.frames(12, 100);
  await phone.screenshot("result");
  await phone.tap(...SHARE_BUTTON);
  await phone.playUntil(() => downloads.length === 2);
  const files = downloads.map((download) => path.join(OUTPUT, download.suggestedFilename()));
  await Promise.all(downloads.map((download, i) => download.saveAs(files[i])));
  return Object.fromEntries(files.map((file) => [path.extname(file).slice(1), file]));
}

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
    await phone.page.evaluate(() => window.game.SDL2.audioContext.suspend());
    await phone.stroke([[5, 5]]);
    await phone.waitFor(() => window.game.SDL2.audioContext.state === "running");
    await phone.waitFor(() => window.game.FS.analyzePath("/res/sound/music/meadow.ogg").exists);
    await phone.frames(15, 100);
    await phone.waitFor(() => window.loudest > 0.01);
  },
  { deviceScaleFactor: 3 }
);

onPhone("a swipe jumps once and moves no page; hiding it pauses", async (phone) => {
  await practice(phone, `[map]\n${GROUND}\n`);
  await phone.stroke(line(600, 300, 0, -140));
  await phone.screenshot("jump");
  await phone.frames(18, 100);
  const ticks = await phone.trace();
  assert.equal(ticks.filter((tick, i) => i && ticks[i - 1].grounded && !tick.grounded).length, 1);
  assert(ticks.at(-1).grounded);
  assert.deepEqual(await phone.page.evaluate(() => [scrollX, scrollY, window.visualViewport.scale]), [0, 0, 1]);

  await phone.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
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

onPhone("a link opens its seed; its replay verifies natively, and its score survives a reload", async (phone, site) => {
  await phone.visit("?seed=9007199254740991");
  await phone.stroke(line(600, 300, 0, -140));
  const files = await share(phone);
  await phone.screenshot("shared");
  const result = JSON.parse(native("replay", files.replay, "--verify"));
  assert.equal(result.seed, 9007199254740991);
  assert(result.score > 0);
  assert.equal(fs.readFileSync(files.png).toString("latin1", 1, 4), "PNG");
  assert.equal(await phone.page.evaluate(() => navigator.clipboard.readText()), `${site.url}?seed=9007199254740991`);

  await saved(phone);
  await phone.visit();
  assert.match(await profile(phone), new RegExp(`endless\\w* = ${result.score}\n`));
  await phone.frames(8, 100);
  await phone.screenshot("best");
});

onPhone("two tabs keep each other's records", async (first) => {
  const second = await first.newTab();
  await first.visit("?seed=11");
  await second.visit("?seed=12");
  for (const tab of [first, second]) {
    await tab.page.evaluate(() => dispatchEvent(new Event("focus")));
    await tab.playTo("result");
    await saved(tab);
  }
  await first.visit();
  assert.match(await profile(first), /seed-11\b[^]*seed-12\b/);
});

onPhone("native replays verify in the browser, and one that is dropped is raced", async (phone) => {
  const fresh = path.join(OUTPUT, "native.replay");
  native("sim", "--seed", "3", "--autopilot", "--ticks", "7200", "--record", fresh);
  const frozen = fs.readdirSync(path.join(ROOT, "tests/frozen")).filter((name) => name.endsWith(".replay"));
  assert(frozen.length > 0);
  await phone.visit();
  for (const file of [fresh, ...frozen.map((name) => path.join(ROOT, "tests/frozen", name))]) {
    const printed = await phone.page.evaluate(async (bytes) => {
      const lines = [];
      const game = await createScurry({ print: (text) => lines.push(text) });
      game.FS.writeFile("/run.replay", new Uint8Array(bytes));
      game.callMain(["replay", "/run.replay", "--verify"]);
      return lines;
    }, Array.from(fs.readFileSync(file)));
    assert.deepEqual(printed, [native("replay", file, "--verify")], file);
  }
  await phone.page.evaluate((bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "a friend's.replay"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, Array.from(fs.readFileSync(fresh)));
  await phone.playTo("run");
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
    assert.match(await profile(desk), /seed-4242\b/);
  },
  { hasTouch: false, isMobile: false }
);

onPhone("a malformed seed gets a message and stays text", async (phone) => {
  for (const seed of ["9007199254740992", "-1", "", "<b>12</b>"]) {
    await phone.page.addInitScript(() => (window.setTimeout = () => 0)); // messages stay up
    await phone.visit(`?seed=${encodeURIComponent(seed)}`);
    assert((await messages(phone)).includes(`"${seed}", is not a whole number`));
    assert.equal((await phone.dataset()).screen, "title");
  }
  assert.equal(await phone.page.locator("#messages b").count(), 0);
  await phone.frames(8, 100);
  await phone.screenshot("bad-seed");
});

onPhone("where storage is refused it says so and plays on", async (phone) => {
  await phone.page.addInitScript(() => {
    window.setTimeout = () => 0;
    IDBFactory.prototype.open = () => {
      throw new DOMException("refused", "SecurityError");
    };
  });
  await phone.visit("?seed=1");
  assert.match(await messages(phone), /will not store/);
  await phone.playTo("result");
});

onPhone(
  "held upright it asks to be turned, and plays if it is not",
  async (phone) => {
    await phone.visit();
    assert(await phone.page.isVisible("#turn"));
    await phone.screenshot("turn");
    await phone.press("#upright");
    await phone.waitFor(() => !document.body.classList.contains("upright"));
    await phone.frames(8, 100);
    await phone.screenshot("upright");
  },
  { viewport: { width: 390, height: 844 } }
);

onPhone("it shows progress, and needs at most 3 MB and no music to start", async (phone, site) => {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = async (name) => {
    if (name.includes("music/")) throw new Error("not yet");
    if (name.endsWith("res.bin")) await held;
    return read(name);
  };
  await phone.page.goto(site.url);
  await phone.waitFor(() => document.querySelector("progress").value > 0.1);
  await phone.page.screenshot({ path: path.join(OUTPUT, "loading.png") });
  release();
  await phone.visit("?seed=1");
  assert.equal((await phone.dataset()).screen, "run");
  const needed = [...new Set(site.requests)].filter((name) => !name.includes("music/"));
  assert(needed.reduce((sum, name) => sum + gzipSync(read(name)).length, 0) <= 3e6);
});

onPhone(
  "it picks up a new version, and works offline",
  async (phone, site) => {
    const version = fs.readdirSync(SITE).find((name) => !name.includes("."));
    const keeps = (name) =>
      phone.waitFor(async (name) => {
        const names = await caches.keys();
        const { active, installing, waiting } = await navigator.serviceWorker.ready;
        return names.length === 1 && names[0].endsWith(name) && active.state === "activated" && !installing && !waiting;
      }, name);
    await phone.visit();
    await keeps(version);

    const read = site.read;
    const renamed = (name) => read(name).toString().replaceAll(version, "newer");
    site.read = (name) => (name.includes("/") ? read(name.replace("newer", version)) : renamed(name));
    await phone.visit();
    await keeps("newer");

    site.close();
    await phone.visit("?seed=7");
    assert.match(await phone.page.getAttribute("script", "src"), /^newer\//);
    assert((await phone.trace()).length > 0);
  },
  { serviceWorkers: "allow" }
);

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
