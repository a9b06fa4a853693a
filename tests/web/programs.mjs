/* The programs that the browser tests and the benchmark run: the native game, and Chromium. */
/* eslint-env node */
import { execFileSync } from "child_process";
import path from "path";
import { chromium } from "playwright-core";
import { ROOT } from "./host.mjs";
import { PATIENCE_MS } from "./phone.mjs";

export const native = (...args) =>
  execFileSync(path.join(ROOT, "build/scurry"), args, { maxBuffer: 1 << 26 })
    .toString()
    .trim();

export function launch() {
  const executablePath = process.env.CHROMIUM || execFileSync("sh", ["-c", "command -v chromium"]).toString().trim();
  const localOnly = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE 127.0.0.2";
  const args = ["--enable-unsafe-swiftshader", "--disable-quic", localOnly];
  const ignoreDefaultArgs = ["--disable-back-forward-cache"];
  return chromium.launch({ executablePath, args, ignoreDefaultArgs, timeout: PATIENCE_MS });
}
