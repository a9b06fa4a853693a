/* A phone for the browser tests: Chromium with touch emulation, and the built site served on localhost. The page's
 * clock moves only when a test asks for frames, so no test depends on how fast the machine is. */
/* eslint-env node, browser */
import assert from "assert";
import { execFileSync } from "child_process";
import fs from "fs";
import http from "http";
import path from "path";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(path.dirname(process.argv[1]), "../..");
export const SITE = path.join(ROOT, "build-web/site");
export const OUTPUT = path.join(ROOT, "build-web/test-output");
export const LANDSCAPE = { width: 844, height: 390 };

const PATIENCE_MS = 180000;
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

/* Serves the site from a subfolder, as most hosts will. A test may replace `site.read`. */
export async function serve() {
  const site = { requests: [], read: (name) => fs.readFileSync(path.join(SITE, name)) };
  const server = http.createServer(async (request, response) => {
    const name = decodeURIComponent(new URL(request.url, site.url).pathname).replace("/games/", "") || "index.html";
    site.requests.push(name);
    try {
      const bytes = await site.read(name);
      response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] || "", "Cache-Control": "no-store" });
      response.end(bytes);
    } catch (absent) {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.unref().listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch() {
  const executablePath = process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const localOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";
  const args = ["--enable-unsafe-swiftshader", "--disable-quic", localOnly];
  return chromium.launch({ executablePath, args, timeout: PATIENCE_MS });
}

/* Runs in the page before its own scripts. */
function instrument({ args, files }) {
  let now = 1000;
  let waiting = [];
  performance.now = () => now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);

  // With no GPU a frame is dear, so only those that are looked at reach the screen.
  let painting = false;
  const { drawArrays } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.drawArrays = function (...parts) {
    if (painting || this.getParameter(this.FRAMEBUFFER_BINDING)) drawArrays.apply(this, parts);
  };

  window.drawFrame = (ms, paint = false) => {
    const due = waiting;
    painting = paint;
    waiting = [];
    now += ms;
    due.forEach((callback) => callback(now));
  };
  window.lines = [];
  window.scurryOptions = {
    arguments: args,
    print: (line) => window.lines.push(line),
    onLoaded(game) {
      window.game = game;
      for (const [name, text] of Object.entries(files)) game.FS.writeFile(name, text);
    },
  };
}

export class Phone {
  static async open(browser, site, options = {}) {
    const device = { viewport: LANDSCAPE, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
    const context = await browser.newContext({ ...device, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    return new Phone(context, site).newTab();
  }

  constructor(context, site) {
    Object.assign(this, { context, site, faults: [] });
  }

  async newTab() {
    const tab = new Phone(this.context, this.site);
    tab.faults = this.faults;
    tab.page = await this.context.newPage();
    tab.session = await this.context.newCDPSession(tab.page);
    tab.page.on("pageerror", (error) => this.faults.push(error.stack || error));
    const { host } = new URL(this.site.url);
    tab.page.on("request", (request) => request.url().includes(host) || this.faults.push(request.url()));
    return tab;
  }

  /* Loads the page, with more arguments and files for the game, and goes on to its first frames. */
  async visit(query = "", args = [], files = {}) {
    if (!this.instrumented) await this.page.addInitScript(instrument, { args: ["--trace", ...args], files });
    this.instrumented = true;
    await this.page.goto(this.site.url + query);
    await this.waitFor(() => document.body.dataset.state !== "loading");
    if ((await this.dataset()).state === "ready") await this.press("#go");
    await this.waitFor(() => document.body.dataset.state !== "ready");
    assert.equal((await this.dataset()).state, "playing", await this.page.textContent("#status"));
    await this.frames(2);
  }

  async waitFor(predicate, argument) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await this.page.evaluate(predicate, argument))) {
      assert(Date.now() < deadline, `never came true: ${predicate}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }

  dataset() {
    return this.page.evaluate(() => ({ ...document.body.dataset }));
  }

  async frames(count, ms = 50) {
    for (let i = 0; i < count; i++) await this.page.evaluate((ms) => window.drawFrame(ms), ms);
  }

  /* Draws frames until `done` holds, for at most two minutes of the game's time. */
  async playUntil(done) {
    for (let frame = 0; !(await done()); frame++) {
      assert(frame < 1200, `never came true: ${done}`);
      await this.frames(1, 100);
    }
  }

  playTo(screen) {
    return this.playUntil(async () => (await this.dataset()).screen === screen);
  }

  /* The ticks since the last call. */
  async trace() {
    return (await this.page.evaluate(() => window.lines.splice(0))).map((line) => JSON.parse(line));
  }

  /* Chromium hands touches to the page with its own frames, so this waits until the page has had each. */
  async touch(type, points) {
    await this.page.evaluate((name) => {
      window.touched = false;
      addEventListener(name, () => (window.touched = true), { once: true, capture: true });
    }, type.toLowerCase());
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
    await this.waitFor(() => window.touched);
  }

  /* Puts a finger down and moves it, with a frame for each point. */
  async drag(points, ms) {
    for (const [index, point] of points.entries()) {
      await this.touch(index ? "touchMove" : "touchStart", [point]);
      await this.frames(1, ms);
    }
  }

  async stroke(points, ms = 25) {
    await this.drag(points, ms);
    await this.touch("touchEnd", []);
    await this.frames(1, ms);
  }

  async press(selector) {
    const box = await this.page.locator(selector).boundingBox();
    assert(Math.min(box.width, box.height) >= 48, `${selector} is too small for a thumb`);
    await this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }

  /* Taps a point of the game's 640 by 360 page, which is centred in the window. */
  tap(x, y) {
    const scale = LANDSCAPE.height / 360;
    return this.stroke([[LANDSCAPE.width / 2 + (x - 320) * scale, y * scale]]);
  }

  async screenshot(name) {
    await this.page.evaluate(() => window.drawFrame(1, true));
    await this.page.screenshot({ path: path.join(OUTPUT, `${name}.png`) });
  }
}
