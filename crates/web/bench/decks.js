// Times the screens of many decks and of Learn, from a press until its frame is drawn: node decks.js BACKUP LIST.
// `cargo xtask bench decks` makes the files, builds the site and runs this.

import { chromium } from "@playwright/test";
import { findProgram } from "../tests/support/programs.js";
import { serve } from "../tests/support/server.js";

const VISITS = 5;
const [backup, list] = process.argv.slice(2);
const site = await serve();
const browser = await chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium") });
const page = await browser.newPage();
page.setDefaultTimeout(120_000);
await page.addInitScript(noteTimes);
const button = (name) => page.getByRole("button", { name }).first();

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
const times = {};
const note = (name, took) => (times[name] ??= []).push(took);
for (let visit = 0; visit < VISITS; visit += 1) {
  await page.goto("about:blank");
  await page.goto(site.url);
  note("a visit, to the menu", await shown("Simon"));
  note("and to what is due", await shown("due today"));
  for (const [name, press] of Object.entries(way)) {
    await page.waitForTimeout(600);
    await press();
    note(name, await page.evaluate(() => window.pressTook));
  }
  await page.goto(`${site.url}#/decks/add`);
  await page.waitForTimeout(600);
  await choose("Open a file", list);
  note("a list, to its preview", (await shown("Add 2000 pairs")) - (await page.evaluate(() => window.chosenAt)));
  await page.locator("#screen textarea").fill("");
}
for (const [name, all] of Object.entries(times)) {
  console.log(`  the site, ${name}: median ${all.sort((a, b) => a - b)[Math.floor(VISITS / 2)].toFixed(0)} ms`);
}
await browser.close();
site.close();

async function choose(name, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).press("Enter")]);
  await chooser.setFiles(file);
}

/** The page's time at the first frame that has this text. */
async function shown(text) {
  const time = await page.waitForFunction((text) => document.querySelector("#screen")?.textContent.includes(text) && performance.now(), text);
  return time.jsonValue();
}

function noteTimes() {
  const time = ({ timeStamp }) => {
    window.pressTook = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))));
  };
  for (const type of ["click", "keydown"]) addEventListener(type, time, { capture: true });
  addEventListener("change", () => (window.chosenAt = performance.now()), { capture: true });
}
