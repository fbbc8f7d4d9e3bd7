// A whole workout, and the page for a carer.

import * as rig from "./rig.js";
import { workOut } from "./support/workout.js";

const { test, expect, press } = rig;

test("a workout is played to its summary, and Progress prints on one sheet", async ({ page, site }) => {
  test.setTimeout(180_000);
  // On this date the third game is Pairs.
  await page.clock.setSystemTime(new Date("2027-01-15T12:00"));
  await page.goto(site.url);
  await press(page, "Workout");
  await workOut(page, 2);
  await page.reload();
  await expect(rig.button(page, "Simon, 2 flashes")).toBeVisible();
  await press(page, "Done", "Progress");
  await expect(page.locator("#screen")).toContainText("After 1 day of workouts");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});
