// A walk through every screen.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import * as rig from "../rig.js";
import { read } from "./players.js";

const SCREENS = new URL("../../../screens/", import.meta.url);
const RESULTS = new URL("../../../history/tests/fixtures/results-v1.txt", import.meta.url);
const WORKOUT = new URL("../../../../tests/fixtures/games-v2.jsonl", import.meta.url);

/** A language's messages by key, but only the first line of each. */
function catalogue(tag) {
  const folder = new URL(`words/${tag}/`, SCREENS);
  const lines = readdirSync(folder).flatMap((topic) => readFileSync(new URL(topic, folder), "utf8").split("\n"));
  return new Map(lines.map((line) => line.split(" = ")));
}

/** The name of every Rust type that implements `Screen`. */
function everyScreen() {
  const folder = new URL("src/", SCREENS);
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".rs"));
  return files.flatMap((name) => readFileSync(new URL(name, folder), "utf8").match(/(?<= Screen for )\w+/g) ?? []);
}

/** Writes a file in which this player has just finished a workout, and gives its path. */
function finishedWorkout(player) {
  const game = JSON.parse(readFileSync(WORKOUT, "utf8").split("\n").find((line) => line.includes('"workout-pairs"')));
  const file = rig.test.info().outputPath("workout.jsonl");
  writeFileSync(file, JSON.stringify({ ...game, player, started_ms: Date.now() - game.duration_ms }));
  return file;
}

/**
 * Calls `check` with a name for each page that it comes to, and fails if it has missed a screen.
 * The site must be in this language.
 */
export async function tour(page, language, check) {
  const reached = new Set();
  const look = async (name) => {
    reached.add(await page.locator("[data-screen]").getAttribute("data-screen"));
    await check(name);
  };
  const follow = async (link, screen) => {
    await page.evaluate((link) => (location.hash = link), link);
    await page.locator(`[data-screen=${screen}]`).waitFor();
    await look(screen);
  };
  const words = catalogue(language);
  const say = (key) => words.get(key) ?? key;
  const press = (...keys) => rig.press(page, ...keys.map((key) => say(key)));
  const visit = async (...keys) => {
    await press(...keys);
    await look(keys.at(-1));
  };
  const status = async (key) => {
    await read(page, say(key));
    await look(key);
  };

  await rig.centre(page, say("game-simon"));
  await look("menu");
  await visit("settings");
  await visit("back", "with-others");
  await visit("challenges");
  await visit("game-shapes");
  await visit("make-code");
  await visit("more");
  await visit("show-qr-code");
  await visit("back", "paste-results");
  await visit("more", "take-turns");
  await visit("back", "more", "play");
  await visit("menu", "with-others", "daily");
  await visit("back", "back", "progress");

  await press("back", "game-simon");
  await rig.keys(page, "9", "Enter");
  await look("question");
  await rig.keys(page, "6", "Enter");
  await status("status-ready");
  await press("start");
  await status("status-your-turn");
  await visit("pause");
  await visit("menu");
  await press("keep-playing", "resume");
  // Two misses.
  await page.mouse.click(2, 200, { clickCount: 2 });
  await rig.centre(page, say("play-again"));
  await look("Simon's result");
  await visit("more");
  await visit("copy-result");

  await visit("back", "menu", "game-pairs");
  await visit("your-cards");
  await visit("add-words");
  await page.locator("#screen textarea").fill("Animals\nthe butterfly, le papillon, m\n🦊, le renard, m");
  await look("a list");
  await page.locator("[data-key=add]").click();
  await page.locator("[data-screen=DeckPage]").waitFor();
  await look("a deck");
  await visit("the butterfly = le papillon");
  await visit("back", "more");
  await visit("deck-details");
  await visit("done", "more", "make-challenge");
  await visit("back", "game-learn");
  await visit("options");
  await visit("done", "go-on", "go-on");
  for (const answer of ["le papillon", "le renard"]) {
    await visit(answer);
    await page.getByRole("button", { name: answer, disabled: true }).waitFor({ state: "detached" });
  }
  await page.getByRole("textbox").fill("le papilon");
  await visit("check-answer");
  await press("i-was-right");
  await page.getByRole("textbox").fill("le renard");
  await press("check-answer");
  await page.locator("[data-screen=RoundDone]").waitFor();
  await look("the end of a round");
  await visit("done", "game-pairs", "deck-animals", "options");
  await visit("start");
  await visit("menu", "leave", "more-games");
  await visit("game-check");
  await visit("menu", "game-shapes");
  await visit("options");
  await press("viewing-untimed");
  await press("start");
  await status("status-watch");
  await visit("hide-now");
  await press("check");
  await status("status-over");
  await rig.centre(page, say("play-again"));
  await look("Shapes' result");

  await visit("menu", "more-games", "game-whats-new");
  await visit("start");
  await press("seen-them");
  await status("which-is-new");
  await visit("menu", "leave", "more-games", "game-lights");
  await visit("options", "viewing-untimed");
  await press("start");
  await rig.centre(page, say("hide-now"));
  await look("the lights");
  await visit("hide-now");

  await visit("menu", "leave", "more-games", "game-nback");
  await visit("options", "mode-dual");
  await visit("back");
  await press("start");
  await status("status-watch");
  // Not by its button, which is gone if that look took so long that the game paused itself.
  for (const isHidden of [true, false]) await rig.setHidden(page, isHidden);
  await status("status-paused");
  await press("menu", "leave");
  await visit("game-pairs");
  await visit("start");

  await visit("menu", "leave", "with-others", "play-together");
  await visit("add-names");
  await visit("game-pairs");

  await press("menu", "progress", "tab-files");
  await rig.imported(page, rig.FIXTURE, say("import"));
  await rig.expect(page.locator("[data-key=transfer-0]")).toContainText("history-v1.jsonl");
  await look("files");
  await visit("back");
  await visit("none-of-them", "player", "Zoë");
  await visit("same-person");
  await visit("=1+1");
  await visit("join");
  await press("back");
  await visit("rename");
  await visit("delete-player");
  await visit("keep", "back");
  await visit("game-shapes");
  await visit("someone-else");
  await press("back", "menu");
  await visit("progress");
  await visit("game-shapes");
  await visit("back", "game-check");
  await visit("tab-games");

  const played = readFileSync(rig.FIXTURE, "utf8").trim().split("\n").map(JSON.parse);
  await press("back", "with-others", "challenges");
  await page.getByRole("textbox").first().fill(played.find((game) => game.challenge).challenge);
  await visit("ranking");
  await visit("show-large");
  await visit("back", "back", "all-results");
  await visit("choose-challenges");
  await visit("back", "back", "back", "workout");

  const zoe = played.find((game) => game.player.name === "Zoë").player;
  await follow("/progress/files", "Progress");
  await rig.imported(page, finishedWorkout(zoe), say("import"));
  await rig.expect(page.locator("[data-key=transfer-0]")).toContainText("workout.jsonl");
  // The history is read anew after the report shows, and until then the summary's address leads to the menu.
  await rig.expect(async () => {
    await page.evaluate(() => (location.hash = "/workout/done"));
    await page.locator("[data-screen=WorkoutDone]").waitFor({ timeout: 1000 });
  }).toPass();
  await look("WorkoutDone");
  await follow(`/player/${zoe.id}`, "GamesOf");
  await follow("/cards?title=Pets&cards=CMFGI33HBFRWQ2LFNYFGGYLUBFRWQYLUNVNDRDAA", "OfferedDeck");
  await follow("/decks/photos", "AddPhotos");
  await rig.imported(page, [rig.PICTURE, rig.FIXTURE], say("choose-photos"));
  await page.locator("[data-key=add]").waitFor();
  await look("new photos");
  await page.locator("[data-key=photo-0]").press("Enter");
  await look("a photo's square");
  await follow("/learn/food", "ChooseLanguage");
  await follow(readFileSync(RESULTS, "utf8").split("\n")[0], "Received");
  await follow("/match/simon?name=&name=&wins=1&wins=0&score=2&score=0&first=0", "MatchResult");
  rig.expect([...reached].sort()).toEqual(everyScreen().sort());
}
