// Whole games of Lights and What's new, on a clock that the test moves.

import * as rig from "./rig.js";

const { test, expect } = rig;
test.use(rig.PHONE);

/** What each cell's name says that it shows. */
function contents(page) {
  const cells = page.getByRole("button", { name: /^Row / });
  return cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel.split(": ")[1]));
}

const tap = (page, cell) => page.getByRole("button", { name: /^Row / }).nth(cell).tap();

async function start(page, site, game) {
  await page.clock.install();
  await page.goto(`${site.url}#/play/${game}`);
  await rig.shown(page, "Ready");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.getByRole("button", { name: "Start" }).tap();
}

test("Lights is played by finger, and the next game goes on from its level", async ({ page, site }) => {
  await start(page, site, "lights");
  for (let level = 3; level <= 10; level += 1) {
    await page.clock.runFor(1000);
    await expect(page.getByRole("button", { name: /: lit$/ })).toHaveCount(level);
    const shown = await contents(page);
    await page.clock.runFor(1500);
    await expect(page.getByRole("button", { name: /: lit$/ })).toHaveCount(0);
    for (const [cell, content] of shown.entries()) if (content === "lit") await tap(page, cell);
    await page.clock.runFor(800);
  }
  await page.clock.resume();
  await expect(page.locator("#screen")).toContainText("You remembered 10 lights at once.");
  await rig.expectAccessible(page);
  await rig.press(page, "Play again");
  await expect(page.getByRole("button", { name: /^Row / })).toHaveCount(25);
});

test("What's new is played by finger until the third slip", async ({ page, site }) => {
  await start(page, site, "whats-new");
  await page.clock.runFor(500);
  let seen = await contents(page);
  await page.getByRole("button", { name: "Go on" }).tap();
  for (const isRight of [true, true, false, true, false, false]) {
    await page.clock.runFor(1100);
    await rig.shown(page, "Which is new?");
    const shown = await contents(page);
    await tap(page, shown.findIndex((picture) => picture !== "empty" && seen.includes(picture) !== isRight));
    seen = shown;
    await page.clock.runFor(isRight ? 800 : 2500);
  }
  await page.clock.resume();
  await expect(page.locator("#screen")).toContainText("You found 3 new pictures.");
  await rig.expectAccessible(page);
});
