// The focus, keys, fields and announcements.

import * as rig from "./rig.js";

const { test, expect, press, keys, shown, button } = rig;

test("the focus shows from the first key on, moves by arrows, and returns to the entry that was left", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, "Simon")).toBeFocused();
  await expect(button(page, "Simon")).toHaveCSS("outline-style", "none");
  await keys(page, "ArrowRight");
  await expect(button(page, "Shapes")).toBeFocused();
  await expect(button(page, "Shapes")).toHaveCSS("outline-style", "solid");
  await keys(page, "Enter");
  await shown(page, "Ready");
  await keys(page, "Escape");
  await expect(button(page, "Shapes")).toBeFocused();

  await button(page, "Settings").press("Space");
  await button(page, "Deutsch").press("Enter");
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(page).toHaveTitle("Einstellungen · Afterglow");
  await expect(button(page, "Deutsch")).toBeFocused();
  await expect(button(page, "Français")).toHaveAttribute("lang", "fr");
});

test("the focus is never under the header, and a screen is scrolled as it was left", async ({ page, site }) => {
  const isUncovered = () => {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    return [y + 2, y + height - 2].every((level) => document.activeElement.contains(document.elementFromPoint(x + width / 2, level)));
  };
  await page.setViewportSize({ width: 320, height: 330 });
  await page.goto(site.url);
  await button(page, "Settings").press("Enter");
  const count = await page.getByRole("radio").count();
  for (const key of [...Array(count - 1).fill("Tab"), ...Array(count - 1).fill("Shift+Tab"), ...Array(6).fill("ArrowDown")]) {
    await keys(page, key);
    await page.waitForFunction(isUncovered);
  }
  await keys(page, "Escape");
  await rig.centre(page, "With others");
  const scrolled = await page.evaluate(() => scrollY);
  expect(scrolled).toBeGreaterThan(0);
  await press(page, "With others");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await page.goBack();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(scrolled);
});

test("Tab goes round within a running game, and a press leaves the focus on the board", async ({ page, site }) => {
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await page.goto(`${site.url}#${rig.CODE}`);
  await press(page, "Start", "Square 2");
  await page.mouse.click(5, 400);
  await expect(page.getByRole("application")).toBeFocused();
  const visited = [];
  for (const key of [...Array(7).fill("Tab"), ...Array(3).fill("Shift+Tab")]) {
    await keys(page, key);
    visited.push((await focused()).split(",")[0]);
  }
  expect(visited).toEqual(["Square 1", "Square 2", "Square 3", "Square 4", "Menu", "Pause", "Square 1", "Pause", "Menu", "Square 4"]);
  // Safari's Tab passes by any button that doesn't ask for it.
  await expect(page.locator("button:not([tabindex='0'])")).toHaveCount(0);
});

test("a click after keys lands where it was aimed, also at the foot of a page", async ({ page, site }) => {
  await page.setViewportSize({ width: 700, height: 400 });
  await page.goto(site.url);
  await rig.button(page, "Settings").press("Enter");
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const box = await rig.button(page, "Light").boundingBox();
  await page.mouse.click(box.x + box.width / 2, box.y + 4);
  await expect(rig.button(page, "Light")).toBeChecked();
});

test("VoiceOver's touch is a reader's activation, and a finger's is not", async ({ page, site }) => {
  const touch = (name, width) => button(page, name).evaluate((control, width) => {
    const common = { bubbles: true, pointerType: "touch", pointerId: 7, width, height: width };
    control.dispatchEvent(new PointerEvent("pointerdown", { ...common, buttons: 1 }));
    control.dispatchEvent(new PointerEvent("pointerup", common));
    control.dispatchEvent(new MouseEvent("click", { bubbles: true, detail: 1 }));
  }, width);
  for (const [width, hints] of [[24, 0], [1 / 3, 1]]) {
    await page.goto(site.url);
    await touch("Simon", width);
    await button(page, "4 squares").press("Enter");
    await shown(page, "Ready");
    await expect(page.locator("#screen").getByText("With a screen reader")).toHaveCount(hints);
  }
});

test("a held Enter activates once", async ({ page, site }) => {
  await page.goto(site.url);
  await button(page, "Shapes").focus();
  for (let repeat = 0; repeat < 4; repeat += 1) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(button(page, "Start")).toBeFocused();
});

test("an input method's Enter only ends its composition, and a field keeps the game's keys", async ({ page, site }) => {
  const field = page.getByRole("textbox", { name: "New player’s name" });
  const method = await page.context().newCDPSession(page);
  await page.goto(site.url);
  await press(page, "Player");
  await field.focus();
  await page.keyboard.type("mp 3 ");
  for (const text of ["l", "li", "li m"]) {
    await method.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  }
  await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
  await field.dispatchEvent("keydown", { key: "Escape", isComposing: true });
  await method.send("Input.insertText", { text: "李明" });
  // Safari's comes after the composition has ended.
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await expect(field).toHaveValue("mp 3 李明");
  await keys(page, "Enter");
  await shown(page, "Playing as mp 3 李明");
  await expect(field).toHaveValue("");
  await expect(field).toBeFocused();
});

test("a new screen's title is spoken after the focus has moved", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.locator("[aria-live]")).toHaveText("Menu");
  await page.evaluate(() => {
    window.heard = [];
    addEventListener("focusin", () => window.heard.push("focus"));
    const live = document.querySelector("[aria-live]");
    const hear = (change) => change.addedNodes.forEach((said) => window.heard.push(said.textContent));
    new MutationObserver((changes) => changes.forEach(hear)).observe(live, { childList: true });
  });
  await rig.activate(page, "Settings");
  await expect.poll(() => page.evaluate(() => window.heard)).toEqual(["focus", "Settings"]);
});
