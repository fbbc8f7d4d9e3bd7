// Whole games, by mouse, finger, keys and a screen reader's means.

import { readFileSync } from "node:fs";
import * as rig from "./rig.js";
import { LIT, glimpse, learnPattern, nextSequence, passLevels, playSquares, watchFlashes } from "./support/players.js";

const { test, expect, press, tap, keys, shown, button } = rig;

test("Simon is clicked back, with tones, on the desktop's deal", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.pitches = [];
    navigator.audioSession = { type: "auto" };
    AudioBufferSourceNode.prototype.start = function () {
      const samples = this.buffer.getChannelData(0);
      if (this.loop) window.pitches.push(samples.filter((sample, place) => sample > 0 && samples[place + 1] <= 0).length);
      window.output = this.context;
      start.call(this);
    };
  });
  await page.goto(`${site.url}#${rig.CODE.toLowerCase()}`);
  await page.getByRole("textbox", { name: "Your name, to go with your result" }).fill("李明");
  const seen = await playSquares(page, 2);
  await expect(page.locator("#screen")).toContainText("You repeated 3 flashes.");
  expect(await page.evaluate(() => window.pitches.slice(0, 2))).toEqual(seen[0].map((square) => [262, 294, 330, 392][square - 1]));
  expect(await page.evaluate(() => navigator.audioSession.type)).toBe("playback");

  // The desktop accepts a game only if its own rules deal the same.
  await rig.press(page, "More");
  const result = await rig.exported(page, "Save result");
  expect(rig.desktop("import", result)).toContain("1 new game");
  const line = rig.desktop("export", "--format", "jsonl", "--challenge", rig.CODE, "--player", "李明");
  expect(line).toBe(readFileSync(result, "utf8"));
  expect(JSON.parse(line).dealt).toEqual(seen.map((round) => round.join("")));
  await page.waitForFunction(() => window.output.state === "suspended");
});

test("after a lock or a call, the tones come from a new output", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.outputs = new Set();
    AudioBufferSourceNode.prototype.start = function () {
      window.outputs.add(this.context);
      start.call(this);
    };
  });
  const states = () => page.evaluate(() => [...window.outputs].map((output) => output.state));
  await page.goto(`${site.url}#${rig.CODE}`);
  await press(page, "Square 1", "Square 2");
  await expect.poll(states).toEqual(["running"]);
  for (const isHidden of [true, false]) await rig.setHidden(page, isHidden);
  await press(page, "Square 3");
  await expect.poll(states).toEqual(["closed", "running"]);
  // As iOS tells of a call.
  await page.evaluate(() => {
    const output = [...window.outputs].at(-1);
    Object.defineProperty(output, "state", { value: "interrupted", configurable: true }).dispatchEvent(new Event("statechange"));
    delete output.state;
  });
  await press(page, "Square 4");
  await expect.poll(states).toEqual(["closed", "closed", "running"]);
});

test("the pixels show each flash, and only while it lasts", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#${rig.CODE}`);
  await shown(page, "Ready");
  const boxes = await Promise.all((await page.getByRole("button", { name: /^Square/ }).all()).map((square) => square.boundingBox()));
  const litAfter = async (milliseconds) => {
    await page.clock.runFor(milliseconds);
    const [row] = await rig.pixels(page, { x: 0, y: boxes[0].y + boxes[0].height / 4, width: 880, height: 1 });
    return boxes.findIndex((box, place) => row[Math.round(box.x + box.width / 5)] === LIT[place]) + 1;
  };
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await keys(page, "Enter");
  expect(await litAfter(890)).toBe(0);
  const first = await litAfter(20);
  expect([await litAfter(480), await litAfter(20), await litAfter(180)]).toEqual([first, 0, 0]);
  const second = await litAfter(20);
  expect(await litAfter(500)).toBe(0);
  await keys(page, String(first), String(second));
  await shown(page, "Both were right.");
});

test("a press lights its square and its halo at once, by pointer and by key, but not while the sequence plays", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(`${site.url}#${rig.CODE}`);
  await shown(page, "Ready");
  const box = await page.getByRole("button", { name: /^Square 1/ }).boundingBox();
  const [x, y] = [Math.round(box.x + box.width / 5), Math.round(box.y + box.height / 4)];
  const isLit = async () => (await rig.pixel(page, x, y)) === LIT[0];
  const glows = async () => (await rig.pixel(page, Math.round(box.x + box.width / 2), Math.round(box.y) - 3)) !== "20, 22, 31";
  // With the clock stopped, no frame or timer comes that could do the work later.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  await page.mouse.move(x, y);
  for (const [device, key] of [[page.mouse], [page.keyboard, "1"]]) {
    await device.down(key);
    expect([await isLit(), await glows()]).toEqual([true, true]);
    await device.up(key);
    await page.clock.runFor(1000);
    expect([await isLit(), await glows()]).toEqual([false, false]);
  }

  await keys(page, "Enter");
  await shown(page, "Watch");
  await page.mouse.down();
  expect(await isLit()).toBe(false);
});

test("Shapes is won through roles and names alone, and each status is spoken", async ({ page, site }) => {
  await page.goto(site.url);
  const spoken = [];
  await page.exposeFunction("hear", (words) => spoken.push(words));
  await page.locator("[aria-live]").evaluate((live) => {
    const hearAll = (changes) => changes.flatMap((change) => [...change.addedNodes]).forEach((said) => window.hear(said.textContent));
    new MutationObserver(hearAll).observe(live, { childList: true });
  });
  await page.evaluate(() => {
    window.flights = 0;
    addEventListener("animationend", (event) => (window.flights += Number(event.animationName === "spark")));
  });
  await rig.activate(page, "Shapes", "View untimed", "Start");
  await passLevels(page, 4, rig.activate);
  await expect(button(page, "Play again")).toBeVisible();
  await expect(page.locator("footer .bright")).toBeFocused();
  const level = ["Watch", "Your turn", "Correct"];
  const statuses = () => spoken.filter((words) => [...level, "You win"].includes(words)).slice(0, 12);
  await expect.poll(statuses).toEqual([...level, ...level, ...level, "Watch", "Your turn", "You win"]);

  // A win's sparks fly once, from the score's middle, and then cost nothing.
  const spread = () => page.locator(".sparks > span").evaluateAll((sparks) => {
    const places = sparks.map((spark) => spark.getBoundingClientRect().x);
    return Math.max(...places) - Math.min(...places);
  });
  await page.waitForFunction(() => document.getAnimations().length === 0);
  expect(await spread()).toBeGreaterThan(150);
  expect(await page.evaluate(() => window.flights)).toBeGreaterThan(20);
});

test("an object is dragged in and clicked away, a hidden pattern is not in the page, and a loss fades", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Shapes", "Start");
  await learnPattern(page);
  expect(await page.getByRole("button", { name: /^Row / }).locator("polygon").count()).toBe(0);
  const [from, to] = [await rig.centre(page, "red octagon"), await rig.centre(page, "Row 1, column 2")];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await expect(button(page, "Row 1, column 2: red octagon")).toBeVisible();
  await expect(button(page, "Row 1, column 2: red octagon").locator("span")).toHaveCSS("animation-name", "settle");
  await page.mouse.click(to.x, to.y, { button: "right" });
  await expect(button(page, "Row 1, column 2: empty")).toBeVisible();
  await keys(page, "Control+z");
  await expect(button(page, "Row 1, column 2: red octagon")).toBeVisible();

  await page.evaluate(() => {
    window.darkness = [];
    const look = () => {
      const fade = document.querySelector(".fade");
      if (fade) window.darkness.push(Number(getComputedStyle(fade).opacity));
      requestAnimationFrame(look);
    };
    look();
  });
  await press(page, "Check");
  await expect(button(page, "Play again")).toBeVisible();
  const darkness = await page.evaluate(() => window.darkness);
  expect(darkness).toEqual(darkness.toSorted((a, b) => a - b));
  expect([darkness[0] < 0.2, darkness.some((share) => share > 0.3 && share < 0.7), darkness.at(-1) > 0.8]).toEqual([true, true, true]);
});

test("the second half of a double click does nothing on what the first brought up", async ({ page, site }) => {
  await page.clock.install();
  await page.goto(site.url);
  await press(page, "Simon");
  const two = await rig.centre(page, "2 squares");
  await press(page, "Menu");
  // Time stands still, so that a busy machine can't part the two halves.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);
  expect(await page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest("button").ariaLabel, two)).toBe("Simon");
  await page.mouse.dblclick(two.x, two.y);
  await shown(page, "How many squares?");
});

test("each of several quick keys finds the page and the focus as the one before left them", async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, "Shapes", "Start");
  await page.evaluate(() => {
    for (const key of ["h", "6", "ArrowDown", " ", "ArrowRight", " "]) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }
  });
  await expect(button(page, "Row 2, column 1: red octagon")).toBeVisible();
  await expect(button(page, "Row 2, column 2: red octagon")).toBeFocused();
});

test("the keyboard plays, and a hidden tab pauses", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(button(page, "Simon")).toBeFocused();
  await keys(page, "Tab", "Enter");
  await expect(button(page, "Start")).toBeFocused();
  await keys(page, "Space", "h", "Digit6", "ArrowDown", "Space");
  await expect(button(page, "Row 2, column 1: red octagon")).toBeFocused();
  await rig.setHidden(page, true);
  await rig.setHidden(page, false);
  await shown(page, "Paused");
});

test.describe("on a phone", () => {
  test.use({ ...rig.PHONE, viewport: { width: 320, height: 480 } });

  async function fingers(page) {
    const session = await page.context().newCDPSession(page);
    return (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async function spread(page, y) {
    const touch = await fingers(page);
    for (let apart = 20; apart < 120; apart += 10) {
      await touch(apart === 20 ? "touchStart" : "touchMove", { id: 0, x: 160 - apart, y }, { id: 1, x: 160 + apart, y });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await touch("touchEnd");
  }

  test("the first swipe scrolls, and presses nothing", async ({ page, site }) => {
    await page.goto(site.url);
    await tap(page, "With others", "Challenges");
    await expect(button(page, "Slow")).not.toBeInViewport();
    const touch = await fingers(page);
    for (let y = 470; y > 0; y -= 40) {
      await touch(y === 470 ? "touchStart" : "touchMove", { x: 160, y });
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    await touch("touchEnd");
    await expect(button(page, "Slow")).toBeInViewport();
    await expect(button(page, "Back")).toBeInViewport({ ratio: 1 });
  });

  test("a swipe or a cancelled touch is no miss, and a press is felt", async ({ page, site }) => {
    await page.addInitScript(() => (navigator.vibrate = (pattern) => Boolean((window.felt ??= []).push(pattern.length))));
    await page.goto(site.url);
    await watchFlashes(page);
    await tap(page, "Simon", "4 squares", "Start");
    const sequence = await nextSequence(page);
    const touch = await fingers(page);
    await touch("touchStart", { x: 2, y: 400 });
    await touch("touchCancel");
    await touch("touchStart", { x: 60, y: 400 });
    await touch("touchMove", { x: 200, y: 400 });
    await touch("touchEnd");
    await expect(page.getByRole("img", { name: "0 of 2" })).toBeVisible();
    for (const square of sequence) await tap(page, `Square ${square}`);
    await expect.poll(() => page.evaluate(() => window.felt)).toEqual([1, 1, 3]);
  });

  test("a tap that skips the ending does nothing more", async ({ page, site }) => {
    await page.goto(site.url);
    await tap(page, "Shapes", "Start", "Hide now", "Check");
    await shown(page, "Game over");
    await page.waitForTimeout(600);
    await tap(page, "Menu");
    await page.waitForTimeout(300);
    await expect(button(page, "Play again")).toBeVisible();
  });

  test("one tap is one press, and two thumbs both count", async ({ page, site }) => {
    await page.goto(site.url);
    await watchFlashes(page);
    await tap(page, "Simon", "6 squares", "Start");
    for (const [place, square] of (await nextSequence(page)).entries()) {
      await expect(page.getByRole("img", { name: `${place} of 2` })).toBeVisible();
      await tap(page, `Square ${square}`);
    }
    // Each thumb comes down before the other has lifted.
    const touch = await fingers(page);
    let held = [];
    await glimpse(page, "All 3 were right.", async () => {
      for (const [id, square] of (await nextSequence(page)).entries()) {
        const thumb = { id, ...(await rig.centre(page, `Square ${square}`)) };
        await touch("touchStart", ...held, thumb);
        if (held.length > 0) await touch("touchEnd", ...held);
        held = [thumb];
      }
    });
    await touch("touchEnd");
    await shown(page, "Watch");
  });

  test("a touch on a board is kept from the magnifier and from pull-to-refresh, and a tap on a button is not", async ({ page, site }) => {
    await page.goto(`${site.url}#${rig.CODE}`);
    await shown(page, "Ready");
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "none");
    await expect(page.locator("header")).toHaveCSS("touch-action", "none");
    await page.evaluate(() => {
      window.kept = [];
      addEventListener("touchstart", (event) => window.kept.push(event.defaultPrevented));
    });
    await tap(page, "Square 1", "Menu");
    expect(await page.evaluate(() => window.kept)).toEqual([true, false]);
    await expect(page.locator("html")).toHaveCSS("overscroll-behavior-y", "auto");
  });

  test("a pinch zooms a page, but not a board", async ({ page, site }) => {
    const scale = () => page.evaluate(() => visualViewport.scale);
    await page.goto(`${site.url}#${rig.CODE}`);
    await spread(page, (await rig.centre(page, "Square 1")).y);
    expect(await scale()).toBe(1);
    await tap(page, "Menu");
    await expect(button(page, "Simon")).toBeVisible();
    await spread(page, 240);
    await expect.poll(scale).toBeGreaterThan(1.5);
  });
});
