/* Servers on loopback for the browser tests: the built site, and a portal that shows it in a frame. */
/* eslint-env node */
import fs from "fs";
import http from "http";
import path from "path";

export const ROOT = path.resolve(path.dirname(process.argv[1]), "../..");
export const SITE = path.join(ROOT, "build-web/site");
export const VERSION = fs.readdirSync(SITE).find((name) => !name.includes("."));

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
};

async function listen(address, answer) {
  const server = http.createServer(answer);
  await new Promise((resolve) => server.unref().listen(0, address, resolve));
  return { url: `http://${address}:${server.address().port}/`, close: () => server.close().closeAllConnections() };
}

/* Serves the site from a subfolder, as most hosts will. A test may replace `site.read`, which is given the response
 * too, and may set `site.redirects` to have index.html sent on to the folder. */
export async function serve() {
  const site = await listen("127.0.0.1", async (request, response) => {
    const url = new URL(request.url, site.url);
    const asked = decodeURIComponent(url.pathname).replace("/games/", "");
    const name = asked || "index.html";
    site.requests.push(name);
    if (site.redirects && asked === "index.html") return response.writeHead(308, { Location: `./${url.search}` }).end();
    try {
      const bytes = await site.read(name, response);
      response.writeHead(200, { "Content-Type": TYPES[path.extname(name)] || "", "Cache-Control": "no-cache" });
      response.end(bytes);
    } catch (absent) {
      if (!response.headersSent) response.writeHead(404).end();
    }
  });
  site.url += "games/";
  return Object.assign(site, { requests: [], read: (name) => fs.readFileSync(path.join(SITE, name)) });
}

/* Another origin, whose page has the focus in a field of its own, under a frame with these attributes. At 127.0.0.2 it
 * is another site too, and a private window such as the tests' then denies the frame all storage. */
export function servePortal(source, attributes, address) {
  const page = `<!DOCTYPE html><meta name="viewport" content="width=device-width, initial-scale=1">
    <link rel="icon" href="data:,"><input autofocus>
    <iframe src="${source}" ${attributes} style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0">
    </iframe>`;
  return listen(address, (request, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(page));
}
