// Times the screens of many decks and of Learn, from a press until its frame is drawn: node decks.js BACKUP LIST.
// `cargo xtask bench decks` makes the files, builds the site and runs this.

import { button, choose, note, page, pressTook, report, shown, sinceChoosing, site } from "./timed-page.js";

const VISITS = 5;
const [backup, list] = process.argv.slice(2);

await page.goto(`${site.url}#/progress/files`);
await choose("Import", backup);
await page.getByText(/1001 new decks/).first().waitFor();
await page.goto(`${site.url}#/`);
await button("Yes").click();
await button("Not now").click();

const way = {
  "Your cards": () => button("Your cards").click(),
  "the large deck": () => button("Unit 0").click(),
  "a round": () => button("Learn").click(),
  "a letter": () => page.keyboard.press("a"),
  "Check": () => page.keyboard.press("Enter"),
  "back to the deck": () => page.keyboard.press("Escape"),
  "Pairs' Ready": () => button("Pairs").click(),
  "a key there": () => page.keyboard.press("Tab"),
};
for (let visit = 0; visit < VISITS; visit += 1) {
  await page.goto("about:blank");
  await page.goto(site.url);
  note("a visit, to the menu", await shown("Simon"));
  note("and to what is due", await shown("due today"));
  for (const [name, press] of Object.entries(way)) {
    await page.waitForTimeout(600);
    await press();
    note(name, await pressTook());
  }
  await page.goto(`${site.url}#/decks/add`);
  await page.waitForTimeout(600);
  await choose("Open a file", list);
  note("a list, to its preview", await sinceChoosing("Add 2000 pairs"));
  await page.locator("#screen textarea").fill("");
}
await report();
