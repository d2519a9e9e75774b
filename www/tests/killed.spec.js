// What is left of a player's data after the browser has been killed.
import { once } from "node:events";
import { pathToFileURL } from "node:url";

import { BASEBALL_CODE, Game, PACKED, PAIRS_CODE, expect, test } from "./harness.js";

/** The changes that the journal has committed. */
const journalOf = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await answer(indexedDB.open("matchpair"));
    return answer(database.transaction("changes").objectStore("changes").getAll());
  });

const changesNoted = async (page) => (await journalOf(page)).map(({ key }) => key);

/** The saved items as the journal has them, and as localStorage has. */
async function bothCopies(page) {
  const noted = (await journalOf(page)).map(({ key, text }) => [key, text]);
  const stored = await page.evaluate(() => Object.entries(localStorage));
  return [noted, stored].map((items) => items.filter(([key, text]) => key.startsWith("matchpair/") && text !== null).sort());
}

/** Starts a browser on the test's own profile. Its `kill` ends every process of it at once. */
async function launch(playwright, info, url) {
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
    executablePath: process.env.CHROMIUM,
    serviceWorkers: "block",
  });
  const devtools = await context.browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const game = new Game(await context.newPage(), url);
  const kill = async () => {
    // The journal is written within a frame, but a busy machine can take any time over that.
    await expect(async () => {
      const [noted, stored] = await bothCopies(game.page);
      expect(noted).toEqual(stored);
    }).toPass({ timeout: 30_000 });
    const closed = once(context, "close");
    // The browser leads a process group of its own.
    process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
    await closed;
  };
  return { game, kill, close: () => context.close() };
}

for (const form of ["site", "single file"]) {
  test(`the ${form} keeps moves, results and a reset through kill after kill`, async ({ playwright, site }, info) => {
    const url = form === "site" ? site.url : pathToFileURL(`${PACKED}/../matchpair.html`).href;
    const first = await launch(playwright, info, url);
    await (await first.game.open(`#${BASEBALL_CODE}`)).enter("567/184");
    await (await first.game.open(`#${PAIRS_CODE}`)).enter("1 4/1 5/1 1");
    await first.kill();

    const second = await launch(playwright, info, url);
    await (await second.game.open(`#${PAIRS_CODE}`)).sees(/Pairs left: 31.* 1 \|\[A\]/s);
    await second.game.enter("q/k/3/6");
    await second.game.sees(/Normal\s+1 played/);
    await second.game.enter("/7/3/y");
    await second.game.sees("Statistics were reset");
    await second.kill();

    const third = await launch(playwright, info, url);
    await (await third.game.open()).sees("3 moves in");
    await third.game.enter("3/6/a");
    await third.game.sees("Number Baseball: no games yet");
    await third.close();
  });
}

test("only what localStorage lacks is made again", async ({ game, page }) => {
  await game.open(`#${BASEBALL_CODE}`);
  await game.enter("567");
  const earlier = await page.evaluate(() => ({ ...localStorage }));
  await game.enter("184");
  await expect.poll(() => changesNoted(page)).toContain("matchpair/last-baseball");
  await game.importEngine();
  await page.evaluate((earlier) => {
    localStorage.clear();
    Object.assign(localStorage, earlier);
    // As an earlier release would, which notes no changes.
    localStorage["matchpair/settings"] = earlier["matchpair/settings"].replace("normal", "hard");
  }, earlier);
  await (await game.open()).sees(/Difficulty.*Hard/);
  await game.enter("r");
  await game.sees("Found in 2 innings");
});

/** Runs in the page: holds back every answer of IndexedDB until `letDatabaseAnswer()` is called. */
function holdDatabase() {
  const allowed = new Promise((resolve) => (window.letDatabaseAnswer = resolve));
  const { set } = Object.getOwnPropertyDescriptor(IDBRequest.prototype, "onsuccess");
  Object.defineProperty(IDBRequest.prototype, "onsuccess", {
    set(handler) {
      set.call(this, () => allowed.then(handler));
    },
  });
}

test("a win comes back however late the database answers, and so do the moves made meanwhile", async ({ game, page }) => {
  await game.open(`#${BASEBALL_CODE}`);
  await game.enter("567");
  const beforeTheWin = await page.evaluate(() => ({ ...localStorage }));
  await game.enter("184");
  await expect.poll(() => changesNoted(page)).toContain("matchpair/last-baseball");
  await game.importEngine();
  await page.evaluate((items) => (localStorage.clear(), Object.assign(localStorage, items)), beforeTheWin);

  await page.addInitScript(holdDatabase);
  await (await game.open(`#${PAIRS_CODE}`)).enter("1 4/1 5");
  await (await game.open()).enter("b/t/a");
  await game.sees("no games yet");
  await page.evaluate(() => window.letDatabaseAnswer());
  await game.sees(/1 played\s+100% won/);
  await expect.poll(() => changesNoted(page)).toContain(`matchpair/playing/${PAIRS_CODE}`);
  await (await game.open(`#${PAIRS_CODE}`)).sees("Pairs left: 31");
});

test("everything comes back if localStorage alone is cleared, however old it is", async ({ game, page }) => {
  await (await game.open(`#${BASEBALL_CODE}`)).enter("184");
  await page.clock.setFixedTime(Date.now() + 30 * 24 * 60 * 60 * 1000);
  await (await game.open(`#${PAIRS_CODE}`)).enter("1 4/1 5");
  await expect.poll(() => changesNoted(page)).toContain(`matchpair/playing/${PAIRS_CODE}`);
  await game.importEngine();
  const items = await page.evaluate(() => ({ ...localStorage }));
  await page.evaluate(() => localStorage.clear());
  await game.open();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual(items);
});

test("a move is noted even if the page is left before another frame", async ({ game, page }) => {
  await page.clock.install();
  await game.open(`#${PAIRS_CODE}`);
  await expect.poll(() => changesNoted(page)).toContain(`matchpair/playing/${PAIRS_CODE}`);
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.enter("1 4");
  await game.importEngine();
  const [noted, stored] = await bothCopies(page);
  expect(String(stored)).toContain('"1 4"');
  expect(noted).toEqual(stored);
});

test("a browser with no IndexedDB plays and saves", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.open(`#${PAIRS_CODE}`);
  await game.enter("1 4/1 5");
  await game.reload();
  await game.sees("Pairs left: 31");
});
