/* A phone for the browser tests: a tab of Chromium with touch emulation, whose frames are drawn on request. */
/* eslint-env node, browser */
import assert from "assert";
import path from "path";
import { ROOT, servePortal } from "./host.mjs";
import { instrument } from "./instrument.mjs";

export const OUTPUT = path.join(ROOT, "build-web/test-output");
export const LANDSCAPE = { width: 844, height: 390 };
export const PATIENCE_MS = Number(process.env.PATIENCE_MS || 180000);

export async function until(done, what = done) {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await done())) {
    assert(Date.now() < deadline, `never came true: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

export class Phone {
  static async open(browser, site, options = {}) {
    const device = { viewport: LANDSCAPE, deviceScaleFactor: 1, hasTouch: true, isMobile: true };
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ ...device, permissions, serviceWorkers: "block", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    return new Phone(context, site, []).newTab();
  }

  constructor(context, site, faults) {
    Object.assign(this, { context, site, faults });
  }

  /* Somebody else's, which shares nothing with this one but the list of faults. */
  async newPhone() {
    const other = await Phone.open(this.context.browser(), this.site);
    other.page.on("pageerror", (error) => this.faults.push(error.stack || error));
    return other;
  }

  /* `view` is what holds the game: the page, or a frame of it. */
  async newTab() {
    const page = await this.context.newPage();
    const session = await this.context.newCDPSession(page);
    const tab = Object.assign(new Phone(this.context, this.site, this.faults), { page, session, view: page });
    tab.page.on("pageerror", (error) => this.faults.push(error.stack || error));
    const ours = (url) => url.includes(new URL(this.site.url).host) || url === tab.portalUrl || url.startsWith("blob:");
    tab.page.on("request", (request) => ours(request.url()) || this.faults.push(request.url()));
    return tab;
  }

  /* Gives the game more arguments and files, for this and all later visits. */
  async prepare(args = [], files = {}) {
    if (!this.prepared) await this.page.addInitScript(instrument, { args, files });
    this.prepared = true;
  }

  async visit(query = "", args = [], files = {}) {
    await this.prepare(args, files);
    await this.page.goto(this.site.url + query);
    await this.start();
  }

  /* Stops at the button that a linked run waits behind. */
  async visitCover(query) {
    await this.prepare();
    await this.page.goto(this.site.url + query);
    await this.waitFor(() => document.body.dataset.state === "ready");
  }

  async visitInFrame(attributes, query = "", address = "127.0.0.2") {
    const portal = await servePortal(this.site.url + query, attributes, address);
    await this.prepare();
    await this.page.goto((this.portalUrl = portal.url));
    portal.close();
    this.view = this.page.frames()[1];
    await this.start();
  }

  /* Waits for the page to load, and goes on to the game's first frames. */
  async start() {
    await this.waitFor(() => document.body.dataset.state !== "loading");
    if ((await this.dataset()).state === "ready") await this.press("#go");
    await this.waitFor(() => document.body.dataset.state !== "ready");
    assert.equal((await this.dataset()).state, "playing", await this.status());
    await this.frames(2);
  }

  waitFor(predicate, argument) {
    return until(() => this.view.evaluate(predicate, argument), predicate);
  }

  dataset() {
    return this.view.evaluate(() => ({ ...document.body.dataset }));
  }

  status() {
    return this.view.evaluate(() => document.getElementById("status").textContent);
  }

  /* All that the page and the game have told the player, a line for each. */
  told() {
    return this.view.evaluate(() => window.told.join("\n"));
  }

  frames(count, ms = 50) {
    return this.view.evaluate(([count, ms]) => Array.from({ length: count }, () => window.drawFrame(ms)), [count, ms]);
  }

  playUntil(done) {
    return until(async () => (await done()) || (await this.frames(1, 100), false), done);
  }

  playTo(screen) {
    return this.playUntil(async () => (await this.dataset()).screen === screen);
  }

  playUntilTold(pattern) {
    return this.playUntil(async () => pattern.test(await this.told()));
  }

  /* The ticks since the last call. */
  async trace() {
    return (await this.view.evaluate(() => window.lines.splice(0))).map((line) => JSON.parse(line));
  }

  lastTick() {
    return this.view.evaluate(() => JSON.parse(window.lastLine));
  }

  /* Once all that was saved is in the database. */
  saved() {
    return this.waitFor(() => document.body.dataset.saved === "true");
  }

  /* profile.ini, as {section: {key: value}}. */
  async profile() {
    const text = await this.view.evaluate(() => {
      const { FS } = window.game;
      const path = "/scurry/profile.ini";
      return FS.analyzePath(path).exists ? FS.readFile(path, { encoding: "utf8" }) : "";
    });
    const entries = (body) => Object.fromEntries([...body.matchAll(/^(\S+) = (.*)$/gm)].map((match) => match.slice(1)));
    const sections = [...text.matchAll(/^\[(\w+)\]([^[]*)/gm)].map(([, name, body]) => [name, entries(body)]);
    return { totals: {}, ...Object.fromEntries(sections) };
  }

  /* As when the player switches to another tab, or back. A headless tab is never truly hidden. */
  setHidden(hidden) {
    return this.view.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  }

  /* Chromium hands touches to the page with its own frames, so this waits until the page has had each. */
  async touch(type, points) {
    await this.view.evaluate((name) => {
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

  /* With a finger, or with the mouse where there is no touch screen. */
  async tap(x, y) {
    if (await this.view.evaluate(() => navigator.maxTouchPoints)) return this.stroke([[x, y]]);
    await this.page.mouse.click(x, y);
    await this.frames(2, 25);
  }

  /* A button of the page. */
  async press(selector) {
    const box = await this.view.evaluate((s) => document.querySelector(s).getBoundingClientRect().toJSON(), selector);
    assert(Math.min(box.width, box.height) >= 48, `${selector} is too small for a thumb`);
    const middle = [box.x + box.width / 2, box.y + box.height / 2];
    const touches = await this.view.evaluate(() => navigator.maxTouchPoints);
    await (touches ? this.page.touchscreen.tap(...middle) : this.page.mouse.click(...middle));
  }

  /* A button of the game, once its page has settled: by its label or the page that it opens, or else the preferred. */
  async choose(name) {
    await this.frames(15, 100);
    const text = await this.view.evaluate(() => window.game.ccall("browser_buttons", "string"));
    const buttons = text.split("\n").map((line) => line.split("\t"));
    const button = buttons.find((fields) => (name === undefined ? fields[3] === "1" : fields[0] === name));
    assert(button, `no button ${name} among\n${text}`);
    await this.tap(Number(button[1]), Number(button[2]));
  }

  async screenshot(name) {
    await this.view.evaluate(() => window.drawFrame(1, true));
    return this.page.screenshot({ path: path.join(OUTPUT, `${name}.png`) });
  }
}
