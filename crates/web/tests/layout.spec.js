// Every screen, in the rooms where it is hardest to fit. With SCREENSHOTS set to a folder, each is saved there.

import * as rig from "./rig.js";
import { layoutFaults } from "./support/layout.js";
import { tour } from "./support/tour.js";

const { test, expect } = rig;

async function checkEveryScreen(page, language, rooms, alsoCheck) {
  const faults = [];
  let number = 0;
  await tour(page, language, async (screen) => {
    number += 1;
    for (const [width, height] of rooms) {
      await page.setViewportSize({ width, height });
      await page.waitForFunction((width) => document.documentElement.style.getPropertyValue("--room-width") === `${width}px`, width);
      for (const fault of await page.evaluate(layoutFaults)) faults.push(`${screen}, ${width}×${height}: ${fault}`);
      if (process.env.SCREENSHOTS) {
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${language}-${width}-${String(number).padStart(2, "0")}.png` });
      }
    }
    await alsoCheck?.(page);
  });
  expect(faults).toEqual([]);
}

test("in German at 150%, nothing overlaps, is cut off or is too small", async ({ page, site }) => {
  await page.goto(site.url);
  await rig.press(page, "Settings", "150%", "Deutsch", "Zurück");
  await checkEveryScreen(page, "de", [[1280, 585], [640, 360], [320, 568]], rig.expectAccessible);
});

test("at the usual size neither, and no screen has an accessibility violation", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto(site.url);
  await checkEveryScreen(page, "en", [[320, 480], [640, 360], [1280, 585]], rig.expectAccessible);
});

test("the menu needs no scrolling on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url);
  await expect(rig.button(page, "Simon")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
});

test("the check itself finds each kind of fault", async ({ page, site }) => {
  await page.goto(`${site.url}#${rig.CODE}`);
  await rig.button(page, "Square 1, green").evaluate((square) => (square.style.width = "100%"));
  await rig.button(page, "Menu").evaluate((menu) => Object.assign(menu.style, { fontSize: "13px", top: "-30px" }));
  expect(await page.evaluate(layoutFaults)).toEqual(
    expect.arrayContaining([
      "“Square 1, green” overlaps “Square 2, red”",
      "“Square 1, green” leaves the window",
      "“Menu” is not in view",
      "“‹ Menu” is only 13.0 px high",
    ]),
  );
});
