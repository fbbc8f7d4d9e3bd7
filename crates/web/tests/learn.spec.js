// Learn on a phone, its voices, and a deck on paper.

import * as rig from "./rig.js";

const { test, expect, press, button } = rig;
const ANSWERS = { "the window": "la fenêtre", "the roof": "le toit" };

async function addDeck(page, site) {
  await page.goto(`${site.url}#/decks/add`);
  await page.locator("#screen textarea").fill(["English = French", ...Object.entries(ANSWERS).map((pair) => pair.join(" = "))].join("\n"));
  await press(page, "Add 2 pairs");
}

/** From the deck's page to the first question that is typed. */
async function meetAndChoose(page) {
  await press(page, "Learn", "Next", "Next");
  for (const [question, answer] of Object.entries(ANSWERS)) {
    await expect(page.getByLabel(`Question: ${question}`)).toBeVisible();
    await press(page, answer);
  }
  await expect(page.getByLabel("Your answer")).toBeFocused();
}

test.describe("on a phone", () => {
  test.use(rig.PHONE);

  test("the field keeps the focus and stays above the keyboard, and an input method's Enter checks nothing", async ({ page, site }) => {
    await addDeck(page, site);
    await meetAndChoose(page);
    const field = page.getByLabel("Your answer");
    expect(await page.locator("body").innerHTML()).not.toContain("fenêtre");
    for (const name of ["autocomplete", "autocorrect", "autocapitalize"]) await expect(field).toHaveAttribute(name, "off");
    await field.evaluate((input) => input.addEventListener("blur", () => (window.wasLeft = true)));
    await page.setViewportSize({ width: 360, height: 340 });

    await page.keyboard.type("la fenr");
    await rig.keys(page, "ArrowLeft");
    await rig.tap(page, "ê");
    await page.keyboard.type("t");
    await expect(field).toHaveValue("la fenêtr");
    await field.dispatchEvent("keydown", { key: "Enter", isComposing: true });
    await rig.tap(page, "Check");
    await expect(page.locator("#screen u")).toHaveText("e");
    for (const part of [field, page.getByLabel("Question: the window"), page.locator("#screen u")]) {
      await expect(part).toBeInViewport({ ratio: 1 });
    }
    await rig.tap(page, "I was right");
    await expect(page.getByLabel("Question: the roof")).toBeVisible();
    await expect(field).toHaveValue("");
    expect(await page.evaluate(() => window.wasLeft)).toBeUndefined();
    await rig.expectAccessible(page);
  });
});

test("a side is spoken when it shows, and only by a voice on the device", async ({ page, site }) => {
  await page.addInitScript(() => {
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: false }, { lang: "fr-CA", localService: true }, { lang: "fr_FR", localService: true }];
    speechSynthesis.speak = ({ text, voice }) => window.spoken.push(`${voice.lang} ${text}`);
  });
  await addDeck(page, site);
  await press(page, "Learn", "Question: the window", "Next");
  expect(await page.evaluate(() => window.spoken)).toEqual(["fr_FR la fenêtre", "fr_FR la fenêtre", "fr_FR le toit"]);
});

test("a deck prints as a list and as cards", async ({ page, site }) => {
  await addDeck(page, site);
  await press(page, "More");
  await page.evaluate(() => {
    window.print = () => (window.prints = (window.prints ?? 0) + 1);
    addEventListener("beforeprint", () => (window.printed = ["tbody tr", ".lettering"].map((it) => document.querySelectorAll(`#screen ${it}`).length)));
  });
  for (const [name, rowsAndCards] of [["Print the list", [2, 0]], ["Print cards", [0, 4]]]) {
    await press(page, name);
    await page.pdf({ path: test.info().outputPath(`${name}.pdf`) });
    expect(await page.evaluate(() => window.printed)).toEqual(rowsAndCards);
    await expect(button(page, name)).toBeVisible();
  }
  expect(await page.evaluate(() => window.prints)).toBe(2);
});
