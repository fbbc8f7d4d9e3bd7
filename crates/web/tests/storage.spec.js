import { readFileSync, writeFileSync } from "node:fs";
import * as rig from "./rig.js";

const { test, expect, press, shown } = rig;
const BACKUP = rig.FIXTURE.replace("history-v1", "backup-v2");
/** A fixture's lines as an export writes them, which is always as format 2. */
const asExported = (file) => readFileSync(file, "utf8").replaceAll('{"format":1,', '{"format":2,');
const BACKUP_LINES = asExported(BACKUP).trimEnd().split("\n").map((line) => JSON.parse(line));

test("history and settings survive a reload, and two tabs lose nothing", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(site.url);
  for (const tab of [page, other]) await rig.loseSimon(tab);
  await other.close();
  await press(page, "Menu", "Settings", "Français");
  await page.reload();
  await press(page, "Retour", "Progrès", "Simon");
  await shown(page, "2 parties");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("damaged settings are set aside, and no game is lost", async ({ page, site }) => {
  await page.goto(site.url);
  await rig.loseSimon(page);
  await page.evaluate(() => localStorage.setItem("afterglow-settings", '{"version": 1, "vol'));
  await page.goto("about:blank");
  await page.goto(site.url);
  await shown(page, "The settings were damaged, so the usual ones are used. Your games are not affected.");
  expect(await page.evaluate(() => localStorage.getItem("afterglow-settings-damaged"))).toBe('{"version": 1, "vol');
  await press(page, "Dismiss", "Settings", "Français");
  await page.reload();
  await press(page, "Retour", "Progrès", "Simon");
  await shown(page, "1 partie");
});

test("two tabs take up each other's settings", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(site.url);
    await press(tab, "Settings");
  }
  await press(other, "Français");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await press(page, "English");
  await expect(other.locator("html")).toHaveAttribute("lang", "en");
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
  await expect(page.locator("#screen")).toContainText(`cut.jsonl: line ${count}: The line is cut off.`);
  await shown(page, `desktop.jsonl: ${count} new games, 0 already here.`);
  await rig.imported(page, file);
  await shown(page, `desktop.jsonl: 0 new games, ${count} already here.`);
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(text);
  expect(readFileSync(await rig.exported(page, "Export CSV"), "utf8")).toBe(rig.desktop("export", "--format", "csv"));
});

/** Opens the site on a database of this version, after an upgrade that was cut short, as by a closed tab. */
async function openFixture(page, site, version, name = "indexeddb") {
  const stores = JSON.parse(readFileSync(new URL(`fixtures/${name}-v${version}.json`, import.meta.url)));
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(async ([stores, version]) => {
    const request = indexedDB.open("afterglow", version);
    request.onupgradeneeded = () => {
      for (const [name, rows] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name);
        if (name === "games") store.createIndex("player", "player");
        // JSON has no bytes, so a fixture has its photos in Base64.
        const stored = (value) => (name === "photos" ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)) : value);
        for (const [key, value] of Array.isArray(rows) ? rows : Object.entries(rows)) store.put(stored(value), key);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
    request.result.close();
    const upgrade = indexedDB.open("afterglow", version + 1);
    upgrade.onupgradeneeded = () => upgrade.transaction.abort();
    await new Promise((resolve) => (upgrade.onerror = resolve));
  }, [stores, version]);
  await page.goto(site.url);
}

test("version 1 of the browser's database opens whole", async ({ page, site }) => {
  await openFixture(page, site, 1);
  await press(page, "Progress", "Files");
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(asExported(rig.FIXTURE));
  expect(await page.evaluate(() => indexedDB.databases())).toEqual([{ name: "afterglow", version: 4 }]);
});

test("in version 2, whoever was listed apart stays so, and can be made the device's own", async ({ page, site, context }) => {
  await openFixture(page, site, 2);
  await press(page, "Progress", "Files");
  expect(await exportedGames(page)).toEqual(BACKUP_LINES.filter((line) => line.game));
  const other = await context.newPage();
  await other.goto(site.url);
  await press(other, "Player");
  await shown(other, "From rankings and turns");
  await press(page, "Back", "Player", "李明", "Plays on this device");
  await other.bringToFront();
  await expect(other.getByRole("radio", { name: "李明, 1 game" })).toBeVisible();
});

test("version 3's decks keep their bests when corrected, and two tabs' changes to one deck merge", async ({ page, site, context }) => {
  await openFixture(page, site, 3, "indexeddb-decks");
  const other = await context.newPage();
  await other.goto(site.url);
  await press(other, "Your cards", "Mixed", "More", "Title and languages");
  await other.getByRole("textbox", { name: "Title" }).fill("Medley");
  await page.bringToFront();
  await press(page, "Your cards", "Mixed", "the cat = le chat");
  await page.getByRole("textbox", { name: "Back" }).fill("la chatte");
  await page.reload();
  await page.getByRole("textbox", { name: "Back" }).press("Enter");
  await other.bringToFront();
  await press(other, "Done");
  await shown(other, "la chatte");
  await page.bringToFront();
  await shown(page, "Medley");
  await page.reload();
  await shown(page, "la chatte");
  await press(page, "Pairs");
  await shown(page, "Medley · Pairs · 3 pairs · Best 5 turns");
});

test("version 4's photos are in a backup", async ({ page, site }) => {
  await openFixture(page, site, 4, "indexeddb-photos");
  await press(page, "Progress", "Files");
  await shown(page, "The backup holds your photos too.");
  const backup = new URL("../../history/tests/fixtures/photos-v2.jsonl", import.meta.url);
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(readFileSync(backup, "utf8"));
});

test("version 3 keeps its joins, a backup carries them, and they go with a deleted player", async ({ page, site }) => {
  const backup = async () => linesOf(await rig.exported(page));
  await openFixture(page, site, 3);
  await press(page, "Progress", "Files");
  expect(await backup()).toEqual(BACKUP_LINES);
  await press(page, "Back", "Player", "=1+1, 6 games", "Delete player", "Delete", "Back", "Progress", "Files");
  expect(await backup()).toHaveLength(2);
  await rig.imported(page, BACKUP);
  await press(page, "Yes");
  await shown(page, "Progress · =1+1");
  expect(await backup()).toEqual(expect.arrayContaining(BACKUP_LINES));
});

test("with site data blocked, play goes on and an export saves this sitting's games", async ({ page, site }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("denied", "SecurityError");
    };
    IDBFactory.prototype.open = refuse;
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  await page.goto(site.url);
  await expect(page.locator("#screen")).toContainText("The browser refused storage.");
  await expect(page.locator("#screen")).not.toContainText(/IndexedDB|localStorage/);
  await press(page, "Dismiss");
  await rig.loseSimon(page);
  await press(page, "Menu", "Progress", "Files");
  expect(await exportedGames(page)).toMatchObject([{ game: "simon", ending: "lost" }]);
});

test("a dropped connection is made again, unnoticed", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      const begun = transaction.apply(this, args);
      this.close();
      return begun;
    };
  });
  await page.goto(site.url);
  await rig.loseSimon(page);
  await expect(page.locator("#screen")).not.toContainText("not being kept");
  await press(page, "Menu", "Progress", "Files");
  expect(await exportedGames(page)).toHaveLength(1);
});

test("a challenge that is open in two tabs has one first try", async ({ page, context, site }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) {
    await tab.goto(`${site.url}#${rig.CODE}`);
    await shown(tab, "Ready");
  }
  for (const tab of [page, other]) {
    await press(tab, "Start");
    await shown(tab, "Your turn");
    await tab.mouse.click(5, 400, { clickCount: 2 });
    await expect(rig.button(tab, "Play again")).toBeVisible();
  }
  await press(other, "Menu", "Progress", "Files");
  expect(await exportedGames(other)).toMatchObject([{ practice: false }, { practice: true }]);
});

test("a player who is deleted in one tab is gone in the other before Start", async ({ page, context, site }) => {
  await page.goto(site.url);
  await press(page, "Progress", "Files");
  await rig.imported(page, rig.FIXTURE);
  await press(page, "None of them", "Back", "Player", "Zoë");
  const other = await context.newPage();
  await other.goto(site.url);
  await press(other, "Simon", "3 squares");
  await shown(other, "Playing as Zoë");
  await press(page, "Delete player", "Delete");
  await expect(other.locator("#screen")).toContainText("was deleted in another window.");
});

test("a damaged game is named by an export, and a backup mends it", async ({ page, site }) => {
  const text = asExported(rig.FIXTURE);
  const { id } = JSON.parse(text.split("\n")[0]);
  await page.goto(site.url);
  await press(page, "Progress", "Files");
  await rig.imported(page, rig.FIXTURE);
  await expect(page.locator("#screen")).toContainText("0 already here.");
  await page.evaluate(async (id) => {
    const request = indexedDB.open("afterglow");
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction(["games", "bodies"], "readwrite");
    transaction.objectStore("games").put(null, id);
    transaction.objectStore("bodies").put(7, id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, id);
  await page.reload();
  await expect(page.locator("#screen")).toContainText(`Game ${id}`);
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(text.slice(text.indexOf("\n") + 1));
  await rig.imported(page, rig.FIXTURE);
  await expect(page.locator("#screen")).toContainText("1 damaged game was mended.");
  expect(readFileSync(await rig.exported(page), "utf8")).toBe(text);
});

for (const isPromised of [false, true]) {
  test(`advice on keeping the history follows persist() answering ${isPromised}`, async ({ page, site }) => {
    await page.addInitScript((answer) => (StorageManager.prototype.persist = async () => answer), isPromised);
    await page.goto(site.url);
    await press(page, "Progress", "Files");
    await rig.imported(page, rig.FIXTURE);
    await expect(rig.button(page, "Export a backup")).toBeVisible();
    await expect(page.getByText("This browser may delete your games")).toHaveCount(isPromised ? 0 : 1);
  });
}

async function exportedGames(page) {
  return linesOf(await rig.exported(page)).filter((line) => line.game);
}

function linesOf(file) {
  return readFileSync(file, "utf8").trimEnd().split("\n").map((line) => JSON.parse(line));
}
