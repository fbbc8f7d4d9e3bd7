// Whole games of N-back, on a clock that the test moves.

import * as rig from "./rig.js";

const { test, expect, shown } = rig;
/** Dual 2-back at the normal speed. */
const DUAL = "EMNAH-7VMQ7-DRWGY";

/** Plays 2-back from Ready, by what the places' names say. `answer` is given the name of each button that is due. */
async function play(page, start, answer) {
  await shown(page, "Ready");
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await start(page, "Start");
  await page.clock.runFor(1000);
  const seen = [];
  for (let step = 0; step < 22; step += 1) {
    const lit = page.getByRole("button", { name: /^Row .*: (?!empty)/ });
    seen.push((await lit.getAttribute("aria-label")).split(": "));
    await page.clock.runFor(500);
    await expect(lit).toHaveCount(0);
    for (const [stream, button] of ["Same place", "Same object"].entries()) {
      if (seen[step - 2]?.[stream] === seen[step][stream]) await answer(button);
    }
    await page.clock.runFor(2500);
  }
  await page.clock.resume();
}

test("dual N-back is played by keys and mouse, on the desktop's deal", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#${DUAL}`);
  await page.getByRole("textbox").fill("Ana");
  await rig.expectAccessible(page);
  await play(page, rig.press, (button) => (button === "Same place" ? rig.press(page, button) : rig.keys(page, "l")));
  await expect(page.locator("#screen")).toContainText("You spotted 12 of the 12 that came again. No press was wrong.");
  await rig.expectAccessible(page);
  await rig.press(page, "More");
  expect(rig.desktop("import", await rig.exported(page, "Save result"))).toContain("1 new game");
  expect(rig.desktop("stats")).toContain("N-back · 2-back · Place and object: 1 game · Best 100");
});

test.describe("on a phone", () => {
  test.use(rig.PHONE);

  test("N-back is played by finger, and leads on to a harder game", async ({ page, site }) => {
    await page.clock.install();
    await page.goto(site.url);
    await rig.tap(page, "More games", "N-back");
    await play(page, rig.tap, (button) => button === "Same place" && rig.tap(page, button));
    await rig.tap(page, "Try 3-back");
    await expect(page.getByRole("heading")).toContainText("3-back");
  });
});

test("letters are fetched when they are needed, and start with their step's light", async ({ page, site }) => {
  const clips = [];
  page.on("request", (request) => request.url().endsWith(".wav") && clips.push(request));
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.spoken = [];
    AudioBufferSourceNode.prototype.start = function () {
      const isLit = () => [...document.querySelectorAll("[aria-label^='Row ']")].some((cell) => !cell.ariaLabel.endsWith("empty"));
      requestAnimationFrame(() => window.spoken.push({ isClip: this.buffer.duration > 0.2 && !this.loop, isLit: isLit() }));
      start.call(this);
    };
  });
  await page.goto(site.url);
  await rig.press(page, "More games", "N-back", "Options");
  rig.expect(clips).toHaveLength(0);
  await rig.press(page, "Place and sound", "Start");
  await page.waitForFunction(() => window.spoken.length === 2);
  rig.expect(await page.evaluate(() => window.spoken)).toEqual([{ isClip: true, isLit: true }, { isClip: true, isLit: true }]);
  rig.expect(clips).toHaveLength(8);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("Start waits for letters that hang, says when they fail, and tries again", async ({ page, site }) => {
    const held = [];
    site.isBrokenOnPurpose = true;
    await page.route("**/*.wav", (route) => held.push(route));
    await page.goto(site.url);
    await rig.press(page, "More games", "N-back", "Options", "Place and sound", "Start");
    await shown(page, "Getting the sound ready…");
    await expect.poll(() => held.length).toBe(8);
    for (const route of held.splice(0)) await route.abort();
    await shown(page, "The spoken letters did not load. Check the connection, and press Start.");

    await rig.press(page, "Start");
    await shown(page, "Getting the sound ready…");
    await expect.poll(() => held.length).toBe(8);
    for (const route of held) await route.continue();
    await shown(page, "Watch");
  });
});
