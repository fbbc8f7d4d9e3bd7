// Players who know only what the page shows. Of a page they need just `evaluate` and `mouse.click`,
// so they play in any browser.

import { setTimeout as sleep } from "node:timers/promises";

/** The colour of each square while it is lit. */
export const LIT = ["77, 240, 184", "255, 156, 133", "255, 233, 94", "134, 204, 255", "217, 179, 255", "255, 189, 102"];
const PATIENCE_MS = 30_000;
/** A little more than the time and the distance within which a second click is half of a double click. */
const DOUBLE_CLICK = { ms: 450, distance: 40 };
const lastClicks = new WeakMap();

/** Runs the function in the page until it returns something. */
export async function until(page, ask, argument) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; await sleep(30)) {
    const answer = await page.evaluate(ask, argument);
    if (answer) return answer;
  }
  const shown = await page.evaluate(() => document.body.innerText);
  throw new Error(`Gave up on ${JSON.stringify(argument)} while the page showed:\n${shown}`);
}

/** Waits until one of these is a whole line of the page, and says which. */
export function read(page, ...lines) {
  const find = (lines) => {
    const shown = document.querySelector("#screen")?.innerText.split("\n") ?? [];
    return lines.find((line) => shown.includes(line));
  };
  return until(page, find, lines);
}

/** Does something, and waits until the page has shown this line, however briefly. */
export async function glimpse(page, line, act) {
  await page.evaluate((line) => {
    const screen = document.querySelector("#screen");
    window.glimpsed = null;
    new MutationObserver((_, observer) => {
      if (!screen.innerText.split("\n").includes(line)) return;
      window.glimpsed = line;
      observer.disconnect();
    }).observe(screen, { subtree: true, childList: true, characterData: true });
  }, line);
  await act();
  await until(page, (line) => window.glimpsed === line, line);
}

/** The middle of the control whose name is this, or begins with this and a comma or colon. */
export function centre(page, name) {
  const find = (name) => {
    const named = [...document.querySelectorAll("button, input")].map((control) => ({
      control,
      name: control.getAttribute("aria-label") ?? control.labels[0]?.textContent ?? control.textContent,
    }));
    const found = named.find((one) => one.name === name) ?? named.find((one) => [",", ":"].some((mark) => one.name.startsWith(name + mark)));
    if (!found) return null;
    const middle = () => {
      const { x, y, width, height } = found.control.getBoundingClientRect();
      return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    };
    if (!found.control.contains(document.elementFromPoint(middle().x, middle().y))) found.control.scrollIntoView({ block: "center" });
    return middle();
  };
  return until(page, find, name);
}

/** Presses a control, after a wait if that would otherwise be the second half of a double click. */
export async function deliberately(page, name, press) {
  const last = lastClicks.get(page);
  let { x, y } = await centre(page, name);
  if (last && Math.hypot(last.x - x, last.y - y) < DOUBLE_CLICK.distance) {
    await sleep(Math.max(0, last.at + DOUBLE_CLICK.ms - Date.now()));
    ({ x, y } = await centre(page, name));
  }
  await press(x, y);
  lastClicks.set(page, { x, y, at: Date.now() });
}

/** Clicks the controls of these names, one after the other. */
export async function press(page, ...names) {
  for (const name of names) await deliberately(page, name, (x, y) => page.mouse.click(x, y));
}

/** From now on, notes each square that takes on its lit colour while the status is Watch. */
export function watchFlashes(page) {
  return page.evaluate((LIT) => {
    let before = 0;
    window.flashes = [];
    window.watcher?.disconnect();
    window.watcher = new MutationObserver(() => {
      const squares = [...document.querySelectorAll("button[aria-label^='Square ']")];
      const isLit = (square, place) => [...square.querySelectorAll("rect")].some((shape) => getComputedStyle(shape).fill === `rgb(${LIT[place]})`);
      const lit = squares.findIndex(isLit) + 1;
      if (lit && lit !== before && /^Watch$/m.test(document.querySelector("#screen").innerText)) window.flashes.push(lit);
      before = lit;
    });
    window.watcher.observe(document.querySelector("#screen"), { subtree: true, childList: true, attributes: true });
  }, LIT);
}

/** Waits for the player's turn, and gives the squares that flashed before it. None once the game is over. */
export async function nextSequence(page) {
  const ask = () => {
    const shown = document.querySelector("#screen").innerText;
    if (/^Play again$/m.test(shown)) return [];
    return /^Your turn$/m.test(shown) && window.flashes.length > 0 && window.flashes.splice(0);
  };
  return until(page, ask, "the player's turn");
}

/** Plays Simon or the memory check from Ready, right for so many rounds and then wrong. Gives what flashed. */
export async function playSquares(page, rightRounds) {
  await watchFlashes(page);
  await press(page, "Start");
  const rounds = [];
  for (let sequence = await nextSequence(page); sequence.length > 0; sequence = await nextSequence(page)) {
    rounds.push(sequence);
    for (const square of sequence) {
      const wrongSquare = square === 1 ? 2 : 1;
      const { x, y } = await centre(page, `Square ${rounds.length <= rightRounds ? square : wrongSquare}`);
      await page.mouse.click(x, y);
    }
  }
  return rounds;
}

/** Looks at a level of Shapes, hides it, and gives its cells and objects. */
export async function learnPattern(page, use = press) {
  await read(page, "Watch");
  const names = await page.evaluate(() => [...document.querySelectorAll("button[aria-label^='Row ']")].map((cell) => cell.getAttribute("aria-label")));
  await use(page, "Hide now");
  await read(page, "Your turn");
  return names.map((name) => name.split(": ")).filter(([, object]) => object !== "empty");
}

/** Passes so many levels of Shapes once it has started. `use` is how the player presses things. */
export async function passLevels(page, levels, use = press) {
  for (let level = 1; level <= levels; level += 1) {
    for (const [cell, object] of await learnPattern(page, use)) await use(page, object, cell);
    await use(page, "Check");
  }
}

/** Plays Pairs from Ready to its end, forgetting no card that was shown. Gives the number of turns. */
export async function playPairs(page) {
  const names = () => page.evaluate(() => [...document.querySelectorAll("button[aria-label^='Row ']")].map((card) => card.getAttribute("aria-label")));
  await press(page, "Start");
  const unseen = (await names()).map((name) => name.split(":")[0]);
  const seen = new Map();
  const pressedAt = new Map();
  const turnOver = async (card) => {
    // A second press on one card counts only after a while.
    await sleep(Math.max(0, (pressedAt.get(card) ?? 0) + DOUBLE_CLICK.ms - Date.now()));
    await press(page, card);
    pressedAt.set(card, Date.now());
    // The last card ends the game, and the board may be gone.
    const name = (await names()).find((name) => name.startsWith(`${card}:`));
    return name?.split(": ")[1].split(",")[0];
  };
  let turns = 0;
  while (unseen.length > 0) {
    const first = unseen.shift();
    const object = await turnOver(first);
    turns += 1;
    if (seen.has(object)) {
      await turnOver(seen.get(object));
      continue;
    }
    seen.set(object, first);
    const second = unseen.shift();
    const other = await turnOver(second);
    if (other === undefined || other === object) continue;
    if (seen.has(other)) {
      await turnOver(seen.get(other));
      await turnOver(second);
      turns += 1;
    }
    seen.set(other, second);
  }
  return turns;
}

/** Plays 2-back by place from Ready to its end, pressing Same place whenever it is. */
export async function playTwoBack(page) {
  const STEPS = 22;
  await page.evaluate(() => {
    let before = -1;
    window.places = [];
    window.watcher?.disconnect();
    window.watcher = new MutationObserver(() => {
      const cells = [...document.querySelectorAll("#screen [aria-label^='Row ']")];
      const shown = cells.findIndex((cell) => !cell.getAttribute("aria-label").endsWith("empty"));
      if (shown >= 0 && shown !== before) window.places.push(shown);
      before = shown;
    });
    window.watcher.observe(document.querySelector("#screen"), { subtree: true, childList: true, attributes: true });
  });
  await press(page, "Start");
  for (let step = 2; step < STEPS; step += 1) {
    const places = await until(page, (step) => window.places.length > step && window.places, step);
    if (places[step] === places[step - 2]) await press(page, "Same place");
  }
}
