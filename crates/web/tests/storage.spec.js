import { readFileSync, writeFileSync } from "node:fs";
import * as rig from "./rig.js";

const { test, expect, press, shown, button } = rig;

test("history and settings survive a reload, and two tabs lose nothing", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(site.url);
  for (const tab of [page, other]) await rig.loseSimon(tab);
  await other.close();
  await press(page, "Menu", "Settings", "Français");
  await page.reload();
  await press(page, "Progrès");
  await shown(page, "2 parties");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("desktop export, browser import and browser export give equal bytes", async ({ page, site }) => {
  const [file, cut] = ["desktop.jsonl", "cut.jsonl"].map((name) => test.info().outputPath(name));
  rig.desktop("import", rig.FIXTURE);
  rig.desktop("export", "--format", "jsonl", "--output", file);
  const text = readFileSync(file, "utf8");
  const count = text.split("\n").length - 1;
  writeFileSync(cut, text.slice(0, -9));
  await page.goto(site.url);
  await press(page, "Progress", "Files");
  await rig.imported(page, [cut, file]);
  await expect(page.locator("#mirror")).toContainText(`cut.jsonl: line ${count}: The line is cut off.`);
  await shown(page, `desktop.jsonl: ${count} new games, 0 already here.`);
  await rig.imported(page, file);
  await shown(page, `desktop.jsonl: 0 new games, ${count} already here.`);
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(text);
  expect(readFileSync(await rig.exported(page, "Export CSV"), "utf8")).toBe(rig.desktop("export", "--format", "csv"));
});

test("version 1 of the browser's database opens whole, also after an upgrade that was cut short", async ({ page, site }) => {
  const stores = JSON.parse(readFileSync(new URL("fixtures/indexeddb-v1.json", import.meta.url)));
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(async (stores) => {
    const request = indexedDB.open("afterglow", 1);
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        if (name === "games") store.createIndex("player", "player");
        for (const [key, value] of Object.entries(rows)) store.put(value, key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
    // An upgrade that is cut short, as by a closed tab, must leave version 1 as it was.
    const upgrade = indexedDB.open("afterglow", 2);
    upgrade.onupgradeneeded = () => upgrade.transaction.abort();
    await new Promise((resolve) => (upgrade.onerror = resolve));
  }, stores);
  await page.goto(site.url);
  await press(page, "Progress", "Files");
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(readFileSync(rig.FIXTURE, "utf8"));
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "afterglow", version: 2 }]);
});

test("refused storage is explained, and play goes on", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  });
  await page.goto(site.url);
  await expect(page.locator("#mirror")).toContainText("The browser refused storage.");
  await rig.loseSimon(page);
  await shown(page, "Game over");
});

test("it starts offline, and a new release replaces the cached one", async ({ page, site }) => {
  const caches = () => page.evaluate(() => window.caches.keys()).catch(() => []);
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.isDown = true;
  await page.goto("about:blank");
  await page.goto(`${site.url}#${rig.CODE}`);
  await shown(page, "Ready");

  Object.assign(site, { isDown: false, release: "next-" });
  // The browser decides when it looks for a new worker, so it may take another visit.
  await expect(async () => {
    await page.goto(site.url);
    await expect(page.locator("script")).toHaveAttribute("src", /^next-/, { timeout: 8000 });
  }).toPass({ timeout: 90_000 });
  await expect.poll(caches).toEqual([expect.stringContaining("next-")]);
  await expect(button(page, "Simon")).toBeVisible();
});

for (const [missing, remove] of [
  ["WebAssembly", () => delete window.WebAssembly],
  ["WebGL", () => (HTMLCanvasElement.prototype.getContext = () => null)],
]) {
  test(`a browser without ${missing} is told so`, async ({ page, site }) => {
    await page.addInitScript(remove);
    await page.goto(site.url);
    await expect(page.getByRole("status")).toContainText(`${missing} is missing`);
    await rig.expectAccessible(page);
  });
}
