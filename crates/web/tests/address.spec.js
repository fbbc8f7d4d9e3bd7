// Back, Forward, reloads, links and titles.

import * as rig from "./rig.js";
import { playSquares } from "./support/players.js";

const { test, expect, press, keys, shown, button } = rig;

/** Waits until the screen has this title, and the browser has come to the entry of this depth. */
async function expectAt(page, title, depth) {
  const where = () => page.evaluate(() => [document.title, history.state?.length]);
  await expect.poll(where).toEqual([`${title} · Afterglow`, depth]);
}

function go(page, steps) {
  return page.evaluate((steps) => history.go(steps), steps);
}

test("Back and Forward retrace the screens, also several at once", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "With others", "Challenges", "Make a code");
  await expectAt(page, "Challenge", 3);
  await go(page, -1);
  await expectAt(page, "Challenges", 2);
  await expect(button(page, "Make a code")).toBeFocused();
  await go(page, 1);
  await expectAt(page, "Challenge", 3);
  await go(page, -3);
  await expectAt(page, "Menu", 0);
  await go(page, 3);
  await expectAt(page, "Challenge", 3);

  // Our own Back takes the browser along, so that its Back then leaves the site.
  await press(page, "Back", "Back", "Back");
  await expectAt(page, "Menu", 0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a reload keeps the screen, its tab, and the ways back and forward", async ({ page, site }) => {
  await page.goto(site.url);
  await rig.loseSimon(page);
  await press(page, "Menu", "Progress", "Games");
  await expect(page).toHaveURL(`${site.url}#/progress/games`);
  await page.getByRole("button", { name: /^Simon/ }).click();
  await expectAt(page, "Result · Simon · 3 squares", 2);
  await page.reload();
  await expect(button(page, "Watch replay")).toBeVisible();
  await go(page, -1);
  await expect(button(page, "Games")).toBeChecked();
  await page.reload();
  await expect(button(page, "Games")).toBeChecked();
  await go(page, 1);
  await expect(button(page, "Watch replay")).toBeVisible();
  await go(page, -2);
  await expectAt(page, "Menu", 0);
  await expect(page).toHaveURL(site.url);
});

test("a challenge's result keeps its hand-in through a reload, and its address leads a friend to the challenge", async ({ page, site, browser }) => {
  await page.goto(`${site.url}#${rig.CODE}`);
  await playSquares(page, 1);
  await page.reload();
  await expect(page.locator("footer .bright")).toHaveText("Copy result");
  const friend = await browser.newPage();
  await friend.goto(page.url());
  await shown(friend, "Ready");
  await expect(friend).toHaveURL(`${site.url}#${rig.CODE}`);
  await friend.close();
});

test("each of the app's shortcuts opens its screen", async ({ page, site }) => {
  for (const { name, url } of JSON.parse(site.files.get("manifest.webmanifest")).shortcuts) {
    await page.goto("about:blank");
    await page.goto(new URL(url, site.url).href);
    await expect(page).toHaveTitle(new RegExp(`^${name}`));
  }
});

test("in a game, Back asks and so does a reload, and the screen is kept awake", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () => ((window.locks += 1), { release: async () => (window.locks -= 1) });
  });
  const locks = () => page.evaluate(() => window.locks);
  await page.goto(site.url);
  await press(page, "With others", "Daily challenge", "Play Simon", "Start");
  await expect.poll(locks).toBe(1);
  await go(page, -3);
  await expect(button(page, "Keep playing")).toBeFocused();
  await expect.poll(() => page.evaluate(() => history.state.length)).toBe(3);
  expect(await locks()).toBe(0);

  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await press(page, "Leave");
  await expectAt(page, "Menu", 0);
  page.on("dialog", () => expect.soft("a question").toBe("none"));
  await page.reload();
});

test("a second Back leaves the game", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Shapes", "Start");
  await go(page, -1);
  await expect(button(page, "Keep playing")).toBeFocused();
  await expect.poll(() => page.evaluate(() => history.state.length)).toBe(1);
  await go(page, -1);
  await expectAt(page, "Menu", 0);
});

for (const [refused, throws] of [[["pushState", "replaceState"], true], [["pushState"], true], [["pushState", "replaceState"], false]]) {
  test(`while ${refused.join(" and ")} ${throws ? "throw" : "do nothing"} the screens go on, and then the address and Back come right`, async ({ page, site }) => {
    await page.goto(site.url);
    await expect(button(page, "With others")).toBeVisible();
    await page.evaluate(([refused, throws]) => {
      const refuse = () => {
        if (throws) throw new DOMException("", "SecurityError");
      };
      for (const name of refused) history[name] = refuse;
    }, [refused, throws]);
    await press(page, "Settings", "Back", "With others", "Challenges", "Make a code");
    await expectAt(page, "Challenge", 0);
    await page.evaluate((refused) => refused.forEach((name) => delete history[name]), refused);
    await expectAt(page, "Challenge", 3);
    await expect(page).toHaveURL(/#\/ranking\//);
    await go(page, -1);
    await expectAt(page, "Challenges", 2);
    await go(page, -2);
    await expectAt(page, "Menu", 0);
  });
}

test("a code is in the address while its challenge is open, and its link works again and again", async ({ page, site }) => {
  const link = `${site.url}#${rig.CODE}`;
  await page.goto(link);
  for (const leave of [() => press(page, "Menu"), () => go(page, -1), () => keys(page, "Escape")]) {
    await shown(page, "Ready");
    await expect(page).toHaveURL(link);
    await leave();
    await expectAt(page, "Menu", 0);
    await expect(page).toHaveURL(site.url);
    await page.goto(link);
  }
  // Followed while it is open, from a deeper screen, and by a reload.
  await page.goto(link);
  await press(page, "Menu", "With others", "Challenges", "Make a code");
  await expectAt(page, "Challenge", 3);
  await page.goto(link);
  await expect.poll(() => page.evaluate(() => [location.href, history.state?.length])).toEqual([link, 1]);
  await page.reload();
  await shown(page, "Ready");
  await go(page, -1);
  await expectAt(page, "Menu", 0);
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a broken link says what is wrong with it", async ({ page, site }) => {
  await page.goto(`${site.url}#856ZQ-1T876`);
  await expect(page.locator("#screen")).toContainText("this has 10");
  await expect(page).toHaveURL(`${site.url}#/challenges`);
  await page.goto(`${site.url}#/nowhere`);
  await expect(page.locator("#confirmation")).toHaveText("That page can’t be opened here.");
  await expect(page).toHaveURL(site.url);
});

test("Copy challenge puts a link on the clipboard", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${site.url}#/ranking/${rig.CODE}`);
  await press(page, "Copy challenge");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}#${rig.CODE}`);
});
