// What the tests in Chromium share. A console error or a foreign request fails any of them,
// unless the test has set the site's `isBrokenOnPurpose`, or its `embedder` to a page that frames it.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { centre, deliberately, press } from "./support/players.js";
import { serve } from "./support/server.js";

const PROGRAM = fileURLToPath(new URL("../../../target/debug/afterglow", import.meta.url));

export const FIXTURE = fileURLToPath(new URL("../../history/tests/fixtures/history-v1.jsonl", import.meta.url));
/** A JPEG whose quarters are red, green, blue and white, and whose Exif says that it lies on its side. */
export const PICTURE = fileURLToPath(new URL("../../../tests/fixtures/sideways.jpg", import.meta.url));
/** Simon on four squares. It is no day's daily challenge, which would be asked for no name. */
export const CODE = "85772-WV7DQ-NV5JD";
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export { centre, expect, press };

export const test = base.extend({
  site: async ({ context }, use) => {
    const site = await serve();
    const faults = [];
    const isOwn = (url) => url.startsWith(site.url) || url.startsWith(`blob:${new URL(site.url).origin}/`);
    context.on("console", (message) => message.type() === "error" && !site.isBrokenOnPurpose && faults.push(message.text()));
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => isOwn(request.url()) || request.url() === site.embedder || faults.push(request.url()));
    await use(site);
    site.close();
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

export function shown(page, text) {
  return expect(page.locator("#screen").getByText(text, { exact: true }).first()).toBeVisible();
}

/** Like `press`, with a finger. */
export async function tap(page, ...names) {
  for (const name of names) await deliberately(page, name, (x, y) => page.touchscreen.tap(x, y));
}

/** Like `press`, as a screen reader does it: with no pointer. */
export async function activate(page, ...names) {
  for (const name of names) {
    await page.getByRole("button", { name: new RegExp(`^${name}($|[,:])`) }).dispatchEvent("click");
  }
}

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** Opens Simon and loses its first round by two misses. */
export async function loseSimon(page) {
  await press(page, "Simon", "3 squares", "Start");
  await shown(page, "Your turn");
  await page.mouse.click(5, 400, { clickCount: 2 });
  await expect(button(page, "Play again")).toBeVisible();
}

// These two go by key, since the store's replies can move the button from under a pointer.
export async function exported(page, name = "Export a backup") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).press("Enter")]);
  return download.path();
}

export async function imported(page, files, name = "Import") {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, name).press("Enter")]);
  await chooser.setFiles(files);
}

/** A headless browser never hides a tab by itself. */
export function setHidden(page, value) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
}

/** The pixels that the screen shows in this box, as rows of `r, g, b`. */
export async function pixels(page, clip) {
  const png = await page.screenshot({ clip, scale: "css" });
  return page.evaluate(async (bytes) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    pen.drawImage(picture, 0, 0);
    const { data, width, height } = pen.getImageData(0, 0, picture.width, picture.height);
    const at = (x, y) => data.slice(4 * (y * width + x), 4 * (y * width + x) + 3).join(", ");
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => at(x, y)));
  }, [...png]);
}

export async function pixel(page, x, y) {
  return (await pixels(page, { x, y, width: 1, height: 1 }))[0][0];
}

export async function expectAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"], elementRef: true });
    // An entry's or a tile's label is its first line. axe takes a detail or a key's letter for part of it.
    const isNamedByTitle = (one) => one.ariaLabel.includes(one.querySelector(".name, .tile text")?.textContent);
    const isFault = (id, node) => id !== "label-content-name-mismatch" || !isNamedByTitle(node.element);
    return violations.flatMap(({ id, nodes }) => nodes.filter((node) => isFault(id, node)).map((node) => `${id}: ${node.html}`));
  });
  expect.soft(faults).toEqual([]);
}
