/* The benchmark behind tools/web-cost. The page runs on the real clock, and Chromium's trace gives the CPU time
 * of each of its frames and tasks. */
/* eslint-env node, browser */
import fs from "fs";
import path from "path";
import { serve } from "./host.mjs";
import { probe } from "./instrument.mjs";
import { OUTPUT, PATIENCE_MS } from "./phone.mjs";
import { launch, native } from "./programs.mjs";

const THROTTLE = Number(process.argv[2]);
const REFRESH_MS = 1000 / 60;
const STALL_REFRESHES = 3; // the 50 ms that browsers call a long task
const SETTLING_FRAMES = 3; // the first loads the game, and the next ones open the sound and the gamepads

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

async function trace(browser, site, { seconds, query = "", args = [], files = {} }) {
  const phone = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...phone, serviceWorkers: "block" });
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  await page.addInitScript(probe, { args, files });
  await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await page.goto(site.url + query);
  await page.waitForFunction(() => document.body.dataset.screen, null, { polling: 200, timeout: PATIENCE_MS });
  await page.waitForTimeout(seconds * 1000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await context.close();
  return traceEvents.sort((a, b) => a.ts - b.ts);
}

/* A task is a frame, or what the page does between two, such as a save. LIST_OVER_MS lists the long ones. */
function figures(events) {
  const all = events.filter(({ name, tdur }) => name === "FireAnimationFrame" && tdur);
  const [first, frames] = [all[0], all.slice(SETTLING_FRAMES)];
  const asked = events.find(({ name }) => name === "ResourceSendRequest");
  const later = events.filter(({ pid, tid, ts }) => pid === first.pid && tid === first.tid && ts > frames[0].ts);
  const tasks = later.filter(({ name }) => name === "RunTask");
  const times = (list) => list.map(({ tdur = 0 }) => tdur / 1000).sort((a, b) => a - b);
  const at = (share) => times(frames)[Math.floor(share * frames.length)];
  const long = [...all, ...tasks].filter(({ tdur }) => tdur > 1000 * Number(process.env.LIST_OVER_MS));
  for (const { name, ts, tdur } of long)
    console.log(`  ${name} at ${((ts - first.ts) / 1e6).toFixed(2)} s: ${tdur / 1000} ms`);
  const worst = Math.max(times(frames).pop(), times(tasks).pop());
  return { first: (first.ts + first.dur - asked.ts) / 1000, median: at(0.5), p99: at(0.99), worst };
}

async function main() {
  const [browser, site] = [await launch(), await serve()];
  console.log(`The CPU is throttled ${THROTTLE} times. In brackets are refreshes of a 60 Hz display.`);
  for (const scene of SCENES) {
    const { first, ...frame } = figures(await trace(browser, site, scene));
    const show = ([name, ms]) => `${name} ${ms.toFixed(1)} ms (${(ms / REFRESH_MS).toFixed(2)})`;
    const shown = Object.entries(frame).map(show).join("   ");
    console.log(`${scene.name.padEnd(22)} first frame ${first.toFixed(0)} ms   ${shown}`);
    if (frame.worst > STALL_REFRESHES * REFRESH_MS) process.exitCode = 1;
  }
  await browser.close();
}

main();
