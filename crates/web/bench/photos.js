// Times the site before and after it has many photos, and adding large ones: node photos.js BACKUP PICTURE...
// `cargo xtask bench photos` makes the files, builds the site and runs this.

import { button, choose, note, page, pressTook, report, shown, sinceChoosing, site } from "./timed-page.js";

const VISITS = 5;
const TURNS = 8;
const [backup, ...pictures] = process.argv.slice(2);

await visit("with no photos");
await turnCards("an animal");

await page.goto(`${site.url}#/decks`);
await page.evaluate(watchFrames);
await choose("Add photos", pictures);
note(`${pictures.length} large pictures, until they can be added`, await sinceChoosing(`Add ${pictures.length} photos`));
note("the longest wait for a frame meanwhile", await page.evaluate(() => window.longestWait));
await button(`Add ${pictures.length} photos`).click();
await page.waitForTimeout(600);
await button("Pairs").click();
await turnCards("a photo");

await page.goto(`${site.url}#/progress/files`);
await choose("Import", backup);
note("importing the backup", await sinceChoosing("Photos in the file"));
await visit("with the photos stored");
await report();

async function visit(how) {
  for (let number = 0; number < VISITS; number += 1) {
    await page.goto("about:blank");
    await page.goto(site.url);
    note(`a visit ${how}, to the menu`, await shown("Simon"));
  }
  await button("Pairs").press("Enter");
}

/** From Ready, turns one card after another by key, and leaves the game. */
async function turnCards(what) {
  await page.getByRole("radio", { name: "10 pairs" }).or(page.getByRole("radio", { name: "18 pairs" })).press("Enter");
  await button("Start").press("Enter");
  for (const card of (await page.getByRole("button", { name: /^Row / }).all()).slice(0, TURNS)) {
    await page.waitForTimeout(600);
    await card.press("Space");
    note(`turning a card with ${what}`, await pressTook());
  }
  for (const name of ["Menu", "Leave"]) await button(name).press("Enter");
}

function watchFrames() {
  let last = performance.now();
  const frame = (now) => {
    [window.longestWait, last] = [Math.max(window.longestWait ?? 0, now - last), now];
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}
