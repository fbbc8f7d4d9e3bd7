// A whole game of each kind, a reload, an export and an import, in the other two engines.

import { expect, test } from "@playwright/test";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import puppeteer from "puppeteer-core";
import { FIXTURE, PICTURE } from "./rig.js";
import { layoutFaults } from "./support/layout.js";
import { centre, glimpse, nextSequence, passLevels, playPairs, playSquares, playTwoBack, press, read, until, watchFlashes } from "./support/players.js";
import { findProgram } from "./support/programs.js";
import { serve } from "./support/server.js";
import { openWebKit } from "./support/webkit.js";

async function openFirefox(preferences = {}) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", "firefox-esr", "firefox"),
    defaultViewport: { width: 880, height: 600 },
    extraPrefsFirefox: {
      // "Search for text when you start typing", which must not get the game's keys.
      "accessibility.typeaheadfind": true,
      "intl.accept_languages": "en-GB",
      ...preferences,
    },
  });
  const page = await browser.newPage();
  return Object.assign(page, {
    chooseFile: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    close: () => browser.close(),
  });
}

/** No driver can work the system's file dialogs, so they are kept shut, and a download is read on its way. */
function standInForDialogs() {
  HTMLInputElement.prototype.click = () => undefined;
  HTMLAnchorElement.prototype.click = () => undefined;
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    blob.text().then((text) => (window.downloaded = text));
    return createObjectURL(blob);
  };
}

function noteErrors() {
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => window.errors.push(`${type}: ${event.message ?? event.reason ?? event.violatedDirective}`));
  }
}

async function playEverything(page, site, engine) {
  const look = async (screen) => {
    expect(await page.evaluate(layoutFaults)).toEqual([]);
    if (!process.env.SCREENSHOTS) return;
    mkdirSync(process.env.SCREENSHOTS, { recursive: true });
    writeFileSync(`${process.env.SCREENSHOTS}/${engine}-${screen}.png`, await page.screenshot());
  };
  await page.goto(site.url);
  await centre(page, "Simon");
  await page.evaluate(noteErrors);
  await look("menu");
  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.getAttribute("aria-label"))).toBe("Shapes");

  await watchFlashes(page);
  await press(page, "Simon", "4 squares", "Start");
  for (const key of ["x", "/", "'", "9"]) await page.keyboard.press(key);
  await glimpse(page, "Both were right.", async () => {
    for (const square of await nextSequence(page)) await page.keyboard.press(String(square));
  });
  await page.evaluate(() => history.back());
  await read(page, "Paused");
  await look("paused");
  await press(page, "Leave", "Simon", "3 squares");
  await playSquares(page, 2);
  await until(page, () => document.body.innerText.includes("You repeated 3 flashes."));
  await look("simon");

  await press(page, "Menu", "Shapes", "Options", "Untimed", "Start");
  await read(page, "Watch");
  await look("pattern");
  await passLevels(page, 4);
  await centre(page, "Play again");
  await look("shapes");

  await press(page, "Menu", "Pairs");
  const turns = await playPairs(page);
  await until(page, (sentence) => document.body.innerText.includes(sentence), `You found all 6 pairs in ${turns} turns.`);
  await look("pairs");

  await press(page, "Menu", "More games", "N-back", "Options", "Fast");
  await playTwoBack(page);
  await until(page, () => document.body.innerText.includes("You spotted 6 of the 6"));
  await look("nback");

  await press(page, "Menu", "More games", "Memory check");
  expect(await playSquares(page, 3)).toHaveLength(16);
  await look("check");
  expect(await page.evaluate(() => window.errors)).toEqual([]);

  await page.reload();
  await press(page, "Menu", "Progress", "Files");
  await page.evaluate(standInForDialogs);
  await press(page, "Export a backup");
  const games = (await until(page, () => window.downloaded)).trim().split("\n").map(JSON.parse).filter((line) => line.game);
  expect(games.map(({ game, ending }) => `${game} ${ending}`)).toEqual(["simon abandoned", "simon lost", "shapes won", "pairs won", "nback finished", "check finished"]);
  await press(page, "Import");
  await page.chooseFile(FIXTURE);
  await read(page, `history-v1.jsonl: ${readFileSync(FIXTURE, "utf8").trim().split("\n").length} new games, 0 already here.`);
  await press(page, "Figures");
  await look("progress");
}

for (const [engine, open] of Object.entries({ Firefox: openFirefox, WebKitGTK: openWebKit })) {
  test(`${engine} plays every game, and keeps, exports and imports them`, async () => {
    test.slow();
    const [site, page] = [await serve(), await open()];
    try {
      await playEverything(page, site, engine);
    } finally {
      site.close();
      await page.close();
    }
  });
}

/** The strongest colour in each quarter of a JPEG, or `w` for white. */
async function quarters(base64) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const letter = (x, y) => {
    const channels = [...pen.getImageData(x * picture.width, y * picture.height, 1, 1).data.slice(0, 3)];
    return channels.every((it) => it > 240) ? "w" : "rgb"[channels.indexOf(Math.max(...channels))];
  };
  return [0.25, 0.75].flatMap((y) => [0.25, 0.75].map((x) => letter(x, y))).join("");
}

/** Chooses the sample picture in a Firefox that has this defence against fingerprinting, and goes on with `then`. */
async function choosePhoto(defence, then) {
  const [site, page] = [await serve(), await openFirefox({ [defence]: true })];
  try {
    await page.goto(`${site.url}#/decks`);
    await page.evaluate(standInForDialogs);
    await press(page, "Add photos");
    await page.chooseFile(PICTURE);
    await then(page);
  } finally {
    site.close();
    await page.close();
  }
}

test("Firefox's strict protection stores a photo with its colours", ({ page: chromium }) =>
  choosePhoto("privacy.fingerprintingProtection", async (page) => {
    await press(page, "Add 1 photo", "More", "Send");
    const backup = await until(page, () => window.downloaded?.startsWith("{") && window.downloaded);
    const { photo } = backup.trim().split("\n").map(JSON.parse).find((line) => line.photo);
    expect(await chromium.evaluate(quarters, photo)).toBe("brwg");
  }));

test("a Firefox that would give stripes takes no photo, and says why", () =>
  choosePhoto("privacy.resistFingerprinting", async (page) => {
    await until(page, () => document.body.innerText.includes("sideways.jpg: This browser’s privacy setting"));
    expect(await page.$("[data-key=add]")).toBeNull();
  }));
