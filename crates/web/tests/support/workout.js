// A player of the workout, who is right up to a span.

import { findPairs } from "./pairs.js";
import { learnPattern, press, read, until, watchFlashes } from "./players.js";

/** Starts a part, unless it has started by itself. */
async function start(page) {
  if ((await read(page, "Ready", "Watch", "Your turn")) === "Ready") await press(page, "Start");
}

/** From the first Ready to the summary. */
export async function workOut(page, span) {
  await watchFlashes(page);
  await start(page);
  const flashes = () => {
    const shown = document.querySelector("#screen").innerText;
    return /^Next: Shapes$/m.test(shown) ? [] : /^Your turn$/m.test(shown) && window.flashes.length > 0 && window.flashes.splice(0);
  };
  for (let seen = await until(page, flashes); seen.length > 0; seen = await until(page, flashes)) {
    for (const square of seen.length <= span ? seen : [(seen[0] % 4) + 1]) await page.keyboard.press(String(square));
  }

  await press(page, "Next: Shapes");
  await start(page);
  while ((await read(page, "Watch", "Next: Pairs")) === "Watch") {
    const pattern = await learnPattern(page);
    for (const [cell, object] of pattern.slice(0, span)) await press(page, object, cell);
    await press(page, "Check");
  }

  await press(page, "Next: Pairs");
  await start(page);
  await findPairs(page);
  await read(page, "Done");
}
