// Serves the built site from a sub-path, and fails any test with a console error or a foreign request.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

const SITE = new URL("../../../target/web/site/", import.meta.url);
const PROGRAM = fileURLToPath(new URL("../../../target/debug/afterglow", import.meta.url));
const PATH = "/school/games/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".webmanifest": "application/json" };
const LIT = ["77,240,184", "255,156,133", "255,233,94", "134,204,255", "217,179,255", "255,189,102"];

export const FIXTURE = fileURLToPath(new URL("../../history/tests/fixtures/history-v1.jsonl", import.meta.url));
/** Simon on four squares. */
export const CODE = "856ZQ-1T876-DBWH3";
export { expect };

export const test = base.extend({
  // `release` stands in for a later build: it renames the hashed folder.
  site: async ({ context }, use) => {
    const site = { url: "", release: "app-", isDown: false };
    const server = createServer((request, response) => {
      if (site.isDown) return request.destroy();
      try {
        const name = request.url.slice(PATH.length).replace(site.release, "app-") || "index.html";
        const bytes = readFileSync(new URL(name, SITE));
        response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
        response.end(["index.html", "worker.js"].includes(name) ? String(bytes).replaceAll("app-", site.release) : bytes);
      } catch {
        response.writeHead(404).end();
      }
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.url = `http://127.0.0.1:${server.address().port}${PATH}`;
    const faults = [];
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => request.url().startsWith(site.url) || faults.push(request.url()));
    await use(site);
    server.closeAllConnections();
    server.close();
    expect(faults).toEqual([]);
  },
});

/** Runs the desktop program on this test's own data folder. */
export function desktop(...args) {
  const folder = test.info().outputPath("desktop");
  mkdirSync(folder, { recursive: true });
  return execFileSync(PROGRAM, args, { env: { AFTERGLOW_DATA_DIR: folder }, encoding: "utf8" });
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true }).or(page.getByRole("radio", { name, exact: true }));
}

export async function press(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function shown(page, text) {
  return expect(page.locator("#mirror").getByText(text, { exact: true })).toBeVisible();
}

export async function centre(page, name) {
  const box = await page.getByRole("button", { name }).boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Reads the next flashes from the canvas's pixels. Call `keepPixels` before the page loads. */
export function watchFlashes(page, count) {
  return page.evaluate(
    async ([count, LIT]) => {
      const canvas = document.querySelector("canvas");
      const pen = new OffscreenCanvas(canvas.width, 1).getContext("2d", { willReadFrequently: true });
      const boxes = [...document.querySelectorAll("button")].filter((b) => /^Square/.test(b.textContent)).map((b) => b.getBoundingClientRect());
      const lit = () => {
        pen.drawImage(canvas, 0, -Math.round((boxes[0].y + boxes[0].height / 4) * devicePixelRatio));
        const colour = (box) => pen.getImageData((box.x + box.width / 5) * devicePixelRatio, 0, 1, 1).data.slice(0, 3).join();
        return boxes.findIndex((box, square) => colour(box) === LIT[square]);
      };
      const until = async (holds) => {
        while (!holds()) await new Promise((resolve) => setTimeout(resolve, 20));
      };
      const squares = [];
      await until(() => lit() < 0);
      while (squares.length < count) {
        await until(() => lit() >= 0 && squares.push(lit() + 1));
        await until(() => lit() < 0);
      }
      return squares;
    },
    [count, LIT],
  );
}

/** WebGL discards a picture once it is shown, unless asked not to. */
export function keepPixels(page) {
  return page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return getContext.call(this, kind, { ...options, preserveDrawingBuffer: true });
    };
  });
}

/** Opens Simon and loses its first round by two misses. */
export async function loseSimon(page) {
  await press(page, "Simon", "3 squares", "Start");
  await shown(page, "Your turn");
  await page.mouse.click(5, 400, { clickCount: 2 });
  await expect(button(page, "Play again")).toBeVisible();
}

export async function exported(page, name = "Export history") {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return download.path();
}

export async function imported(page, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles(files);
}

export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
