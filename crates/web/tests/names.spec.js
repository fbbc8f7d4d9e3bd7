// Players' names, judged by the pixels. These need Noto's fonts.

import * as rig from "./rig.js";

const { test, expect, press, keys, shown } = rig;

test.use({ viewport: { width: 880, height: 900 } });

/** Adds a player, and gives the name's line in the list. */
async function add(page, name) {
  await page.getByRole("textbox", { name: "New player’s name" }).fill(name);
  await keys(page, "Enter");
  await shown(page, `Playing as ${name}`);
  return page.getByRole("radio", { checked: true }).getByText(name, { exact: true });
}

/** The picture as `#` and spaces, cut down to its ink. */
async function ink(page, words) {
  await words.scrollIntoViewIfNeeded();
  const box = await words.boundingBox();
  const rows = await rig.pixels(page, { ...box, x: box.x - 2, width: Math.min(box.width + 4, 200) });
  const red = (pixel) => Number.parseInt(pixel);
  const marked = rows.map((row) => row.map((pixel) => (Math.abs(red(pixel) - red(rows[0][0])) > 70 ? "#" : " ")).join(""));
  const inked = marked.filter((row) => row.includes("#"));
  const [left, right] = [Math.min(...inked.map((row) => row.indexOf("#"))), Math.max(...inked.map((row) => row.lastIndexOf("#")))];
  return inked.map((row) => row.slice(left, right + 1));
}

/** How many separate pieces lie side by side. */
function pieces(picture) {
  const columns = [...picture[0]].map((_, x) => (picture.some((row) => row[x] === "#") ? "#" : " "));
  return columns.join("").split(/ +/).length;
}

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Settings", "150%", "Back", "Player");
});

test("an Arabic name is joined, and runs from right to left", async ({ page }) => {
  expect(pieces(await ink(page, await add(page, "محمد")))).toBe(1);
  expect(pieces(await ink(page, await add(page, "م\u200cح\u200cم\u200cد")))).toBeGreaterThan(2);
  // Its first letter is a tall stroke, and its last lies low.
  const [top] = await ink(page, await add(page, "امر"));
  expect(top.indexOf("#")).toBeGreaterThan(top.length * 0.6);
});

test("a Devanagari name has its consonants merged, and no extra syllable", async ({ page }) => {
  const [merged, plain] = [await ink(page, await add(page, "प्रिया")), await ink(page, await add(page, "पिया"))];
  // The r is only a stroke within the p, and the i stands before both, under the one headline.
  expect(Math.abs(merged[0].length - plain[0].length)).toBeLessThan(4);
  expect(merged).not.toEqual(plain);
  expect(pieces(merged)).toBe(1);
});

test("a Chinese name has its own characters, and no empty boxes", async ({ page }) => {
  const [name, other] = [await ink(page, await add(page, "李明")), await ink(page, await add(page, "一二"))];
  const weight = (picture) => picture.join("").replaceAll(" ", "").length;
  expect(weight(name)).toBeGreaterThan(2 * weight(other));
});

test("names are listed without regard to accents, and one name in two forms is told apart", async ({ page }) => {
  for (const name of ["Zoë", "Łukasz", "Émile", "Mia"]) await add(page, name);
  await page.getByRole("textbox", { name: "New player’s name" }).fill("Zoe\u0308");
  await keys(page, "Enter");
  await press(page, "No, I am new here");
  await expect(page.getByRole("radio").locator(".name")).toHaveText(["Émile", "Łukasz", "Mia", "Zoë", "Zoe\u0308 (2)"], { useInnerText: true });
});

test("a right-to-left name moves nothing around it, and its full stop is on its left", async ({ page }) => {
  const picture = await ink(page, await add(page, "תודה רבה."));
  expect(picture.findIndex((row) => row[0] === "#")).toBeGreaterThan(picture.length / 2);
  await page.getByRole("textbox", { name: "New player’s name" }).fill("תודה רבה.");
  await keys(page, "Enter");
  await press(page, "No, I am new here");
  const line = page.locator("#screen").getByText(/^Playing as .*\(2\)/).first();
  const [name, whole] = await line.evaluate((words) =>
    [words.querySelector("bdi"), words].map((part) => {
      const range = new Range();
      range.selectNodeContents(part);
      return range.getBoundingClientRect().right;
    }),
  );
  expect(whole - name).toBeGreaterThan(10);
  expect(await page.locator("body").innerHTML()).not.toMatch(/[\u2066-\u2069]/);
});

test("a Chinese name has Chinese forms", async ({ page }) => {
  const name = await add(page, "直接");
  const drawnIn = async (language) => {
    await name.evaluate((words, tag) => (words.lang = tag), language);
    return ink(page, name);
  };
  const own = await ink(page, name);
  expect(own).not.toEqual(await drawnIn("ja"));
  expect(own).toEqual(await drawnIn("zh-CN"));
});

test("a name is only ever text", async ({ page }) => {
  await add(page, "<img src=x onerror=a()>&amp;");
  await expect(page.locator("img")).toHaveCount(0);
});
