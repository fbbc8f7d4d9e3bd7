// Serves the built site on loopback, from a sub-path, as GitHub Pages would.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = fileURLToPath(new URL("../../../../target/web/site/", import.meta.url));
const PATH = "/school/games/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".png": "image/png",
  ".wav": "audio/wav",
  ".woff2": "font/woff2",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
  ".xz": "application/x-xz",
  ".webmanifest": "application/json",
};

/** A site's files, by name. */
export function readSite(folder = SITE) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** Stands in for a later build: the folder `app-…` is called `next-…`, and the hashes follow. */
export function nextRelease(files) {
  const hash = (text) => createHash("sha256").update(text).digest("base64");
  const renamed = (text) => text.replace(/app-(?=[0-9a-f]{12})/g, "next-");
  const [page, worker] = ["index.html", "worker.js"].map((name) => String(files.get(name)));
  const loader = page.split(/<\/?script>/).find((script) => script.includes("const RELEASE"));
  const style = page.split(/<\/?style>/)[1];
  const nextPage = [loader, style].reduce((text, inline) => text.replace(hash(inline), hash(renamed(inline))), renamed(page));
  const next = new Map([...files].map(([name, bytes]) => [renamed(name), bytes]));
  return next.set("index.html", nextPage).set("worker.js", renamed(worker).replace(hash(page), hash(nextPage)));
}

/** A test may change the site's `files`, `headers` and `isDown`. `asked` lists what was requested. */
export async function serve(files = readSite()) {
  const site = { url: "", files, headers: {}, isDown: false, asked: [] };
  const server = createServer((request, response) => {
    if (site.isDown) return request.destroy();
    const asked = request.url.split("?")[0].slice(PATH.length) || "index.html";
    const name = site.files.has(asked) ? asked : "404.html";
    site.asked.push(asked);
    response.writeHead(name === asked ? 200 : 404, { "Content-Type": TYPES[extname(name)], ...site.headers });
    response.end(site.files.get(name));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}
