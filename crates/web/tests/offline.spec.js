// Loading: offline, after a new release, and where it can't be done.

import * as rig from "./rig.js";

const { test, expect, shown, button } = rig;

test("it starts offline, and a new release replaces the cached one", async ({ page, site }) => {
  const caches = () => page.evaluate(() => window.caches.keys()).catch(() => []);
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.isDown = true;
  await page.goto("about:blank");
  await page.goto(`${site.url}#${rig.CODE}`);
  await shown(page, "Ready");
  const loadedFonts = await page.evaluate(() => [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.weight));
  expect(loadedFonts).toEqual(["normal", "bold"]);
  await rig.press(page, "Menu", "Settings", "Português");
  await shown(page, "Som");
  await rig.press(page, "English");

  Object.assign(site, { isDown: false, release: "next-" });
  // The browser decides when it looks for a new worker, so it may take another visit.
  await expect(async () => {
    await page.goto(site.url);
    await expect(page.locator("script")).toHaveAttribute("src", /^next-/, { timeout: 8000 });
  }).toPass({ timeout: 90_000 });
  await expect.poll(caches).toEqual([expect.stringContaining("next-")]);
  await expect(button(page, "Simon")).toBeVisible();
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("status")).toContainText("WebAssembly is missing");
  await rig.expectAccessible(page);
});
