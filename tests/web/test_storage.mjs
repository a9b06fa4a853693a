/* The promises that a desktop makes about records, in a browser. */
/* eslint-env node, browser */
import assert from "assert/strict";
import fs from "fs";
import path from "path";
import { ROOT } from "./host.mjs";
import { until } from "./phone.mjs";
import { DESK, onPhone } from "./suite.mjs";

/* Both count from the first steps of any course. */
const MISSIONS = {
  "/res/missions.ini": `[missions]\nformat = 1\n[start]\ntext = Start\ncount = metres\ngoal = 2\n
[far]\ntext = Far\ncount = metres\ngoal = 9999\nover = all_runs\n`,
};

const runs = async (phone) => Number((await phone.profile()).totals.runs || 0);

/* Gives the number of ticks in it so far. */
async function startRun(phone, seed) {
  await phone.visit(`?seed=${seed}`, [], MISSIONS);
  await phone.frames(6, 100);
  return (await phone.lastTick()).tick + 1;
}

/* Leaves the game for a file of the same site, which has no script. */
const stepAside = (phone) => phone.page.goto(`${phone.site.url}manifest.json`);

onPhone("runs that end in two windows at once all count, and each window sees the other's", async (first) => {
  const second = await first.newTab();
  await startRun(first, 11);
  await startRun(second, 12);
  const windows = [first, second];
  for (const total of [2, 4]) {
    await Promise.all(windows.map((window) => window.playTo("result")));
    for (const window of windows) await until(async () => (await runs(window)) === total);
    if (total === 2) for (const window of windows) await window.choose("Same course");
  }
  await Promise.all(windows.map((window) => window.saved()));
  await first.visit();
  const { totals, courses, recent, missions } = await first.profile();
  assert.equal(totals.runs, "4");
  assert.equal(Object.keys(recent).length, 4);
  assert.equal(missions.far, totals.distance);
  assert.deepEqual(Object.keys(courses).sort(), ["seed-11-multiplied", "seed-12-multiplied"]);
  const replays = await first.page.evaluate(() => window.game.FS.readdir("/scurry/replays").slice(2).sort());
  const kept = ["best-multiplied", "latest", "seed-11-multiplied", "seed-12-multiplied"];
  assert.deepEqual(replays.join(" "), kept.map((name) => `${name}.replay`).join(" "));
});

onPhone("a purchase outlives the page, and withdraws another window's offer for the same coins", async (first) => {
  const shop = { "/res/shop.ini": "[skin One]\nprice = 60\n[skin Two]\nprice = 70\n" };
  const coins = "scurry note 1\nprofile\tadd\ttotals\tcoins\t100\nend\n";
  await stepAside(first);
  await first.page.evaluate((note) => localStorage.setItem("scurry note 1 coins", note), coins);
  const second = await first.newTab();
  for (const [name, window] of Object.entries({ Two: second, One: first })) {
    await window.visit("", [], shop);
    for (const button of ["Shop", name, "Buy"]) await window.choose(button);
    await window.playTo("buy");
  }
  await first.choose("Buy");
  await first.choose("Great!");
  await first.visit();
  await second.playTo("shop");
  for (const window of [first, second]) assert.deepEqual((await window.profile()).bought, { "skin-one": "60" });
});

onPhone("a window that only sits on the Records page shows another's run", async (idle) => {
  const busy = await idle.newTab();
  await idle.visit();
  await idle.choose("Records");
  await startRun(busy, 11);
  await busy.playTo("result");
  await idle.playUntil(() => idle.page.evaluate(() => window.game.ccall("browser_buttons", "string").includes("Race")));
});

onPhone("a run and its missions are kept, however and whenever the page goes", async (phone) => {
  const ways = {
    async reload(tab) {
      await tab.page.reload();
      await tab.page.close();
    },
    close: (tab) => tab.page.close(),
    async killedWhileHidden(tab) {
      await tab.setHidden(true);
      await tab.page.evaluate(() => (Storage.prototype.setItem = IDBFactory.prototype.open = () => ({})));
      await tab.page.close();
    },
    async closedInTheFrameOfDeath(tab) {
      const [screen, last] = await tab.page.evaluate(() => {
        while (JSON.parse(window.lastLine).hearts) window.drawFrame(100);
        return [document.body.dataset.screen, JSON.parse(window.lastLine)];
      });
      assert.equal(screen, "run"); // its replay is still being encoded
      await tab.page.close();
      return last.tick + 1;
    },
    async closedAsTheResultOpens(tab) {
      const last = await tab.page.evaluate(() => {
        IDBFactory.prototype.open = () => ({}); // it never gets that far
        while (document.body.dataset.screen !== "result") window.drawFrame(100);
        return JSON.parse(window.lastLine);
      });
      await tab.page.close();
      return last.tick + 1;
    },
  };
  let ticks = 0;
  for (const leave of Object.values(ways)) {
    const tab = await phone.newTab();
    const played = await startRun(tab, 3);
    ticks += (await leave(tab)) || played;
  }
  await phone.visit();
  await until(async () => (await runs(phone)) >= 5);
  const { totals, missions, missions_done: done } = await phone.profile();
  assert.deepEqual([totals.runs, totals.ticks, missions.far], ["5", String(ticks), totals.distance]);
  assert.deepEqual(done, { start: "yes" });
});

onPhone("a save is rehearsed apart from the records, and reads no replay of an earlier run", async (phone) => {
  await startRun(phone, 11);
  const has = (name) => phone.page.evaluate((name) => window.game.FS.analyzePath(name).exists, name);
  assert.deepEqual([await has("/tmp/rehearsal/replays/latest.replay"), await has("/scurry/replays")], [true, false]);
  await phone.playTo("result");
  await phone.saved();
  await startRun(phone, 12);
  await phone.page.evaluate(() => {
    const { readFile } = window.game.FS;
    window.read = [];
    window.game.FS.readFile = (name, ...rest) => (window.read.push(name), readFile(name, ...rest));
  });
  await phone.playTo("result");
  await phone.saved();
  const read = await phone.page.evaluate(() => window.read.join(" "));
  assert.match(read, /seed-12/);
  assert.doesNotMatch(read, /seed-11/);
});

async function switchAndGoBack(phone) {
  await startRun(phone, 3);
  await phone.setHidden(true);
  assert.equal(await runs(phone), 1);
  await phone.setHidden(false);
  await phone.choose("Resume");
  await phone.playTo("run");
  await phone.frames(2, 100);
  await phone.saved();

  // Playwright cannot follow a page into the back-forward cache, so it is spoken to directly from here on.
  const run = async (expression) => (await phone.session.send("Runtime.evaluate", { expression })).result.value;
  const holds = (expression) => until(() => run(expression).catch(() => false), expression);
  let why = "";
  await phone.session.send("Page.enable");
  phone.session.on("Page.backForwardCacheNotUsed", (event) => (why = JSON.stringify(event.notRestoredExplanations)));
  await run("addEventListener('pageshow', (event) => (window.cameBack = event.persisted)); location = 'manifest.json'");
  await holds("location.pathname.endsWith('.json') && document.readyState === 'complete'");
  await run("history.back()");
  await holds("window.game !== undefined");
  assert.equal(await run("window.cameBack"), true, why);
  assert.equal(await run("for (let i = 0; i < 15; i++) drawFrame(100); document.body.dataset.screen"), "pause");
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  for (const type of ["keyDown", "keyUp"]) await phone.session.send("Input.dispatchKeyEvent", { type, ...enter });
  await holds("drawFrame(100); document.body.dataset.screen === 'result' && document.body.dataset.saved === 'true'");
  const ticks = (await run("JSON.parse(lastLine).tick")) + 1;

  const other = await phone.newTab();
  await other.visit();
  const { totals, recent, best_multiplied: best, missions } = await other.profile();
  assert.deepEqual([totals.runs, totals.ticks, missions.far], ["1", String(ticks), totals.distance]);
  assert.deepEqual(Object.values(recent), [`seed-3-multiplied ${best.endless} ${totals.distance}`]);
}

// At a desk, since Chromium evicts the page of the emulated phone from the cache.
onPhone("a run that goes on after a switch of tabs, or Back and Forward, counts once", switchAndGoBack, DESK);

onPhone("it asks for its storage to last", async (phone) => {
  await phone.page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.asked = true)));
  await startRun(phone, 1);
  await phone.playTo("result");
  assert(await phone.page.evaluate(() => window.asked));
});

onPhone("where storage is full it says so, and the records wait for room", async (phone, site) => {
  const { origin } = new URL(site.url);
  await phone.session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await startRun(phone, 1);
  await phone.playTo("result");
  await phone.playUntilTold(/storage is full, so new records are put aside/);
  await phone.visit();
  assert.equal(await runs(phone), 1);

  await phone.session.send("Storage.overrideQuotaForOrigin", { origin });
  await phone.visit();
  await until(async () => (await phone.setHidden(false), (await phone.dataset()).saved === "true"));
  assert.equal(await runs(phone), 1);
  assert.equal(await phone.page.evaluate(() => localStorage.length), 0);
});

onPhone("where another game has filled localStorage it says so, and finished runs are kept", async (phone) => {
  await stepAside(phone);
  await phone.page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 1; key++)
      try {
        localStorage.setItem(key, "x".repeat(size));
      } catch (full) {
        size >>= 1;
      }
  });
  await startRun(phone, 1);
  assert.match(await phone.told(), /a run is lost if the page closes before it ends/);
  await phone.playTo("result");
  await phone.saved();
  await phone.visit();
  assert.equal(await runs(phone), 1);
});

onPhone("where storage is denied it says so, and records last for the visit", async (phone) => {
  await phone.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await startRun(phone, 1);
  assert.match(await phone.told(), /will not store.*only until you leave/);
  await phone.playTo("result");
  await phone.choose("Same course");
  await phone.playTo("result");
  assert.equal(await runs(phone), 2);
});

onPhone("what release 1.0 stored opens whole", async (phone) => {
  const frozen = JSON.parse(fs.readFileSync(path.join(ROOT, "tests/frozen/browser-1.json")));
  const files = frozen.records.filter((record) => record.base64);
  await stepAside(phone);
  await phone.page.evaluate(async ({ name, version, store, index, records }) => {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => {
      const stored = request.result.createObjectStore(store);
      stored.createIndex(index, index);
      for (const { path, mode, timestamp, base64 } of records) {
        const file = base64 === undefined ? {} : { contents: Int8Array.from(atob(base64), (c) => c.charCodeAt(0)) };
        stored.put({ mode, timestamp: new Date(timestamp), ...file }, path);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
  }, frozen);
  const read = (path) => phone.page.evaluate((p) => btoa(String.fromCharCode(...window.game.FS.readFile(p))), path);

  await startRun(phone, 99);
  for (const { path, base64 } of files) assert.equal(await read(path), base64, path);
  const before = await runs(phone);
  assert(before > 0);
  await phone.visit();
  assert.equal(await runs(phone), before + 1);
  for (const { path, base64 } of files) if (!/profile|latest/.test(path)) assert.equal(await read(path), base64, path);
  assert.equal(await phone.told(), "");
});
