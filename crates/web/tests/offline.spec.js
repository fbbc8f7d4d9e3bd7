// Loading: offline, during and after an upload, and where it can't be done.

import * as rig from "./rig.js";
import { nextRelease } from "./support/server.js";

const { test, expect, press, shown, button } = rig;

const named = (files, ending) => [...files.keys()].find((name) => name.endsWith(ending));
const cutOff = (ending) => (files) => files.set(named(files, ending), files.get(named(files, ending)).slice(0, 900));
const missing = (ending) => (files) => files.delete(named(files, ending));

/** The folder of the release that is running. */
function release(page) {
  return page.evaluate(() => document.querySelector("link[rel=modulepreload]").getAttribute("href").split("-")[0]).catch(() => null);
}

function keptReleases(page) {
  return page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop().split("-")[0])).catch(() => null);
}

async function visit(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
}

async function visitAndKeep(page, site) {
  await page.goto(site.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Waits until the browser has looked at the server's worker, and taken or refused it. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update().catch(() => undefined);
    while (registration.installing) await new Promise((resolve) => setTimeout(resolve, 50));
  });
}

test("after one visit it starts offline, in every language and from any link", async ({ page, site }) => {
  await visitAndKeep(page, site);
  site.isDown = true;
  for (const link of [`#${rig.CODE}`, `index.html?from=chat#${rig.CODE}`, `%23${rig.CODE}`]) {
    await visit(page, site.url + link);
    await shown(page, "Ready");
  }
  const loadedFonts = await page.evaluate(() => [...document.fonts].filter((font) => font.status === "loaded").map((font) => font.weight));
  expect(loadedFonts).toEqual(["normal", expect.stringMatching(/bold|700/)]);
  await press(page, "Menu", "Settings", "Português");
  await shown(page, "Som");
  expect(await page.evaluate(async () => (await document.fonts.load("1em Twemoji", "🦊")).length)).toBe(1);
});

test.describe("in German", () => {
  test.use({ locale: "de-AT", serviceWorkers: "block" });

  test("the menu needs no other language, and one that can't be fetched says so until it comes", async ({ page, site }) => {
    const whole = site.files;
    site.files = new Map([...whole].filter(([name]) => !name.includes("/words/") || name.endsWith("/de.txt")));
    site.isBrokenOnPurpose = true;
    await page.goto(site.url);
    await press(page, "Einstellungen", "Français");
    await shown(page, "Diese Sprache ist noch nicht geladen. Prüfe die Verbindung.");
    site.files = whole;
    await press(page, "Français");
    await shown(page, "Réglages");
  });

  test("the loading screen has the chosen theme and language", async ({ page, site }) => {
    await page.goto(site.url);
    await press(page, "Einstellungen", "Hell", "Español");
    await page.route("**/*.wasm.xz", () => undefined);
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByRole("status")).toHaveText("Cargando…");
    await expect(page.locator("html")).toHaveAttribute("lang", "es");
    await expect(page.locator("html")).toHaveCSS("background-color", "rgb(246, 243, 236)");
    await rig.expectAccessible(page);
  });
});

const UPLOADS = {
  "a cut-off game": cutOff(".wasm.xz"),
  "a missing script": missing("main.js"),
  "cut-off words of another language": cutOff("fr.txt"),
  "a cut-off page": cutOff("index.html"),
  "a cut-off worker": cutOff("worker.js"),
  "the old page beside the new worker": (files, before) => files.set("index.html", before.get("index.html")),
};
for (const [state, damage] of Object.entries(UPLOADS)) {
  test(`an upload with ${state} leaves the last good release, until the next is whole`, async ({ page, site }) => {
    const before = site.files;
    site.headers = { "Cache-Control": "max-age=600" };
    await visitAndKeep(page, site);
    Object.assign(site, { files: nextRelease(before), isBrokenOnPurpose: true });
    damage(site.files, before);
    await visit(page, site.url);
    await lookForRelease(page);
    site.isDown = true;
    await visit(page, site.url);
    await expect(button(page, "Simon")).toBeVisible();
    expect([await release(page), await keptReleases(page)]).toEqual(["app", ["app"]]);

    Object.assign(site, { files: nextRelease(before), isDown: false });
    await visit(page, site.url);
    await expect.poll(() => release(page)).toBe("next");
    await expect(button(page, "Simon")).toBeVisible();
    await expect.poll(() => keptReleases(page)).toEqual(["next"]);
  });
}

for (const [file, damage] of [["afterglow.wasm.xz", cutOff], ["afterglow.wasm.xz", missing], ["main.js", cutOff], ["main.js", missing], ["en.txt", cutOff]]) {
  test(`a first visit names ${file} if it is ${damage.name}, and the next one plays`, async ({ page, site }) => {
    const whole = new Map(site.files);
    Object.assign(site, { headers: { "Cache-Control": "max-age=31536000" }, isBrokenOnPurpose: true });
    damage(file)(site.files);
    await page.goto(site.url);
    await expect(page.getByRole("status")).toHaveText(`Afterglow could not be loaded. Check the connection, and reload the page. (${file})`);
    await page.waitForLoadState("networkidle");
    site.files = whole;
    await visit(page, site.url);
    await expect(button(page, "Simon")).toBeVisible();
  });
}

test("once something was pressed, each open page keeps every file of its release until its next visit", async ({ page, context, site }) => {
  await visitAndKeep(page, site);
  await lookForRelease(page);
  const other = await context.newPage();
  await other.goto(site.url);
  for (const tab of [other, page]) await press(tab, "Settings");
  const ownFiles = [...site.files.keys()].filter((name) => name.startsWith("app-"));
  site.files = nextRelease(site.files);
  const hasChanged = page.evaluate(() => new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve())));
  await lookForRelease(page);
  await hasChanged;
  await other.reload();
  await shown(other, "Sound");
  expect([await release(page), await release(other)]).toEqual(["app", "next"]);

  const statuses = await page.evaluate((names) => Promise.all(names.map(async (name) => (await fetch(name)).status)), ownFiles);
  expect(new Set(statuses)).toEqual(new Set([200]));
  await other.close();
  await press(page, "Back", "More games", "N-back", "Options", "Place and sound", "Start");
  await shown(page, "Watch");
  await press(page, "Menu", "Leave");
  await page.reload();
  expect(await release(page)).toBe("next");
  await expect.poll(() => keptReleases(page)).toEqual(["next"]);
});

test("a cache that something else has emptied is filled again", async ({ page, site }) => {
  await visitAndKeep(page, site);
  const kept = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().length);
  const count = await kept();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await visit(page, site.url);
  await expect.poll(kept).toBe(count);
});

test("a browser without WebAssembly is told so", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("status")).toContainText("WebAssembly is missing");
  await rig.expectAccessible(page);
});
