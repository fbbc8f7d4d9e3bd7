// What a browser can do with any page, it can do with ours.

import * as rig from "./rig.js";
import { glimpse, learnPattern, nextSequence, watchFlashes } from "./support/players.js";

const { test, expect, press, keys, shown, button } = rig;

test("text can be selected and found", async ({ page, site }) => {
  await page.goto(`${site.url}#/ranking/${rig.CODE}`);
  await page.locator("#screen").getByText(rig.CODE).click({ clickCount: 3, position: { x: 20, y: 10 } });
  expect((await page.evaluate(() => String(getSelection()))).trim()).toBe(rig.CODE);
  await expect(page.locator("#screen :focus")).toHaveCount(0);
  expect(await page.evaluate(() => window.find("Nobody"))).toBe(true);
});

test("zoomed in to 400%, everything can still be reached", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 146 });
  await page.goto(site.url);
  await press(page, "Shapes", "Start", "Hide now", "red octagon", "Row 2, column 5");
  await expect(button(page, "Row 2, column 5: red octagon")).toBeInViewport();
  await press(page, "Menu", "Leave", "Pairs", "Start", "Row 3, column 4");
  await expect(button(page, "Row 4, column 5: face down")).toBeHidden();
  await press(page, "Menu", "Leave", "Settings", "Português", "Voltar");
});

test("forced colours replace the palette, but not a square's own", async ({ page, site }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
  await page.goto(`${site.url}#${rig.CODE}`);
  const [square, start] = await Promise.all([button(page, "Square 1, green").boundingBox(), button(page, "Start").boundingBox()]);
  expect(await rig.pixel(page, 2, 300)).toBe("255, 255, 255");
  expect(await rig.pixel(page, square.x + 20, square.y + 20)).toBe("18, 100, 75");
  expect(await rig.pixel(page, start.x + start.width / 2, start.y + 1)).not.toBe("255, 255, 255");
  await press(page, "Menu", "Settings");
  const grounds = await Promise.all(["On", "Off"].map((name) => button(page, name).first().evaluate((radio) => getComputedStyle(radio).backgroundColor)));
  expect(grounds[0]).not.toBe(grounds[1]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`an automatic dark theme leaves a ${colorScheme} board alone, and Dark Reader is asked to`, async ({ page, site }) => {
    await page.goto(site.url);
    await press(page, "Settings", colorScheme === "light" ? "Light" : "Dark", "Back", "Shapes");
    const box = await button(page, "black rectangle").boundingBox();
    const before = await rig.pixels(page, box);
    const browser = await page.context().newCDPSession(page);
    await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
    expect(await rig.pixels(page, box)).toEqual(before);
    await expect(page.locator("meta[name=darkreader-lock]")).toHaveCount(1);
  });
}

test("a dark theme that is forced on a light system leaves the black rectangle black", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "light" });
  await page.goto(`${site.url}#/ready/shapes`);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  const { x, y } = await rig.centre(page, "black rectangle");
  expect(await rig.pixel(page, x, y)).toBe("27, 27, 31");
});

test("a browser that translates the page breaks nothing, and no words go stale", async ({ page, site }) => {
  await page.goto(site.url);
  // As Chromium does it: each text node, present or to come, gives way to two font elements.
  await page.evaluate(() => {
    const translate = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font, [translate=no]"))) {
        const [outer, inner] = [document.createElement("font"), document.createElement("font")];
        inner.textContent = text.data;
        outer.append(inner);
        text.replaceWith(outer);
      }
    };
    new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
    translate();
  });
  await press(page, "Settings", "Français");
  await expect(page.locator("header h1 font font")).toHaveText("Réglages");
  await press(page, "English", "Back", "Shapes", "Start");
  await learnPattern(page);
  await press(page, "red octagon", "Row 1, column 1");
  await shown(page, "1 of 4 placed");
  await watchFlashes(page);
  await press(page, "Menu", "Leave", "Simon", "2 squares", "Start");
  await glimpse(page, "Both were right.", async () => keys(page, ...(await nextSequence(page)).map(String)));
  await expect(page.getByRole("application")).not.toContainText("Your turn");
});

test("nothing runs while the page waits", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.waiting = new Set();
    const { setTimeout, clearTimeout, requestAnimationFrame } = window;
    const later = (schedule) => (work, delay) => {
      const ticket = schedule(() => (window.waiting.delete(ticket), work()), delay);
      // The date turns at some full hour.
      if (!(delay > 60_000)) window.waiting.add(ticket);
      return ticket;
    };
    Object.assign(window, { setTimeout: later(setTimeout), requestAnimationFrame: later(requestAnimationFrame) });
    window.clearTimeout = (ticket) => (window.waiting.delete(ticket), clearTimeout(ticket));
  });
  await page.goto(`${site.url}#${rig.CODE}`);
  await press(page, "Start");
  await shown(page, "Your turn");
  await expect.poll(() => page.evaluate(() => window.waiting.size + document.getAnimations().length)).toBe(0);
});

test("the colours follow the system's, and so does the browser's own bar", async ({ page, site }) => {
  await page.goto(site.url);
  for (const [colorScheme, hex, rgb] of [["light", "#f6f3ec", "246, 243, 236"], ["dark", "#14161f", "20, 22, 31"]]) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", hex);
    expect(await rig.pixel(page, 2, 2)).toBe(rgb);
  }
});

test.describe("on a phone", () => {
  test.use(rig.PHONE);

  test("Share opens the share sheet within the tap", async ({ page, site }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ text }) => (window.shared = { text, during: window.event?.type });
    });
    await page.goto(site.url);
    await rig.loseSimon(page);
    await rig.tap(page, "Share");
    expect(await page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining(`${site.url}#`), during: "click" });
  });
});
