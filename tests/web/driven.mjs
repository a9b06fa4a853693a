/* A Phone in a browser that WebDriver drives, with a mouse and a keyboard. */
/* eslint-env node, browser */
import fs from "fs";
import { instrument, listen } from "./instrument.mjs";
import { PATIENCE_MS, Phone } from "./phone.mjs";

export const KEYS = { up: "\uE013", control: "\uE009" };

/* Runs in the page. Faults outlast a reload. */
function watch() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults || ""}${fault}\n`);
  addEventListener("error", (event) => note(event.message));
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(event.blockedURI));
}

/* WebDriver cannot run a script before the page's own, so the server adds it. */
function addScript(site, source) {
  const { read } = site;
  site.read = (name) => {
    if (name === "first.js") return source;
    if (name !== "index.html") return read(name);
    return String(read(name)).replace("<script", '<script src="first.js"></script>$&');
  };
}

export class Driven extends Phone {
  static async open(send, site) {
    addScript(site, `(${watch})(); (${instrument})({ args: [], files: {} }); (${listen})();`);
    await send("SetTimeouts", { script: PATIENCE_MS, pageLoad: PATIENCE_MS });
    const act = (source) => send("PerformActions", { actions: [{ id: source.type, ...source }] });
    const page = {
      goto: (url) => send("Navigate", { url }),
      evaluate: (code, argument = null) =>
        send("ExecuteScript", { script: `return (${code})(arguments[0]);`, args: [argument] }),
      mouse: {
        click(x, y) {
          const move = { type: "pointerMove", x: Math.round(x), y: Math.round(y) };
          const actions = [move, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
          return act({ type: "pointer", actions });
        },
      },
      async screenshot({ path }) {
        const picture = Buffer.from(await send("TakeScreenshot"), "base64");
        fs.writeFileSync(path, picture);
        return picture;
      },
    };
    return Object.assign(new Driven(null, site), { page, view: page, send, act, prepared: true });
  }

  async reload() {
    await this.send("Refresh");
    await this.start();
  }

  /* Presses the keys together, and waits until the page has seen the last let go. */
  async keys(...values) {
    await this.view.evaluate(() => {
      window.keysUp = 0;
      window.onkeyup = () => void window.keysUp++;
    });
    const each = (type) => values.map((value) => ({ type, value }));
    await this.act({ type: "key", actions: [...each("keyDown"), ...each("keyUp").reverse()] });
    await this.waitFor((count) => window.keysUp >= count, values.length);
  }

  /* Many frames to a call, since a call costs more here than a frame does. A game that has stopped says why. */
  playWhile(condition, argument) {
    const play = `(argument) => {
      for (let i = 0; i < 60 && (${condition})(argument); i++) window.drawFrame(100);
      if (document.body.dataset.state === "failed") throw new Error(document.getElementById("status").textContent);
      return !(${condition})(argument);
    }`;
    return this.waitFor(play, argument);
  }

  playTo(screen) {
    return this.playWhile((screen) => document.body.dataset.screen !== screen, screen);
  }

  playToTick(tick) {
    return this.playWhile((tick) => !(JSON.parse(window.lastLine || "{}").tick >= tick), tick);
  }

  faultsSeen() {
    return this.view.evaluate(() => sessionStorage.faults || "");
  }
}
