// Own cards, from a teacher's clipboard to a pupil's phone.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import * as rig from "./rig.js";

const { test, expect, press, shown } = rig;
const WORDS = ["dog chien", "cat chat", "horse cheval", "rabbit lapin", "butterfly papillon", "pig cochon", "bird oiseau", "sheep mouton", "wolf loup", "fox renard", "duck canard", "squirrel écureuil"];
const PAIRS = WORDS.map((pair) => pair.split(" ")).map(([english, french]) => [`the ${english}`, `le ${french}`]);

test("a pasted list is on the projector as Pairs, and its QR code opens the cards on a phone", async ({ page, site, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site.url);
  await page.evaluate((list) => navigator.clipboard.writeText(list), PAIRS.map((pair) => pair.join("\t")).join("\n"));
  await press(page, "Your cards");
  await shown(page, "Add words");
  await rig.keys(page, "Control+v");
  await shown(page, "Add 12 pairs");
  await rig.expectAccessible(page);
  await press(page, "Add 12 pairs", "More", "Make a challenge", "Pairs", "Make a code", "Show QR code");
  await expect(page.getByRole("heading", { name: /^Scan to play/ })).toBeVisible();
  const picture = test.info().outputPath("projector.png");
  await page.screenshot({ path: picture });
  const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim();

  const phone = await (await browser.newContext(rig.PHONE)).newPage();
  await phone.goto(link);
  await rig.tap(phone, "Start");
  expect(await phone.locator("#screen").innerHTML()).not.toContain("chien");
  await rig.tap(phone, "Row 1, column 1");
  const name = await phone.getByRole("button", { name: /^Row 1, column 1:/ }).getAttribute("aria-label");
  expect(PAIRS.flat()).toContain(name.split(": ")[1]);
});

test.describe("on a phone", () => {
  test.use(rig.PHONE);

  test("a file's long words stay whole and on their cards, as text, and a swipe turns none", async ({ page, site }) => {
    const file = test.info().outputPath("Lange Wörter.txt");
    const lines = Array.from({ length: 18 }, (_, number) => `Geschwindigkeit${number}\t<b>今日はとてもいい天気ですね</b> ${number}`);
    writeFileSync(file, `\ufeff${lines.join("\r\n")}`, "utf16le");
    await page.goto(site.url);
    await rig.tap(page, "Your cards", "Add words");
    await rig.imported(page, file, "Open a file");
    await rig.tap(page, "Add 18 pairs", "Pairs", "Options", "Face up", "Start");
    await shown(page, "Lange Wörter · 0 of 18");
    const faults = await page.evaluate(() =>
      [...document.querySelectorAll("#screen .lettering")].filter((words) => {
        const [own, card] = [words, words.closest("svg")].map((it) => it.getBoundingClientRect());
        const range = new Range();
        range.selectNodeContents(words);
        const isSplit = /^G/.test(words.textContent) && range.getClientRects().length > 1;
        const size = Number.parseFloat(getComputedStyle(words).fontSize) * words.closest("svg").getScreenCTM().a;
        return isSplit || own.top < card.top || own.bottom > card.bottom || size < 13.99;
      }).map((words) => words.textContent));
    await expect(page.locator("#screen .lettering")).toHaveCount(36);
    expect(faults).toEqual([]);
    await expect(page.locator("#screen b")).toHaveCount(0);

    const session = await page.context().newCDPSession(page);
    const touch = (type, y) => session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 100, y }] : [] });
    await touch("touchStart", 500);
    for (const y of [460, 400, 300]) await touch("touchMove", y);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(page.locator("#screen")).not.toContainText("First card");
  });
});
