// The file readers, which are a second module.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import * as rig from "./rig.js";

const { test, expect, shown } = rig;

const handedIn = (name) => fileURLToPath(new URL(`../../history/tests/fixtures/handed-in/${name}`, import.meta.url));
const importResults = (page, files) => rig.imported(page, files, "Import results");
const isOfReaders = (name) => /\/files[-_]/.test(name);

for (const [name, counts] of [
  ["workbook-and-chat.zip", "4 new"],
  ["saved-results-and-chat.zip", "4 new"],
  ["mails.zip", "2 new"],
  ["one-damaged.zip", "1 refused · 9 new"],
]) {
  test(`${name} gives ${counts}, offline after one visit`, async ({ page, site }) => {
    await page.goto(`${site.url}#/results`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.isDown = true;
    await importResults(page, handedIn(name));
    await shown(page, counts);
  });
}

test("a long history may be in UTF-16, and any other long text is refused", async ({ page, site }) => {
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text + " ".repeat(5e6), "utf16le") });
  await page.goto(`${site.url}#/progress/files`);
  await rig.imported(page, [file("games.jsonl", readFileSync(rig.FIXTURE, "utf8")), file("chat.txt", "Hello")]);
  await expect(page.locator("#screen")).toContainText("games.jsonl: 17 new games");
  await expect(page.locator("#screen")).toContainText("chat.txt: The text is larger than the limit of 5 MB");
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const ending of ["files-worker.js", "files_bg.wasm"]) {
    for (const state of ["missing", "cut off"]) {
      test(`the readers are fetched on need, and again if ${ending} was ${state}`, async ({ page, site }) => {
        const whole = new Map(site.files);
        const name = [...whole.keys()].find((name) => name.endsWith(ending));
        if (state === "missing") site.files.delete(name);
        else site.files.set(name, whole.get(name).slice(0, 900));
        Object.assign(site, { headers: { "Cache-Control": "max-age=31536000" }, isBrokenOnPurpose: true });
        await page.goto(`${site.url}#/results`);
        await expect(rig.button(page, "Import results")).toBeVisible();
        expect(site.asked.filter(isOfReaders)).toEqual([]);
        await importResults(page, handedIn("mails.zip"));
        await expect(page.locator("#screen")).toContainText("did not load. Check the connection, and try again.");
        site.files = whole;
        await importResults(page, handedIn("mails.zip"));
        await shown(page, "2 new");
      });
    }
  }
});
