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
  await checkEveryScreen(page, "en", [[320, 480], [568, 260], [768, 1024], [1280, 585]], rig.expectAccessible);
});

test("the menu needs no scrolling on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url);
  await expect(rig.button(page, "Simon")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(640);
});

test("a daily game's Ready is whole in the lowest rooms, with its line", async ({ page, site }) => {
  for (const [width, height] of [[568, 260], [640, 280], [320, 480]]) {
    await page.setViewportSize({ width, height });
    await page.goto(site.url);
    for (const game of ["Simon", "Shapes", "Pairs"]) {
      await rig.press(page, "With others", "Daily challenge", `Play ${game}`);
      await expect(page.getByRole("application")).toContainText("The first try counts.");
      expect(await page.evaluate(layoutFaults), `${game}, ${width}×${height}`).toEqual([]);
      await rig.press(page, "Menu");
    }
  }
});

test("whatever scrolls has an arrow at its foot until its end is in view", async ({ page, site }) => {
  const hasArrow = (holder) => holder.evaluate((one) => getComputedStyle(one, "::after").content !== "none");
  const expectArrowUntilEnd = async (holder, scroller) => {
    await expect.poll(() => hasArrow(holder)).toBe(true);
    await scroller.evaluate((one) => one.scrollTo(0, one.scrollHeight));
    await expect.poll(() => hasArrow(holder)).toBe(false);
  };
  const [screen, root] = [page.locator("#screen"), page.locator("html")];
  await page.setViewportSize({ width: 640, height: 280 });
  await page.goto(site.url);
  await rig.press(page, "Settings");
  await expectArrowUntilEnd(screen, root);
  await rig.press(page, "Back", "More games", "N-back", "Options");
  await expectArrowUntilEnd(screen, root);
  await rig.press(page, "Back");
  // As a text would be that no shrinking makes fit.
  await page.locator("[data-key=message]").evaluate((message) => (message.style.minHeight = "300px"));
  await page.setViewportSize({ width: 641, height: 280 });
  await expectArrowUntilEnd(page.locator(".panel:has(.scrolls)"), page.locator(".panel > .scrolls"));
  expect(await hasArrow(screen)).toBe(false);
});

test("on a tablet and a monitor the menu fills the window, and a board takes clicks where it is drawn", async ({ page, site }) => {
  for (const [width, height] of [[768, 1024], [1920, 1080]]) {
    await page.setViewportSize({ width, height });
    await page.goto(site.url);
    const [top, foot] = [await rig.button(page, "Player").boundingBox(), await rig.button(page, "With others").boundingBox()];
    expect(top.height).toBeGreaterThan(60);
    expect(foot.y + foot.height - top.y).toBeGreaterThan(0.85 * height);
    await rig.press(page, "Shapes", "Start", "Hide now");
    const [from, to] = [await rig.centre(page, "red octagon"), await rig.centre(page, "Row 2, column 5")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 2 });
    await page.mouse.up();
    await rig.press(page, "Row 2, column 5: red octagon", "Menu", "Leave");
  }
});

test("a match shows a name whole where it fits, and else shrinks and cuts it", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url);
  await rig.press(page, "With others", "Play together", "4 players", "Add names");
  for (const [place, name] of ["محمد", "Wolfgang Amadeus", "Lillifillil"].entries()) await page.getByRole("textbox").nth(place).fill(name);
  await rig.press(page, "Simon");
  await expect(page.locator("[data-key^=player-] text[data-fit]")).toHaveText(["\u2068محمد\u2069", /^Wolf\w*…$/, "Lillifillil", "Player 4"]);
});

test("at 150% Ready's sentence is half as large again on a phone", async ({ page, site }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(site.url);
  await rig.press(page, "Settings", "150%", "Back");
  for (const way of [["Simon", "4 squares"], ["Shapes"], ["Pairs"], ["More games", "N-back"], ["More games", "Memory check"]]) {
    await rig.press(page, ...way);
    await expect(page.locator("[data-key=message]"), way[0]).toHaveCSS("font-size", "26px");
    await rig.press(page, "Menu");
  }
});

test("the calendar's Previous month stays under the finger", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(site.url);
  await rig.press(page, "With others", "Daily challenge");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const place = await rig.centre(page, "Previous month");
  // Or the first click would be the second half of the one that opened the page.
  await page.waitForTimeout(500);
  const months = new Set();
  for (let month = 0; month < 12; month += 1) {
    await page.mouse.click(place.x, place.y);
    months.add(await page.locator("[data-key=month]").innerText());
    expect(await rig.centre(page, "Previous month")).toEqual(place);
  }
  expect(months.size).toBe(12);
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
