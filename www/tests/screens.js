// The screens that have golden text, and how to reach each in the page.
import { readFileSync } from "node:fs";

import { WWW } from "./harness.js";

const FIXTURES = `${WWW}../core/ui/tests/fixtures`;
export const SAMPLE = `${FIXTURES}/version-1.json`;
/** Each has a name, and the lines that lead to it from the sample data. */
export const SCREENS = readFileSync(`${FIXTURES}/screens.txt`, "utf8")
  .trimEnd()
  .split("\n")
  .map((line) => line.split(":").map((part) => part.trim()));

/** Imports the sample data, and returns a function that opens any screen from it afresh. */
export async function tour(game, language) {
  const { page } = game;
  const address = `?lang=${language}`;
  await page.clock.setFixedTime(new Date("2027-03-15T12:00Z"));
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.openSaving(address);
  await page.locator("[type=file]").setInputFiles(SAMPLE);
  await page.waitForSelector(".message .good");
  const sample = await page.evaluate(() => ({ ...localStorage }));
  await page.addInitScript((sample) => {
    localStorage.clear();
    Object.assign(localStorage, sample);
  }, sample);
  let visits = 0;
  return async (lines) => {
    // The same address again would be a reload, which returns to the screen that was open.
    await page.goto(`${game.url}${address}&visit=${++visits}`);
    await game.started();
    if (lines) await game.enter(lines);
  };
}
