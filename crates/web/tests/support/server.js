// Serves the built site on loopback, from a sub-path.

import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";

const SITE = new URL("../../../../target/web/site/", import.meta.url);
const PATH = "/school/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".woff2": "font/woff2",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".webmanifest": "application/json",
};

/** Setting the site's `release` stands in for a later build: it renames the hashed folder. */
export async function serve() {
  const site = { url: "", folder: SITE, release: "app-", isDown: false };
  const server = createServer((request, response) => {
    if (site.isDown) return request.destroy();
    try {
      const name = request.url.slice(PATH.length).replace(site.release, "app-") || "index.html";
      const bytes = readFileSync(new URL(name, site.folder));
      response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      response.end(["index.html", "worker.js"].includes(name) ? String(bytes).replaceAll("app-", site.release) : bytes);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
