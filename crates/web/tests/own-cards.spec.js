// Own cards, from a teacher's clipboard to a pupil's phone.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import * as rig from "./rig.js";

const { test, expect, press, shown } = rig;
const WORDS = ["dog chien", "cat chat", "horse cheval", "rabbit lapin", "butterfly papillon", "pig cochon", "bird oiseau", "sheep mouton", "wolf loup", "fox renard", "duck canard", "squirrel écureuil"];
const PAIRS = WORDS.map((pair) => pair.split(" ")).map(([english, french]) => [`the ${english}`, `le ${french}`]);

const HOUSE = `the kitchen = la cuisine
the bedroom = la chambre
the stairs = l’escalier
the garden = le jardin
the window = la fenêtre
the roof = le toit
the door = la porte
the cellar = la cave
the bathroom = la salle de bains
the living room = le salon
the attic = le grenier
the wall = le mur
the floor = le sol
the ceiling = le plafond
the chimney = la cheminée
the garage = le garage
the hall = l’entrée
the bed = le lit
the chair = la chaise
the table = la table
the wardrobe = l’armoire
the lamp = la lampe
the mirror = le miroir
the shower = la douche
the key = la clé`;

/** The link in the QR code that is on the screen. */
async function scanned(page) {
  const picture = test.info().outputPath("code.png");
  await page.screenshot({ path: picture });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim();
}

for (const [name, device] of [["laptop", { viewport: { width: 1366, height: 768 } }], ["phone", rig.PHONE]]) {
  test(`six presses on a ${name} turn 25 copied pairs into a QR code that opens their Quiz`, async ({ site, browser }) => {
    const page = await (await browser.newContext({ ...device, permissions: ["clipboard-read", "clipboard-write"] })).newPage();
    await page.goto(site.url);
    await page.evaluate((list) => navigator.clipboard.writeText(list), `La maison\n${HOUSE}`);
    await press(page, "Your cards");
    await shown(page, "Add words");
    await rig.keys(page, "Control+v");
    await press(page, "Add 25 pairs", "More", "Make a challenge", "Make a code");
    await shown(page, "La maison · Quiz");

    const link = await scanned(page);
    const pupil = await (await browser.newContext(rig.PHONE)).newPage();
    await pupil.goto(link);
    await rig.tap(pupil, "Start");
    const answers = new Map(HOUSE.split("\n").map((line) => line.split(" = ")));
    const question = pupil.getByRole("img", { name: /^Question: / });
    await rig.tap(pupil, answers.get(await question.textContent()));
    await shown(pupil, "Correct");
  });
}

test("a pasted list is on the projector as Pairs, and its QR code opens the cards on a phone", async ({ page, site, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(site.url);
  await page.evaluate((list) => navigator.clipboard.writeText(list), PAIRS.map((pair) => pair.join("\t")).join("\n"));
  await press(page, "Your cards");
  await shown(page, "Add words");
  await rig.keys(page, "Control+v");
  await shown(page, "Add 12 pairs");
  await rig.expectAccessible(page);
  await press(page, "Add 12 pairs", "More", "Make a challenge", "Pairs", "Make a code", "More", "Show QR code");
  await expect(page.getByRole("heading", { name: /^Scan to play/ })).toBeVisible();
  const link = await scanned(page);

  const phone = await (await browser.newContext(rig.PHONE)).newPage();
  await phone.goto(link);
  await rig.tap(phone, "Start");
  expect(await phone.locator("#screen").innerHTML()).not.toContain("chien");
  await rig.tap(phone, "Row 1, column 1");
  const name = await phone.getByRole("button", { name: /^Row 1, column 1:/ }).getAttribute("aria-label");
  expect(PAIRS.flat()).toContain(name.split(": ")[1]);
});

test.describe("on a phone", () => {
  test.use(rig.PHONE);

  test("a file's long words stay whole and on their cards, as text, and a swipe turns none", async ({ page, site }) => {
    const file = test.info().outputPath("Lange Wörter.txt");
    const lines = Array.from({ length: 18 }, (_, number) => `Geschwindigkeit${number}\t<b>今日はとてもいい天気ですね</b> ${number}`);
    writeFileSync(file, `\ufeff${lines.join("\r\n")}`, "utf16le");
    await page.goto(site.url);
    await rig.tap(page, "Your cards", "Add words");
    await rig.imported(page, file, "Open a file");
    await rig.tap(page, "Add 18 pairs", "Pairs", "Options", "Face up", "Start");
    await shown(page, "Lange Wörter · 0 of 18");
    const faults = await page.evaluate(() =>
      [...document.querySelectorAll("#screen .lettering")].filter((words) => {
        const [own, card] = [words, words.closest("svg")].map((it) => it.getBoundingClientRect());
        const range = new Range();
        range.selectNodeContents(words);
        const isSplit = /^G/.test(words.textContent) && range.getClientRects().length > 1;
        const size = Number.parseFloat(getComputedStyle(words).fontSize) * words.closest("svg").getScreenCTM().a;
        return isSplit || own.top < card.top || own.bottom > card.bottom || size < 13.99;
      }).map((words) => words.textContent));
    await expect(page.locator("#screen .lettering")).toHaveCount(36);
    expect(faults).toEqual([]);
    await expect(page.locator("#screen b")).toHaveCount(0);

    const session = await page.context().newCDPSession(page);
    const touch = (type, y) => session.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 100, y }] : [] });
    await touch("touchStart", 500);
    for (const y of [460, 400, 300]) await touch("touchMove", y);
    await touch("touchEnd");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(page.locator("#screen")).not.toContainText("First card");
  });
});
