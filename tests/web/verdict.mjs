/* Behind `tools/proof-cost --browser`: opens a chunk in the editor in Chromium, and prints the seconds until each
 * speed has its verdict. */
/* eslint-env node, browser */
import fs from "fs";
import { serve } from "./host.mjs";
import { probe } from "./instrument.mjs";
import { PATIENCE_MS } from "./phone.mjs";
import { launch } from "./programs.mjs";

/* Runs in the page. The buttons of the speeds are named by their verdicts. */
function timeVerdicts() {
  let opened;
  return new Promise((resolve) => {
    setInterval(() => {
      if (document.body.dataset.screen !== "chunk") return;
      opened = opened || performance.now();
      if (!/^Checking\t/m.test(window.game.ccall("browser_buttons", "string")))
        resolve((performance.now() - opened) / 1000);
    }, 20);
  });
}

/* A draft's card has no label, and comes last. */
async function choose(page, label) {
  await page.waitForTimeout(1000); // for its page to settle
  const text = await page.evaluate(() => window.game.ccall("browser_buttons", "string"));
  const [, x, y] = text
    .split("\n")
    .map((line) => line.split("\t"))
    .findLast((fields) => fields[0] === label && fields[1]);
  await page.mouse.click(Number(x), Number(y));
}

async function main() {
  const [browser, site] = [await launch(), await serve()];
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  const files = { "/scurry/workshop/chunks/timed.chunk": fs.readFileSync(process.argv[2], "utf8") };
  await page.addInitScript(probe, { args: [], files });
  await page.goto(site.url);
  await page.waitForFunction(() => document.body.dataset.screen, null, { polling: 200, timeout: PATIENCE_MS });
  await choose(page, "Editor");
  await choose(page, "");
  const timed = page.evaluate(timeVerdicts);
  await choose(page, "Edit");
  console.log(await timed);
  await browser.close();
}

main();
