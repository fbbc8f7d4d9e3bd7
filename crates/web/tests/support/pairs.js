// A player of Pairs who knows only what the cards have shown.

import { setTimeout as sleep } from "node:timers/promises";
import { press, read, until } from "./players.js";

/** What the card at this place shows, once it is face up. */
function faceOf(page, place) {
  const ask = (place) => {
    const [, shown] = document.querySelector(`button[aria-label^='${place}:']`).ariaLabel.split(/: |, found/);
    return shown !== "face down" && shown;
  };
  return until(page, ask, place);
}

/** Turns every card once, and then the twins that were not neighbours. Gives the number of turns. */
export async function findPairs(page, use = press) {
  await read(page, "Your turn");
  const places = await page.evaluate(() => [...document.querySelectorAll("button[aria-label^='Row ']")].map((card) => card.ariaLabel.split(":")[0]));
  const twins = new Map();
  for (const [card, place] of places.entries()) {
    await use(page, place);
    const face = await faceOf(page, place);
    twins.set(face, [...(twins.get(face) ?? []), card]);
  }
  // A second press on a card so soon would do nothing.
  await sleep(450);
  const left = [...twins.values()].filter(([first, second]) => Math.floor(first / 2) !== Math.floor(second / 2));
  for (const card of left.flat()) await use(page, places[card]);
  return places.length / 2 + left.length;
}
