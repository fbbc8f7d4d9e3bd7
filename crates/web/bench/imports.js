// Times an import into an empty history, from the choice of the file until the screen says that all is stored:
// node imports.js FILE GAMES RUNS. `cargo xtask bench imports` builds the site and runs this.

import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { press } from "../tests/support/players.js";
import { findProgram } from "../tests/support/programs.js";
import { serve } from "../tests/support/server.js";

const [file, games, runs] = process.argv.slice(2);
const site = await serve();
for (let run = 0; run < Number(runs); run += 1) {
  // Without a profile, the history would never reach the disk.
  const profile = mkdtempSync(join(tmpdir(), "afterglow-"));
  const context = await chromium.launchPersistentContext(profile, { executablePath: findProgram("CHROMIUM", "chromium") });
  console.log(`  the site: ${((await timeImport(context.pages()[0])) / 1000).toFixed(2)} s`);
  await context.close();
  rmSync(profile, { recursive: true });
}
site.close();

async function timeImport(page) {
  const isHistory = file.endsWith(".jsonl");
  await page.goto(`${site.url}#/${isHistory ? "progress/files" : "results"}`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // The browser finishes starting.
  await page.waitForTimeout(3000);
  await page.evaluate(noteEnd, games);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, isHistory ? "Import" : "Import results")]);
  await chooser.setFiles(file);
  return page.evaluate(() => window.importTook);
}

function noteEnd(games) {
  let began;
  addEventListener("change", () => (began = performance.now()), { capture: true });
  const screen = document.querySelector("#screen");
  window.importTook = new Promise((resolve) => {
    new MutationObserver(() => {
      if (!screen.textContent.replaceAll(",", "").includes(`${games} new`)) return;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
    }).observe(screen, { subtree: true, childList: true, characterData: true });
  });
}
