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

export async function visit(game, lines, address = "") {
  await game.page.clock.setFixedTime(new Date("2027-03-15T12:00Z"));
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  await game.openSaving(address);
  await game.page.locator("[type=file]").setInputFiles(SAMPLE);
  await game.page.waitForSelector(".message .good");
  // A reload clears the message.
  if (lines) await game.enter(lines);
  else await game.open(address);
}
