// The budgets of the page in play. It prints figures and judges none: docs/performance.md has the method.
import { test, winningPicks } from "../tests/harness.js";
import { percentile } from "./figures.js";
import { clickAndPaint, coach, locks, locksOfFive, manyResults, opening, pastes, reviewSteps, startEngines } from "./workloads.js";

for (const [digits, games] of [
  [3, 150],
  [4, 40],
]) {
  test(`hints and reviews with ${digits} digits`, async ({ game, page }) => {
    await game.importEngine();
    const { steps, hints, reviews } = await page.evaluate(coach, [digits, 0, games]);
    const figures = (times) =>
      `median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms of ${times.length}`;
    console.log(`${digits} digits: an insight ${figures(steps)}; the best pitch ${figures(hints)}`);
    console.log(`  a review ${figures(reviews)}`);
    const stepped = await page.evaluate(reviewSteps, [digits, games]);
    console.log(`  a step of one ${figures(stepped.steps)}; a rating ${figures(stepped.ratings)}`);
  });
}

test("opening a history of 20,000 results", async ({ game, page }) => {
  await game.importEngine();
  const buffer = Buffer.from(await page.evaluate(manyResults, 20_000));
  await game.open();
  await page.locator("[type=file]").setInputFiles({ name: "results.json", mimeType: "application/json", buffer });
  await game.sees("Imported 20000");
  await game.importEngine();
  console.log(`Stored: ${await page.evaluate(() => Object.entries(localStorage).join().length)} characters`);
  for (const [name, line] of [["Statistics", "t"], ["Past games", "p"]]) {
    const times = await page.evaluate(opening, line);
    const [first, later] = [0, 1].map((time) => percentile(times.map((both) => both[time]), 0.5));
    console.log(`${name} opens in ${first} ms, and in ${later} ms once the history has been read`);
  }
});

test("dealing locks, and their hints", async ({ game, page }) => {
  await game.importEngine();
  for (const grade of ["1", "2", "3", "4", "5"]) {
    const { deals, hints } = await page.evaluate(locks, grade);
    const figures = (times) =>
      `median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`;
    console.log(`Grade ${grade}: a deal ${figures(deals)}; a hint ${figures(hints)}`);
  }
});

test("reading a paste, and explaining five digits", async ({ game, page }) => {
  await game.importEngine();
  const figures = (times) => `median ${percentile(times, 0.5)} ms, slowest ${percentile(times, 1)} ms`;
  console.log(`Reading a paste of 4 KB: ${figures(await page.evaluate(pastes))}`);
  console.log(`Explaining a lock of five digits: ${figures(await page.evaluate(locksOfFive))}`);
});

test("idle wake-ups", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("1/1 1/1 2");
  await page.waitForTimeout(1000);
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["devtools.timeline"] });
  await page.waitForTimeout(5000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const work = traceEvents.filter(({ name }) =>
    /^(TimerFire|FireAnimationFrame|FunctionCall|Layout|Paint)$/.test(name),
  );
  console.log(`Timers, frames, calls, layouts and paints in 5 idle seconds: ${work.length}`);
});

// Clicks come last, as a browser that has just started has work of its own, which takes the same cores.
for (const records of [10, 10_000]) {
  test(`start-up and input with ${records} records`, async ({ game, page }) => {
    await storeRecords(game, records);
    await game.importEngine();
    const starts = await page.evaluate(startEngines);

    const times = [];
    for (let round = 0; round < 4; round++) {
      await game.open("#MMTR-AQG7-GMVW");
      await game.sees("16x16");
      await game.settle();
      times.push(...(await page.evaluate(clickAndPaint, winningPicks("--size", "16"))));
      await game.sees("You win");
    }
    console.log(
      `${records} records: start-up ${percentile(starts, 0.5)} us. Of ${times.length} clicks on 16x16:`,
    );
    printClicks(times);
  });
}

// What the browser and the machine take by themselves, which no change to the page can save.
test("clicks on a page of bare squares, with no engine", async ({ page }) => {
  const square = '<span class="cell" style="height: 36px; background: teal" onclick="this.textContent = 4">5</span>';
  const times = [];
  for (let round = 0; round < 4; round++) {
    await page.setContent(`<div style="display: grid; grid: none / repeat(16, 36px)">${square.repeat(256)}</div>`);
    times.push(...(await page.evaluate(clickAndPaint, winningPicks("--size", "16"))));
  }
  console.log(`Of ${times.length} clicks on bare squares:`);
  printClicks(times);
});

function printClicks(times) {
  for (const stage of ["script", "layout", "paint"]) {
    const all = times.map((time) => time[stage]);
    console.log(`  to ${stage}: median ${percentile(all, 0.5)} ms, 99th percentile ${percentile(all, 0.99)} ms`);
  }
}

async function storeRecords(game, count) {
  const records = Array.from({ length: count }, (_, at) => ({
    code: "B000-37G7-GMV6",
    at,
    end: "won",
    score: 5,
    skill: 90,
  }));
  const buffer = Buffer.from(JSON.stringify({ format: "matchpair", version: 1, records }));
  await game.open();
  await game.page
    .locator("[type=file]")
    .setInputFiles({ name: "records.json", mimeType: "application/json", buffer });
  await game.sees(`Imported ${count}`);
}
