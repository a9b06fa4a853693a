/* What every file of browser tests starts from. They need `tools/web --build-only` and build/scurry, and leave
 * screenshots in build-web/test-output. */
/* eslint-env node */
import assert from "assert/strict";
import { execFileSync } from "child_process";
import fs from "fs";
import path from "path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { ROOT, serve } from "./host.mjs";
import { OUTPUT, PATIENCE_MS, Phone } from "./phone.mjs";

export const DESK = { hasTouch: false, isMobile: false };
export const GROUND = "#".repeat(200);

export const native = (...args) =>
  execFileSync(path.join(ROOT, "build/scurry"), args, { maxBuffer: 1 << 26 })
    .toString()
    .trim();

/* The points of a straight stroke. */
export const line = (x, y, dx, dy) => [0, 1, 2, 3, 4].map((i) => [x + (dx * i) / 4, y + (dy * i) / 4]);

function launch() {
  const executablePath = process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const localOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2";
  const args = ["--enable-unsafe-swiftshader", "--disable-quic", localOnly];
  const ignoreDefaultArgs = ["--disable-back-forward-cache"];
  return chromium.launch({ executablePath, args, ignoreDefaultArgs, timeout: PATIENCE_MS });
}

let browser;
after(async () => browser && (await browser).close());
fs.mkdirSync(OUTPUT, { recursive: true });

/* No test may see an uncaught error, or a request to another site. `options` are those of Playwright's context. */
export function onPhone(name, body, options) {
  test(name, async () => {
    browser = browser || launch();
    const site = await serve();
    const phone = await Phone.open(await browser, site, options);
    try {
      await body(phone, site);
      assert.deepEqual(phone.faults, []);
    } finally {
      await phone.context.close();
      site.close();
    }
  });
}
