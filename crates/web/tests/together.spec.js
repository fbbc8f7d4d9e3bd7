// A whole match, played from outside.

import { PHONE, expect, expectAccessible, press, shown, tap, test } from "./rig.js";
import { glimpse, nextSequence, watchFlashes } from "./support/players.js";

test.use(PHONE);

test("two play a match of Simon on one phone, and nothing is stored", async ({ page, site }) => {
  const playTurn = async (name, rightly) => {
    await expect(page.getByRole("img", { name: `${name}: 0, playing now` })).toBeVisible();
    await shown(page, "Ready");
    await shown(page, name);
    await watchFlashes(page);
    await tap(page, "Start");
    for (const square of await nextSequence(page)) await tap(page, `Square ${rightly ? square : (square % 4) + 1}`);
  };
  await page.goto(site.url);
  await tap(page, "With others", "Play together", "Add names");
  await page.getByRole("textbox", { name: "Name of player 1" }).fill("<b>Zoë</b>");
  await expectAccessible(page);
  await tap(page, "Simon");
  await glimpse(page, "Both were right. Player 2 is next.", () => playTurn("<b>Zoë</b>", true));

  // Between two turns, a reload asks first.
  await shown(page, "Ready");
  await expectAccessible(page);
  const question = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  expect((await question).type()).toBe("beforeunload");
  await (await question).dismiss();

  await playTurn("Player 2", false);
  await expect(page.locator("#screen")).toContainText("Player 2 is out.");
  await shown(page, "<b>Zoë</b> wins");
  await expectAccessible(page);
  await press(page, "Rematch");
  await shown(page, "Wins so far: <b>Zoë</b> 1 · Player 2 0");
  await shown(page, "Player 2");

  await press(page, "Menu", "Progress");
  await expect(page.locator("#screen")).toContainText("No games yet");
});
