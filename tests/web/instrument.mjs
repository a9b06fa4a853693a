/* eslint-env browser */

/* Runs in the page before its own scripts. The page's clock then moves only when a test asks for frames, so no test
 * depends on how fast the machine is. `files` are written into the game's file system; null empties a folder. */
export function instrument({ args, files }) {
  if (!location.pathname.includes("/games/")) return;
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

  // All that the player was told: by the page, and in the game's notices.
  window.told = [];
  const { warn } = console;
  console.warn = (text) => (/^scurry: notice: /.test(text) ? window.told.push(text) : warn(text));
  new MutationObserver((changes) => {
    for (const { target, addedNodes } of changes)
      if (target.id === "messages") addedNodes.forEach((line) => window.told.push(line.textContent));
  }).observe(document, { childList: true, subtree: true });

  window.lines = [];
  window.scurryOptions = {
    arguments: ["--trace", "--verbose", ...args],
    print: (line) => window.lines.push((window.lastLine = line)),
    onLoaded(game) {
      window.game = game;
      for (const [name, text] of Object.entries(files)) {
        if (text !== null) game.FS.writeFile(name, text);
        else for (const file of game.FS.readdir(name).slice(2)) game.FS.unlink(`${name}/${file}`);
      }
    },
  };
}

/* Runs in the page, and keeps the loudest sample that the game has played. */
export function listen() {
  const { connect } = AudioNode.prototype;
  window.loudest = 0;
  AudioNode.prototype.connect = function (destination) {
    const analyser = connect.call(this, this.context.createAnalyser());
    const samples = new Float32Array(analyser.fftSize);
    setInterval(() => {
      analyser.getFloatTimeDomainData(samples);
      window.loudest = Math.max(window.loudest, ...samples);
    }, 20);
    return connect.call(this, destination);
  };
}

/* Runs in the page of a benchmark, on the real clock. An emulated GPU would be most of a frame, so none is painted. */
export function probe({ args, files }) {
  WebGLRenderingContext.prototype.drawArrays = () => {};
  new MutationObserver(() => {
    if (document.body && document.body.dataset.state === "ready") document.getElementById("go").click();
  }).observe(document, { attributes: true, subtree: true });
  window.scurryOptions = {
    arguments: args,
    onLoaded(game) {
      window.game = game;
      for (const [name, text] of Object.entries(files)) {
        game.FS.mkdirTree(name.replace(/[^/]*$/, ""));
        game.FS.writeFile(name, text);
      }
    },
  };
}
