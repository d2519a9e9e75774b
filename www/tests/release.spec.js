// What the first release stored and exported. Its own build wrote the fixture, which never changes.
import { readFileSync } from "node:fs";

import { BASEBALL_CODE, WWW, expect, test } from "./harness.js";

const ITEMS = JSON.parse(readFileSync(`${WWW}tests/fixtures/release-1-storage.json`, "utf8"));

test.use({ timezoneId: "UTC" });

test("its localStorage opens whole, and its games play on", async ({ game, page }) => {
  await page.clock.install({ time: new Date("2027-03-15T13:00Z") });
  await game.open();
  await page.evaluate((items) => Object.assign(localStorage, items), ITEMS);
  for (const [address, lines, expected] of [
    ["", "t", /Starter\s+Played: 33 {2}Won: 0/],
    ["", "b/t", /Daily streak: 1 day/],
    ["", "b/r", /Found in 2 innings/],
    ["", "1/y", / 1 \| {6}\[C\] 5 \|/],
    ["", "b/3/y", /Time left: 1\d s.*567/s],
    ["", "b/3/y", /-5--6--7-/],
    ["#M8YG-AHJF-WP8G", "", /Daily 2027-03-15.* 2 \| 5 \[/s],
  ]) {
    await game.open(address);
    if (lines) await game.enter(lines);
    await game.sees(expected);
  }
  const after = await page.evaluate(() => ({ ...localStorage }));
  for (const name of Object.keys(ITEMS).filter((name) => !name.includes("playing")))
    expect(after[name]).toBe(ITEMS[name]);
});

test("every released export of the WebAssembly works as it did", async ({ game, page }) => {
  await game.open("?seed=1");
  const seen = await page.evaluate(async (code) => {
    const { default: init, initSync, Engine } = await import("./pkg/matchpair_web.js");
    const seen = { loaders: [typeof init, typeof initSync], largest: Engine.largestFile() };
    const engine = new Engine("1");
    const pre = document.createElement("pre");
    engine.resize(40);
    engine.paint(pre);
    const buttons = [...pre.querySelectorAll("[role=button]")];
    engine.click(
      buttons.find((button) => button.textContent === "[1] Start Game"),
      false,
    );
    seen.pairs = [engine.playing, engine.text().includes("Row (1-8): "), engine.wait()];
    engine.open("baseball");
    engine.submit("3");
    engine.tick();
    engine.paint(pre);
    seen.baseball = [pre.dataset.prompt, pre.dataset.keypad, engine.wait() <= 1000];
    engine.hide();
    seen.paused = engine.text().includes("Resume: ");
    engine.open("pairs");
    engine.open(code);
    engine.typed = "18";
    seen.keys = [engine.key("4"), engine.key("F5"), engine.typed];
    engine.takeAnnouncement();
    engine.key("Enter");
    seen.won = engine.takeAnnouncement().includes("You win");
    engine.submit("s");
    const [kind, text] = engine.takeEffect();
    seen.effect = [kind, text.includes(`#${code}`), engine.takeEffect()];
    engine.notify("Hello");
    seen.notice = engine.text().includes("Hello");
    engine.importFile(new Uint8Array());
    seen.imported = engine.text().includes("Nothing was imported");
    engine.free();
    return seen;
  }, BASEBALL_CODE);
  expect(seen).toEqual({
    loaders: ["function", "function"],
    largest: 20 << 20,
    pairs: [true, true, undefined],
    baseball: ["Pitch (inning 1/10): ", "..........", true],
    paused: true,
    keys: [true, false, "184"],
    won: true,
    effect: ["share", true, []],
    notice: true,
    imported: true,
  });
});
