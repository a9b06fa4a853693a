/* Firefox and WebKit as the system ships them, each with a display, a sound server and a home of its own. Both give the
 * same few commands of WebDriver. All but loopback is sent to a proxy that refuses it. */
/* eslint-env node */
import { spawn } from "child_process";
import { once } from "events";
import fs from "fs";
import net from "net";
import os from "os";
import path from "path";
import { until } from "./phone.mjs";

async function listen() {
  const server = net.createServer((socket) => socket.destroy());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

class Desktop {
  constructor() {
    this.home = fs.mkdtempSync(path.join(os.tmpdir(), "scurry-browser-"));
    this.env = { PATH: process.env.PATH, HOME: this.home, XDG_RUNTIME_DIR: this.home, NO_AT_BRIDGE: "1" };
    this.env.DBUS_SESSION_BUS_ADDRESS = "disabled:";
    this.children = [];
    this.log = "";
  }

  async open() {
    this.proxy = await listen();
    const display = this.start("Xvfb", ["-displayfd", "1", "-screen", "0", "640x480x24", "-nolisten", "tcp"]);
    let number = "";
    display.stdout.on("data", (text) => (number += text));
    await this.until(() => number.endsWith("\n"));
    this.env.DISPLAY = `:${number.trim()}`;
    const socket = path.join(this.home, "sound");
    const modules = ["module-null-sink rate=48000", `module-native-protocol-unix auth-anonymous=1 socket=${socket}`];
    this.start("pulseaudio", ["-n", "--exit-idle-time=-1", ...modules.map((module) => `--load=${module}`)]);
    await this.until(() => fs.existsSync(socket));
    this.env.PULSE_SERVER = `unix:${socket}`;
  }

  start(command, args) {
    const child = spawn(command, args, { env: this.env, stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (this.log += text));
    child.ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    child.ended.then((cause) => (this.failure = new Error(`${command} ended: ${cause}\n${this.log}`)));
    this.children.push(child);
    return child;
  }

  /* It gives up as soon as a program has ended. */
  until(done) {
    return until(() => (this.failure ? Promise.reject(this.failure) : done()), done);
  }

  async close() {
    for (const child of this.children.reverse()) {
      child.kill();
      await child.ended;
    }
    this.proxy?.close();
    fs.rmSync(this.home, { recursive: true, force: true, maxRetries: 10 });
  }
}

/* Firefox's own form of WebDriver, which needs no driver: each message is JSON after its length and a colon. */
async function marionette(port) {
  const socket = net.connect(port, "127.0.0.1").setEncoding("latin1");
  const waiting = new Map();
  let text = "";
  socket.on("data", (more) => {
    text += more;
    for (let head; (head = /^(\d+):/.exec(text)) && text.length >= head[0].length + Number(head[1]); ) {
      const end = head[0].length + Number(head[1]);
      const message = JSON.parse(Buffer.from(text.slice(head[0].length, end), "latin1"));
      text = text.slice(end);
      const [, id, error, result] = Array.isArray(message) ? message : [];
      if (error) waiting.get(id).reject(new Error(`${error.error}: ${error.message}`));
      else waiting.get(id)?.resolve(result?.value);
    }
  });
  const gone = new Error("Firefox has gone");
  socket.on("error", () => {}).on("close", () => waiting.forEach(({ reject }) => reject(gone)));
  await once(socket, "data");
  return (name, parameters) =>
    new Promise((resolve, reject) => {
      const message = JSON.stringify([0, waiting.size, name, parameters]);
      waiting.set(waiting.size, { resolve, reject });
      if (socket.destroyed) reject(gone);
      else socket.write(`${Buffer.byteLength(message)}:${message}`);
    });
}

async function firefox(desktop) {
  const { port } = desktop.proxy.address();
  const preferences = {
    "marionette.port": 0,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "dom.ipc.processPrelaunch.enabled": false,
    "browser.newtabpage.enabled": false,
  };
  const lines = Object.entries(preferences).map(([key, value]) => `user_pref("${key}", ${JSON.stringify(value)});\n`);
  fs.writeFileSync(path.join(desktop.home, "user.js"), lines.join(""));
  desktop.start(process.env.FIREFOX || "firefox-esr", ["--marionette", "--no-remote", "--profile", desktop.home]);
  const portFile = path.join(desktop.home, "MarionetteActivePort");
  await desktop.until(() => fs.existsSync(portFile) && fs.statSync(portFile).size);
  const call = await marionette(Number(fs.readFileSync(portFile)));
  await call("WebDriver:NewSession", {});
  return {
    send: (command, parameters = {}) => call(`WebDriver:${command}`, parameters),
    quit: () => call("Marionette:Quit", {}),
  };
}

const ROUTES = {
  ExecuteScript: ["POST", "execute/sync"],
  Navigate: ["POST", "url"],
  PerformActions: ["POST", "actions"],
  Refresh: ["POST", "refresh"],
  SetTimeouts: ["POST", "timeouts"],
  TakeScreenshot: ["GET", "screenshot"],
};

const SILENCE_MS = 60000;
const MOST_STARTS = 3;
class Silence extends Error {}

async function webkit(desktop) {
  const spare = await listen();
  const { port } = spare.address();
  await once(spare.close(), "close");
  /* WebKitGTK 2.50's interpreter of WebAssembly can crash the tab as a call returns, so all is compiled. */
  desktop.env.JSC_useWasmIPInt = "false";
  desktop.start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"]);
  const call = async (method, route, parameters) => {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const signal = AbortSignal.timeout(SILENCE_MS);
    const response = await fetch(`http://127.0.0.1:${port}/${route}`, { method, body, signal }).catch((error) => {
      throw signal.aborted ? new Silence(`WebKit's driver did not answer ${route}`) : error;
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${value.error}: ${value.message}`);
    return value;
  };
  await desktop.until(() => call("GET", "status").catch(() => false));
  const refuser = `127.0.0.1:${desktop.proxy.address().port}`;
  const proxy = { proxyType: "manual", httpProxy: refuser, sslProxy: refuser, noProxy: ["127.0.0.1"] };
  const { sessionId } = await call("POST", "session", { capabilities: { alwaysMatch: { proxy } } });
  return {
    send: (command, parameters = {}) =>
      call(ROUTES[command][0], `session/${sessionId}/${ROUTES[command][1]}`, parameters),
    quit: () => call("DELETE", `session/${sessionId}`),
  };
}

export const ENGINES = { Firefox: firefox, WebKit: webkit };

async function withOneBrowser(engine, body) {
  const desktop = new Desktop();
  let browser;
  try {
    await desktop.open();
    browser = await ENGINES[engine](desktop);
    await body(browser.send);
  } catch (error) {
    console.error(desktop.log);
    throw error;
  } finally {
    await browser?.quit().catch(() => {});
    await desktop.close();
  }
}

/* Calls `body` with send(command, parameters), and leaves nothing running. WebKit's driver now and then leaves a call
 * unanswered. For that alone, it is said and all begins again. */
export async function withBrowser(engine, body) {
  for (let start = 1; ; start++) {
    try {
      return await withOneBrowser(engine, body);
    } catch (error) {
      if (!(error instanceof Silence) || start === MOST_STARTS) throw error;
      console.error(`${error.message}; starting it again`);
    }
  }
}
