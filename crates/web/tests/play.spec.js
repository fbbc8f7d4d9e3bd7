import { readFileSync } from "node:fs";
import * as rig from "./rig.js";

const { test, expect, press, shown, button } = rig;

test("Simon is read from pixels and clicked back, with tones, on the desktop's deal", async ({ page, site }) => {
  await rig.keepPixels(page);
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.pitches = [];
    AudioBufferSourceNode.prototype.start = function () {
      const samples = this.buffer.getChannelData(0);
      if (this.loop) window.pitches.push(samples.filter((sample, place) => sample > 0 && samples[place + 1] <= 0).length);
      start.call(this);
    };
  });
  await page.goto(`${site.url}#${rig.CODE.toLowerCase()}`);
  await page.getByRole("textbox", { name: "Your name, to go with your result" }).fill("李明");
  await press(page, "Start");
  const seen = [];
  for (const length of [2, 3, 4]) {
    seen.push(await rig.watchFlashes(page, length));
    if (length === 2) expect(await page.evaluate(() => window.pitches)).toEqual(seen[0].map((square) => [262, 294, 330, 392][square - 1]));
    for (const square of seen.at(-1)) {
      const { x, y } = await rig.centre(page, `Square ${length < 4 ? square : (square % 4) + 1}`);
      await page.mouse.click(x, y);
    }
  }
  await expect(page.locator("#mirror")).toContainText("You repeated 3 flashes.");
  await rig.expectAccessible(page);

  // The desktop accepts a game only if its own rules deal the same.
  const result = await rig.exported(page, "Save result");
  expect(rig.desktop("import", result)).toContain("1 new game");
  const line = rig.desktop("export", "--format", "jsonl", "--challenge", rig.CODE, "--player", "李明");
  expect(line).toBe(readFileSync(result, "utf8"));
  expect(JSON.parse(line).dealt).toEqual(seen.map((round) => round.join("")));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 480 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true });

  test("the first swipe scrolls, and a tap that skips the ending does nothing more", async ({ page, site }) => {
    await page.goto(site.url);
    await expect(button(page, "Progress")).not.toBeInViewport();
    await expect(button(page, "Simon")).toBeInViewport();
    const touch = await page.context().newCDPSession(page);
    for (let y = 470; y > 0; y -= 40) {
      await touch.send("Input.dispatchTouchEvent", { type: y === 470 ? "touchStart" : "touchMove", touchPoints: [{ x: 160, y }] });
      await page.waitForTimeout(30);
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(button(page, "Daily challenge")).toBeInViewport();

    await button(page, "Shapes").dispatchEvent("click");
    for (const name of ["Start", "Hide now", "Check"]) await button(page, name).tap();
    await shown(page, "Game over");
    await page.waitForTimeout(600);
    await button(page, "Menu").tap();
    await page.waitForTimeout(300);
    await expect(button(page, "Play again")).toBeAttached();
  });

  test("one tap is one press, and two thumbs both count", async ({ page, site }) => {
    await rig.keepPixels(page);
    await page.goto(site.url);
    for (const name of ["Simon", "6 squares", "Start"]) await button(page, name).tap();
    for (const [place, square] of (await rig.watchFlashes(page, 2)).entries()) {
      await expect(page.getByRole("img", { name: `${place} of 2` })).toBeVisible();
      await page.getByRole("button", { name: `Square ${square}` }).tap();
    }
    // Each thumb comes down before the other has lifted.
    const touch = await page.context().newCDPSession(page);
    let held = [];
    for (const [id, square] of (await rig.watchFlashes(page, 3)).entries()) {
      const thumb = { id, ...(await rig.centre(page, `Square ${square}`)) };
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [...held, thumb] });
      if (held.length > 0) await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: held });
      held = [thumb];
    }
    await shown(page, "All 3 were right.");
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await shown(page, "Watch");
    expect(await page.evaluate(() => [visualViewport.scale, scrollY])).toEqual([1, 0]);
  });
});

test("Shapes is won through roles and names alone", async ({ page, site }) => {
  const activate = (name) => page.getByRole("button", { name }).first().dispatchEvent("click");
  const fullCells = page.getByRole("application").getByRole("button", { name: /^Row .*: (?!empty)/ });
  await page.goto(site.url);
  for (const name of ["Shapes", "View untimed", "Start"]) await activate(name);
  for (const count of [4, 6, 8, 10]) {
    await shown(page, "Watch");
    await expect(fullCells).toHaveCount(count);
    const pattern = await fullCells.allTextContents();
    await activate("Hide now");
    await expect(page.locator("[aria-live]")).toContainText("Your turn");
    await expect(fullCells).toHaveCount(0);
    for (const [cell, object] of pattern.map((name) => name.split(": "))) {
      await activate(new RegExp(`^${object}`));
      await activate(cell);
    }
    if (count === 4) await rig.expectAccessible(page);
    await activate("Check");
  }
  await shown(page, "You win");
});

test("the keyboard plays, and a hidden tab pauses", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, "Simon")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(button(page, "Start")).toBeFocused();
  for (const key of ["Space", "h", "Digit6", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(button(page, "Row 2, column 1: red octagon")).toBeFocused();
  // A headless browser never hides a tab by itself.
  for (const value of [true, false]) {
    await page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }
  await shown(page, "Paused");
});

test("no screen has an accessibility violation", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Progress", "Files");
  await rig.imported(page, rig.FIXTURE);
  await press(page, "Back", "Player");
  await page.getByRole("radio", { name: "Zoë" }).dispatchEvent("click");
  for (const names of [[], ["Back"], ["Settings"], ["Back", "Progress"], ["Games"], ["Back", "Challenges"], ["Back", "Daily challenge"], ["Ranking: Simon"], ["Back", "Back", "Memory check"], ["Menu", "Simon"], ["2 squares"], ["Start", "Pause"]]) {
    await press(page, ...names);
    await rig.expectAccessible(page);
  }
});

// The build cuts font code that is thought never to run. If any did, the page would stop here.
test("every character of the font, and names in other scripts, can be drawn", async ({ page, site }) => {
  const range = (first, count) => String.fromCodePoint(...Array.from({ length: count }, (_, place) => first + place));
  const ours = [0x21, 0xa1, 0xe1, 0x121, 0x161, 0x1e1, 0x2c0, 0x300, 0x390, 0x1e80, 0x1ec0, 0x2000, 0x20a0, 0x2100, 0x2200, 0x2240];
  const others = ["مريم 1ً", "प्रिया 1ि", "สมชาย", "김민준", "שרה", "👩‍🚀 fi ffl 1/2", "◊♪"];
  await page.goto(site.url);
  await press(page, "Player");
  for (const name of [...ours.map((first) => `a${range(first, 62)}z`), range(0x5f, 32), ...others]) {
    await page.getByRole("textbox", { name: "New player’s name" }).fill(name);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { level: 2 }).last()).toHaveText(`Playing as ${name}`);
  }
});
