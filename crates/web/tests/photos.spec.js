// A player's own photos, which the browser decodes and shrinks.

import { readFileSync } from "node:fs";
import * as rig from "./rig.js";

const { test, expect, press, shown } = rig;

const file = (name, buffer) => ({ name, mimeType: "image/jpeg", buffer });
const SIDEWAYS = readFileSync(rig.PICTURE);

/** The sample picture with another orientation in its Exif. */
function turned(orientation) {
  const bytes = Buffer.from(SIDEWAYS);
  bytes[bytes.indexOf("0112000300000001", 0, "hex") + 9] = orientation;
  return file(`${orientation}.jpg`, bytes);
}

async function choose(page, site, files) {
  await page.goto(`${site.url}#/decks`);
  await rig.imported(page, files, "Add photos");
  await page.locator("[data-key=add]").waitFor();
}

/** For each photo on the page, the strongest colour in each of its quarters, as the screen shows it. */
async function quarters(page) {
  const all = [];
  for (const image of await page.locator("#screen image").all()) {
    await image.scrollIntoViewIfNeeded();
    const rows = await rig.pixels(page, await image.boundingBox());
    const letter = (y, x) => {
      const channels = rows[Math.floor(y * rows.length)][Math.floor(x * rows[0].length)].split(", ").map(Number);
      return channels.every((it) => it > 240) ? "w" : "rgb"[channels.indexOf(Math.max(...channels))];
    };
    all.push([0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => letter(y, x))).join(""));
  }
  return all;
}

function storedPhotos(page) {
  return page.evaluate(async () => {
    const settled = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await settled(indexedDB.open("afterglow"));
    return settled(database.transaction("photos").objectStore("photos").count()).finally(() => database.close());
  });
}

test("all eight orientations are turned upright, and what is transparent is white", async ({ page, site }) => {
  const clear = await page.evaluate(() => document.createElement("canvas").toDataURL().split(",")[1]);
  await choose(page, site, [...[1, 2, 3, 4, 5, 6, 7, 8].map(turned), file("clear.png", Buffer.from(clear, "base64"))]);
  await expect.poll(() => quarters(page)).toEqual(["rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb", "wwww"]);
});

test("a file that gives no photo is named, and the others are taken", async ({ page, site }) => {
  const enormous = Buffer.from(SIDEWAYS);
  const frame = enormous.indexOf("ffc0", 0, "hex");
  enormous.fill(0x30, frame + 5, frame + 9);
  const png = await page.screenshot();
  await choose(page, site, [
    file("cut.jpg", SIDEWAYS.subarray(0, -20)),
    file("cut.png", png.subarray(0, png.length / 2)),
    file("list.jpg", Buffer.from("dog = chien")),
    file("phone.heic", Buffer.from("\0\0\0\x18ftypheic")),
    file("enormous.jpg", enormous),
    turned(1),
  ]);
  for (const start of ["cut.jpg: This is no", "cut.png: This is no", "list.jpg: This is no", "phone.heic: A HEIC", "enormous.jpg: A photo can have"]) {
    await expect(page.locator("#screen")).toContainText(start);
  }
  await expect(rig.button(page, "Add 1 photo")).toBeVisible();
});

test("photos outlast a reload, travel to the desktop and back, and go with their deck", async ({ page, site }) => {
  await choose(page, site, [turned(1), turned(3)]);
  await press(page, "Add 2 photos");
  await expect.poll(() => storedPhotos(page)).toBe(2);
  await page.reload();
  await expect.poll(() => quarters(page)).toEqual(["rgbw", "wbgr"]);

  await press(page, "More");
  rig.desktop("import", await rig.exported(page, "Send"));
  await press(page, "Delete");
  await page.locator("[data-key=really-delete]").press("Enter");
  await expect.poll(() => storedPhotos(page)).toBe(0);

  await rig.imported(page, file("backup.jsonl", Buffer.from(rig.desktop("export", "--format", "backup"))));
  await expect(page.locator("#screen")).toContainText("Photos in the file: 2.");
  await press(page, "Bring back", "My photos");
  await shown(page, "Photo 2");
  await expect.poll(() => quarters(page)).toEqual(["rgbw", "wbgr"]);
});
