/* Downloads, updates and offline play, on hosts and in frames of all kinds. */
/* eslint-env node, browser */
import assert from "assert/strict";
import path from "path";
import { gzipSync } from "zlib";
import { VERSION } from "./host.mjs";
import { OUTPUT, until } from "./phone.mjs";
import { DESK, onPhone } from "./suite.mjs";

const WORKERS = { serviceWorkers: "allow" };

const versionOf = async (phone) => (await phone.page.getAttribute("script", "src")).split("/")[0];

/* Until the worker has settled, with the whole of that version. */
const keeps = (phone, version) =>
  phone.waitFor(async (version) => {
    const { active, installing, waiting, scope } = await navigator.serviceWorker.ready;
    const page = await caches.match("index.html", { cacheName: `scurry ${scope} ${version}` });
    return Boolean(page) && active.state === "activated" && !installing && !waiting;
  }, version);

/* Makes the host serve the same game as another version, and gives its way of reading that. */
function publish(site, read, version) {
  const renamed = (name) => read(name).toString().replaceAll(VERSION, version);
  return (site.read = (name) => (name.includes("/") ? read(name.replace(version, VERSION)) : renamed(name)));
}

/* A look for an update that is asked for while the last one is under way only joins that, so it is asked for again. A
 * new worker waits for the old one to rest, and Chromium stops no idle worker while a debugger is attached. */
async function takeUpdate(phone) {
  const MOST_LOOKS = 100;
  let looks = 0;
  await phone.session.send("ServiceWorker.enable");
  await until(async () => {
    const waits = await phone.page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      if (!registration.waiting) await registration.update();
      return Boolean(registration.waiting);
    });
    if (waits && ++looks % MOST_LOOKS === 0) await phone.session.send("ServiceWorker.stopAllWorkers");
    return (await phone.told()).includes("A new version is ready");
  }, "the page tells of a new version");
}

onPhone("it shows progress, and needs at most 3 MB and no sound or later scenery to start", async (phone, site) => {
  const read = site.read;
  let release;
  const held = new Promise((resolve) => (release = resolve));
  site.read = async (name) => {
    if (/sound\/|scenery/.test(name)) throw new Error("not yet");
    if (name.endsWith("res.bin")) await held;
    return read(name);
  };
  await phone.page.goto(site.url);
  await phone.waitFor(() => document.querySelector("progress").value > 0.1);
  await phone.page.screenshot({ path: path.join(OUTPUT, "loading.png") });
  release();
  await phone.visit("?seed=1");
  assert.equal((await phone.dataset()).screen, "run");
  const needed = [...new Set(site.requests)].filter((name) => !/sound\/|scenery/.test(name));
  assert(needed.reduce((sum, name) => sum + gzipSync(read(name)).length, 0) <= 3e6);
});

onPhone("a download that fails gives the cause, and a way to try again", async (phone, site) => {
  const read = site.read;
  const absent = () => read("absent");
  const cut = (name, response) => {
    response.writeHead(200, { "Content-Length": read(name).length });
    response.write(read(name).subarray(0, 1000), () => response.destroy());
    return absent();
  };
  await phone.prepare();
  for (const [file, broken, cause] of [
    ["res.bin", absent, "the server answered with error 404"],
    ["scurry.wasm", cut, "the connection failed"],
    ["font.otf", () => "<html>", "the server sent 6 bytes"],
    ["scurry.js", absent, "the server did not send it"],
  ]) {
    site.read = (name, response) => (name.endsWith(file) ? broken : read)(name, response);
    await phone.page.goto(site.url);
    await phone.waitFor(() => document.body.dataset.state === "failed");
    assert((await phone.status()).includes(`${file} could not be downloaded: ${cause}`), await phone.status());
  }
  await phone.screenshot("failed");
  site.read = (name) => (name.endsWith("page.js") ? absent() : read(name));
  await Promise.all([phone.page.waitForEvent("load"), phone.press("#go")]);
  await until(() => phone.page.isVisible("#stalled a"));
  Object.assign(site, { read });
  await Promise.all([phone.page.waitForEvent("load"), phone.page.dispatchEvent("#stalled a", "click")]);
  await phone.start();
  assert.equal((await phone.dataset()).screen, "title");
});

onPhone(
  "after a short visit to a host that redirects index.html, it plays offline and keeps its records",
  async (phone, site) => {
    const read = site.read;
    site.redirects = true;
    site.read = (name) => (/sound\/|scenery/.test(name) ? new Promise(() => {}) : read(name));
    await phone.page.goto(`${site.url}index.html?seed=1`);
    await phone.waitFor(() => document.body.dataset.state === "ready");
    await phone.page.goto(`${site.url}manifest.json`);
    await keeps(phone, VERSION);

    site.close();
    await phone.visit("index.html?seed=7");
    await phone.frames(5, 100);
    await phone.visit();
    assert.equal((await phone.profile()).totals.runs, "1");
  },
  WORKERS
);

onPhone(
  "the last whole version plays until an update has all arrived",
  async (phone, site) => {
    const read = site.read;
    await phone.visit();
    await keeps(phone, VERSION);

    const half = publish(site, read, "half");
    site.read = (name) => (name === "half/res.bin" ? half(name).subarray(0, 1000) : half(name));
    await phone.visit("?seed=7");
    await phone.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await until(() => site.requests.includes("half/res.bin"));
    await keeps(phone, VERSION);
    await phone.visit("?seed=7");
    assert.equal(await versionOf(phone), VERSION);

    publish(site, read, "newer");
    await takeUpdate(phone);
    await keeps(phone, "newer");
    await phone.visit();
    await phone.waitFor(() => caches.match("newer/res/sound/music/meadow.ogg").then(Boolean));
    site.close();
    await phone.visit("?seed=7");
    assert.equal(await versionOf(phone), "newer");
    assert((await phone.trace()).length > 0);
    await phone.waitFor(() => window.game.FS.analyzePath("/res/sound/music/meadow.ogg").exists);
  },
  WORKERS
);

for (const [kind, attributes, keepsRecords] of [
  ["that forbids gamepads", `sandbox="allow-scripts allow-same-origin" allow="gamepad 'none'"`, true],
  ["with no origin, workers or storage", `sandbox="allow-scripts"`, false],
])
  onPhone(
    `in a cross-origin sandboxed frame ${kind}, a click gives it the keys`,
    async (desk) => {
      const visit = () => desk.visitInFrame(attributes, "", keepsRecords ? "127.0.0.1" : "127.0.0.2");
      await visit();
      await desk.page.focus("input");
      await desk.choose("Play");
      await desk.playTo("run");
      await desk.frames(3, 100);
      await desk.view.evaluate(() => addEventListener("keyup", () => (window.pressed = true)));
      await desk.page.keyboard.press("ArrowUp");
      await desk.waitFor(() => window.pressed);
      await desk.frames(2);
      assert(!(await desk.lastTick()).grounded);
      await desk.screenshot("frame");
      assert.match(await desk.told(), keepsRecords ? /^$/ : /^This browser will not store.*until you leave the page.$/);

      await visit();
      assert.equal((await desk.profile()).totals.runs, keepsRecords ? "1" : undefined);
    },
    { ...DESK, ...WORKERS }
  );
