// The site in Chromium, with the means to time a press or a text's coming, for the benchmarks of decks and photos.

import { chromium } from "@playwright/test";
import { findProgram } from "../tests/support/programs.js";
import { serve } from "../tests/support/server.js";

export const site = await serve();
const browser = await chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium") });
export const page = await browser.newPage();
page.setDefaultTimeout(300_000);
await page.addInitScript(noteTimes);

const times = {};

export const button = (name) => page.getByRole("button", { name }).first();

export async function choose(name, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(name).press("Enter")]);
  await chooser.setFiles(files);
}

/** The page's time at the first frame that has this text. */
export async function shown(text) {
  const time = await page.waitForFunction((text) => document.querySelector("#screen")?.textContent.includes(text) && performance.now(), text);
  return time.jsonValue();
}

/** The time from the latest choice of files until this text shows. */
export async function sinceChoosing(text) {
  return (await shown(text)) - (await page.evaluate(() => window.chosenAt));
}

/** The time from the latest press until its frame was drawn. */
export const pressTook = () => page.evaluate(() => window.pressTook);

export function note(name, took) {
  (times[name] ??= []).push(took);
}

/** Prints the median of all that was noted under each name, and closes the browser. */
export async function report() {
  for (const [name, all] of Object.entries(times)) {
    console.log(`  the site, ${name}: median ${all.sort((a, b) => a - b)[Math.floor(all.length / 2)].toFixed(0)} ms`);
  }
  await browser.close();
  site.close();
}

function noteTimes() {
  const time = ({ timeStamp }) => {
    window.pressTook = new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp))));
  };
  for (const type of ["click", "keydown"]) addEventListener(type, time, { capture: true });
  addEventListener("change", () => (window.chosenAt = performance.now()), { capture: true });
}
