// The lesson of docs/teachers.md, on separate phones and on a shared computer.

import { readFileSync } from "node:fs";
import * as rig from "./rig.js";
import { playSquares, until } from "./support/players.js";

const { test, expect, press, shown, button } = rig;
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const BRIEFLY = { timeout: 3000 };

test.use(CLIPBOARD);

async function copied(page, name) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await press(page, name);
  return until(page, () => navigator.clipboard.readText(), "a copied text");
}

async function play(page, name, rightRounds) {
  await page.getByRole("textbox", { name: "Your name, to go with your result" }).fill(name);
  await playSquares(page, rightRounds);
}

/** Looks in another tab, which knows only what is stored. This one stays open, since a write takes a moment. */
async function expectStored(page, site, look) {
  const tab = await page.context().newPage();
  await expect(async () => {
    await tab.goto("about:blank");
    await tab.goto(site.url);
    await look(tab);
  }).toPass({ timeout: 30_000 });
}

test("pupils hand in from their phones, and the teacher pastes the chat", async ({ page, site, browser }) => {
  await page.goto(site.url);
  await press(page, "With others", "Challenges", "Make a code");
  await expect(page.getByRole("img", { name: "A QR code with this challenge’s link" })).toBeInViewport({ ratio: 1 });
  const link = await copied(page, "Copy challenge");

  const results = [];
  for (const [name, rightRounds] of [["Ann", 2], ["Ben", 1]]) {
    const phone = await (await browser.newContext({ ...rig.PHONE, ...CLIPBOARD })).newPage();
    await phone.goto(link);
    await play(phone, name, rightRounds);
    results.push(await copied(phone, "Copy result"));
    if (name === "Ben") {
      expect(results[0]).toMatch(/^Simon · 3 flashes · Ann\r?\n/);
      await phone.goto(results[0].split("\n")[1]);
      await shown(phone, "Ann wins this one");
    }
    await phone.context().close();
  }

  await press(page, "Paste results");
  await page.getByRole("textbox").fill(`Ann: ${results[0]}\nBen: mine! ${results[1]}\n> ${results[0]}`);
  await press(page, "Add results");
  await shown(page, "2 new");
  await press(page, "1. Ann, 3 flashes");
  await expect(page.locator("#screen")).toContainText("Flashes repeated: 3.");

  await expectStored(page, site, async (tab) => {
    await press(tab, "Player");
    await expect(tab.getByText("From rankings and turns")).toBeVisible(BRIEFLY);
    for (const line of ["Ann, 1 game", "Ben, 1 game"]) await expect(tab.getByRole("button", { name: line })).toBeVisible(BRIEFLY);
  });
});

test("pupils take turns at one computer, and a game changes hands for good", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "With others", "Challenges", "Make a code");
  const [, code] = (await copied(page, "Copy challenge")).split("#");
  await press(page, "More", "Take turns here");
  for (const [name, rightRounds] of [["Ann", 1], ["Ben", 2]]) {
    await page.getByRole("textbox", { name: "Someone new" }).fill(name);
    await press(page, "Add");
    await playSquares(page, rightRounds);
    if (name === "Ann") await press(page, "Next player");
  }
  await press(page, "More", "Someone else");
  await page.getByRole("textbox", { name: "New player’s name" }).fill("Cy");
  await press(page, "Add", "Give it to Cy", "Next player", "Ranking");

  await expectStored(page, site, async (tab) => {
    await press(tab, "With others", "Challenges", code);
    for (const line of ["1. Cy, 3 flashes", "2. Ann, 2 flashes"]) await expect(button(tab, line)).toBeVisible(BRIEFLY);
  });
});

test("results come in a file, and a huge paste is never put in the field", async ({ page, site }) => {
  const results = readFileSync(new URL("../../history/tests/fixtures/results-v1.txt", import.meta.url), "utf8");
  await page.goto(`${site.url}#/results`);
  await rig.imported(page, { name: "chat.txt", mimeType: "text/plain", buffer: Buffer.from(results) }, "Import results");
  await expect(page.getByRole("row", { name: /^Handed in/ })).toBeVisible();

  await press(page, "Paste results");
  await page.evaluate((text) => navigator.clipboard.writeText("hi\n".repeat(300_000) + text), results);
  await page.getByRole("textbox").press("ControlOrMeta+v");
  await expect(page.locator("#screen")).toContainText("already here");
  await expect(page.getByRole("textbox")).toBeEmpty();
});
