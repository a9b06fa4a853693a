/* What every file of browser tests starts from. They need `tools/web --build-only` and build/scurry, and leave
 * screenshots in build-web/test-output. */
/* eslint-env node */
import assert from "assert/strict";
import fs from "fs";
import { after, test } from "node:test";
import { serve } from "./host.mjs";
import { OUTPUT, Phone } from "./phone.mjs";
import { launch } from "./programs.mjs";

export { native } from "./programs.mjs";
export const DESK = { hasTouch: false, isMobile: false };
export const GROUND = "#".repeat(200);

/* The points of a straight stroke. */
export const line = (x, y, dx, dy) => [0, 1, 2, 3, 4].map((i) => [x + (dx * i) / 4, y + (dy * i) / 4]);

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
