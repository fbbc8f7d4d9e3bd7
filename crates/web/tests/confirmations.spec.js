// Nothing claims what did not happen, and nothing unsaved is lost unasked.

import { readFileSync } from "node:fs";
import * as rig from "./rig.js";
import { serve } from "./support/server.js";

const { test, expect, press, shown, button } = rig;

test.use(rig.PHONE);

async function selectedIn(page) {
  const field = page.getByRole("dialog").getByRole("textbox", { name: /^This could not be copied/ });
  await expect(field).toBeFocused();
  return field.evaluate(({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd));
}

test("a copy is confirmed above its button, which stays where it is", async ({ page, context, site }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site.url);
  await rig.loseSimon(page);
  await rig.centre(page, "Share");
  const before = await button(page, "Share").boundingBox();
  await rig.tap(page, "Share");
  await expect(page.locator("#confirmation")).toHaveText(/^Copied\./);
  const bubble = await page.locator("#confirmation").boundingBox();
  expect(await button(page, "Share").boundingBox()).toEqual(before);
  expect(before.y - (bubble.y + bubble.height)).toBeCloseTo(8, -1);
  expect([bubble.x >= 0, bubble.x + bubble.width <= 360]).toEqual([true, true]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(`${site.url}#`);
  await rig.expectAccessible(page);
});

test("a text that can be neither shared nor copied is shown, selected", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.goto(site.url);
  await rig.loseSimon(page);
  await rig.tap(page, "Share");
  expect(await selectedIn(page)).toContain(`${site.url}#`);
  await expect(page.locator("main")).not.toContainText("Copied");
  await rig.expectAccessible(page);
  await rig.keys(page, "Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(button(page, "Play again")).toBeVisible();

  await rig.tap(page, "Share");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("in a learning platform's sandboxed frame, a link is shown to be copied by hand", async ({ page, context, site }) => {
  const frameHtml = `<iframe sandbox="allow-scripts allow-same-origin" src="${site.url}#/ranking/${rig.CODE}" width="340" height="600"></iframe>`;
  const platform = await serve(new Map([["index.html", `<meta name="viewport" content="width=device-width">${frameHtml}`]]));
  Object.assign(site, { isBrokenOnPurpose: true, embedder: platform.url });
  await page.goto(platform.url);
  const frame = page.frameLocator("iframe");
  await button(frame, "Copy challenge").tap();
  expect(await selectedIn(frame)).toBe(`${site.url}#${rig.CODE}`);
  await rig.keys(page, "ControlOrMeta+c");
  await button(frame, "Done").tap();
  await expect(button(frame, "Copy challenge")).toBeFocused();
  await context.grantPermissions(["clipboard-read"]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}#${rig.CODE}`);
  platform.close();
});

test("leaving with a game that could not be stored asks first, and then offers its export", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  await page.goto(site.url);
  await press(page, "Dismiss");
  await rig.loseSimon(page);
  const asked = page.waitForEvent("dialog");
  await page.evaluate(() => setTimeout(() => location.reload()));
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
  await shown(page, "Some of your work is not saved");
  await rig.expectAccessible(page);
  expect(readFileSync(await rig.exported(page, "Export games and cards"), "utf8")).toContain('"simon"');
  await expect(page.locator("#confirmation")).toHaveText(/^Look for afterglow-.* in your downloads/);
  await press(page, "Stay");
  await expect(button(page, "Play again")).toBeVisible();
});
