// Whose a try is, and how it is handed in, through the browser's own history, reloads and focus.

import { CODE, PHONE, button, expect, press, shown, test } from "./rig.js";
import { playSquares } from "./support/players.js";

test("the next turn begins in the field, and Forward does not reopen the last one", async ({ page, site }) => {
  await page.goto(`${site.url}#/ranking/${CODE}`);
  await press(page, "More", "Take turns here");
  for (const name of ["Ann", "Ben Hill"]) {
    await expect(page.getByRole("textbox")).toBeFocused();
    await page.keyboard.type(`${name}\n`);
    await shown(page, `Playing as ${name}`);
    await playSquares(page, 0);
    await page.reload();
    await press(page, "Next player");
  }
  await page.waitForURL(/turns/);
  await page.evaluate(() => history.forward());
  await expect(page.getByText("That page can’t be opened here.").first()).toBeVisible();
  await shown(page, "Who is playing?");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a reload just after Start costs no try, and Ready offers a result that was left", async ({ page, context, site }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto(`${site.url}#${CODE}`);
    await press(page, "Start");
    await page.reload();
    await playSquares(page, 1);
    await press(page, "More");
    await page.goBack();
    await expect(button(page, "Watch replay")).toBeHidden();
    await press(page, "Menu");
    await page.goto(`${site.url}#${CODE}`);
    await press(page, "Copy result");
    await page.goto((await page.evaluate(() => navigator.clipboard.readText())).split("\n")[1]);
    await shown(page, "Simon · 4 squares · 2 flashes");
  });
});
