/* The benchmark behind tools/web-cost. The page runs on the real clock, and each of its frames is timed. */
/* eslint-env node, browser */
import fs from "fs";
import path from "path";
import { serve } from "./host.mjs";
import { launch, native } from "./programs.mjs";
import { OUTPUT } from "./phone.mjs";

const THROTTLE = Number(process.argv[2]);
const REFRESH_MS = 1000 / 60;
const STALL_REFRESHES = 3; // the 50 ms that browsers call a long task
const SETTLING_FRAMES = 3; // the first loads the game, and the next ones open the sound and the gamepads

/* Runs in the page before its own scripts. An emulated GPU would be most of every frame, so nothing is painted. */
function probe({ args, files }) {
  const { requestAnimationFrame } = window;
  window.timed = [];
  window.tasks = [];
  WebGLRenderingContext.prototype.drawArrays = () => {};
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((now) => {
      const start = performance.now();
      callback(now);
      const { screen } = document.body.dataset;
      if (screen) window.timed.push({ start, ms: performance.now() - start, screen });
    });
  new PerformanceObserver((list) => {
    for (const task of list.getEntries()) window.tasks.push({ start: task.startTime, ms: task.duration });
  }).observe({ entryTypes: ["longtask"] });
  new MutationObserver(() => {
    if (document.body && document.body.dataset.state === "ready") document.getElementById("go").click();
  }).observe(document, { attributes: true, subtree: true });
  window.scurryOptions = {
    arguments: args,
    onLoaded: (game) => Object.entries(files).forEach(([name, text]) => game.FS.writeFile(name, text)),
  };
}

function unfairCourse() {
  const file = path.join(OUTPUT, "wall.chunk");
  const wall = `${".".repeat(90)}#${".".repeat(9)}\n`.repeat(9);
  fs.mkdirSync(OUTPUT, { recursive: true });
  fs.writeFileSync(file, `[map]\n${wall}${"#".repeat(100)}\n`);
  return native("link", file).replace(/^[^#]*/, "");
}

const SCENES = [
  { name: "the title", seconds: 6 },
  {
    name: "four biomes",
    seconds: 28,
    query: "?seed=1",
    args: ["--autopilot", "--tuning", "/biomes.ini"],
    files: { "/biomes.ini": "[course]\nbiome_time = 6\n" },
  },
  { name: "a death and its save", seconds: 14, query: "?seed=1" },
  { name: "a course being proved", seconds: 8, query: unfairCourse() },
];

async function measure(browser, site, { seconds, query = "", args = [], files = {} }) {
  const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.addInitScript(probe, { args, files });
  await page.goto(site.url + query);
  await page.waitForFunction(() => window.timed.length, null, { polling: 200 });
  await page.waitForTimeout(seconds * 1000);
  const [timed, tasks] = await page.evaluate(() => [window.timed, window.tasks]);
  await context.close();

  const frames = timed.slice(SETTLING_FRAMES);
  const times = frames.map(({ ms }) => ms).sort((a, b) => a - b);
  const worst = Math.max(times[times.length - 1], ...tasks.map(({ start, ms }) => (start > frames[0].start ? ms : 0)));
  if (process.env.VERBOSE) console.log(frames.filter(({ ms }) => ms > 1.5 * REFRESH_MS), tasks);
  const at = (share) => times[Math.floor(share * times.length)];
  return { first: timed[0].start + timed[0].ms, median: at(0.5), p99: at(0.99), worst };
}

const [browser, site] = [await launch(), await serve()];
console.log(`The CPU is throttled ${THROTTLE} times. In brackets are refreshes of a 60 Hz display.`);
for (const scene of SCENES) {
  const { first, ...frame } = await measure(browser, site, scene);
  const shown = Object.entries(frame).map(([name, ms]) => `${name} ${ms.toFixed(1)} ms (${(ms / REFRESH_MS).toFixed(2)})`);
  console.log(`${scene.name.padEnd(22)} first frame ${first.toFixed(0)} ms   ${shown.join("   ")}`);
  if (frame.worst > STALL_REFRESHES * REFRESH_MS) process.exitCode = 1;
}
await browser.close();
