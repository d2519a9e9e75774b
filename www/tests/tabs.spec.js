// One game in two tabs, or in a page and its copy in the back/forward cache.
import { Game, PAIRS_CODE, expect, test, winningPicks } from "./harness.js";

// Playwright turns that cache off, and ordinary Chrome has it on.
test.use({
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
  },
});

const picks = (from, to) =>
  winningPicks()
    .slice(from, to)
    .map((pick) => pick.join(" "))
    .join("/");

const movesSaved = (page) =>
  page.evaluate(
    (code) => JSON.parse(localStorage[`matchpair/playing/${code}`]).games[0].moves.length,
    PAIRS_CODE,
  );

test("a forgotten tab catches up, and is told when its game is over", async ({ game, context }) => {
  await game.open(`#${PAIRS_CODE}`);
  await game.enter(picks(0, 2));
  const other = await new Game(await context.newPage(), game.url).open(`#${PAIRS_CODE}`);
  await other.enter(picks(2, 42));
  // The tabs are in different processes, and storage takes a moment to cross.
  await expect.poll(() => movesSaved(game.page)).toBe(42);
  await game.enter(picks(63, 64));
  await game.sees("now at move 42");
  expect(await movesSaved(game.page)).toBe(42);

  await other.enter(picks(42));
  await other.sees("You win");
  await game.page.waitForFunction(() => !Object.keys(localStorage).join().includes("playing"));
  await game.page.evaluate(() => dispatchEvent(new Event("focus")));
  await game.sees("won elsewhere");
});

test("a page that comes back from the cache catches up at once", async ({ game, page }) => {
  await game.open(`#${PAIRS_CODE}`);
  await game.enter(picks(0, 2));
  await page.evaluate(() => (window.isTheFirstCopy = true));
  await page.goto(`${game.url}index.html#${PAIRS_CODE}`);
  await game.sees("Pairs left: 31");
  await game.enter(picks(2, 42));

  // Playwright cannot follow a page out of the cache, so the browser is asked directly.
  const devtools = await page.context().newCDPSession(page);
  const { entries } = await devtools.send("Page.getNavigationHistory");
  const entryId = entries.findLast(({ url }) => !url.includes("index.html")).id;
  await devtools.send("Page.navigateToHistoryEntry", { entryId });
  const expression = "window.isTheFirstCopy && document.querySelector('pre').textContent";
  const text = async () => (await devtools.send("Runtime.evaluate", { expression })).result.value;
  await expect.poll(text).toEqual(expect.stringMatching(/Pairs left: 11.*went on elsewhere/s));
});
