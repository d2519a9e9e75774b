import { PHONE, boardRows, expect, runConsole, test, winningPicks } from "./harness.js";

test("Match Pair is won and lost by keys, with no click first", async ({ game }) => {
  await game.open("?seed=1");
  await game.type(["1", ...winningPicks().map((pick) => pick.join(" "))].join("/"));
  await game.sees("You win");
  await game.open("?seed=1");
  await game.enter(`1${"/1/1/1/2".repeat(5)}`);
  await game.sees("You lose");
});

test("Number Baseball is won and lost by keys", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("b");
  await page.keyboard.press("F1");
  await game.sees("How to Play Baseball");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F2");
  await game.type("3/9/3/012/184");
  await game.sees("You win");
  await game.enter("a/012/013/014/015/016/017");
  await game.sees("You lose");
});

test("the page shows exactly the console's board", async ({ game }) => {
  const moves = "1/1 4/1 5/1 1/1 2/8 8/3 3/2 2";
  await game.open("?seed=1");
  await game.enter(moves);
  const printed = runConsole(["--seed", "1"], `${moves.replaceAll("/", "\n")}\n`);
  expect(await game.board()).toEqual(boardRows(printed).slice(-11));
});

test("arrows and Enter or Space play, and Enter alone turns nothing", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.button("[1] Start Game").click();
  for (const key of ["Enter", "ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Space"])
    await page.keyboard.press(key);
  expect((await game.board()).slice(2, 4)).toEqual([
    " 1 | 5 [F] 5  5  5  5  5  5 |",
    " 2 | 5 [F] 5  5  5  5  5  5 |",
  ]);
});

test("a double click is one pick, and three quick clicks are three", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.button("[1] Start Game").dblclick();
  await game.settle();
  await game.piece(1, 1).dblclick();
  await game.piece(1, 2).dblclick();
  expect((await game.board())[2]).toContain("|[A][F] 5 ");
  await page.evaluate(() =>
    [10, 11, 12].forEach((index) => document.querySelectorAll(".cell")[index].click()),
  );
  expect((await game.board())[3]).toContain("| 5  5  4  4 [E] 5 ");
});

test("typed markup stays text", async ({ game, page }) => {
  await game.open("?seed=1");
  await page.keyboard.type("<b>x</b>\n");
  await game.sees('"<b>x</b>" is not on the menu');
  await expect(page.locator("pre b")).toHaveCount(0);
});

test("Exit says goodbye, with a way back in", async ({ game }) => {
  await game.open();
  await game.enter("5/y");
  await game.sees("Goodbye");
  await game.button("Play again").click();
  await game.sees("Main Menu");
});

test("the clock ends the game by itself, and a late Enter does not skip the result", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("?seed=1");
  await game.enter("b/3");
  await page.keyboard.type("18");
  await page.clock.runFor(31_000);
  await game.sees(/You lose.\sRan out of time/);
  await game.enter("4");
  await game.sees(/You lose.\sRan out of time/);
});

test("a hidden tab keeps its time, and its clues stay covered", async ({ game, page }) => {
  const setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  await page.clock.install({ time: 0 });
  await game.open("?seed=1");
  await page.clock.pauseAt(600_000);
  await game.enter("b/3/567");
  await page.clock.runFor(10_000);
  await page.evaluate(setHidden, true);
  await page.clock.runFor(60_000);
  await page.evaluate(setHidden, false);
  await expect(game.screen).not.toContainText("567");
  await game.button("Resume").click();
  await game.sees(/Time left: 20 s.*567/s);
});

test.describe("by taps", () => {
  test.use(PHONE);

  test("Match Pair is won and lost", async ({ game }) => {
    await game.open("?seed=1");
    await game.tap("[1] Start Game");
    await game.settle();
    await game.tapPieces(winningPicks());
    await game.sees(/You win!.*32 turns/s);
    await game.open("?seed=1");
    await game.tap("[1] Start Game");
    await game.settle();
    await game.tapPieces(Array.from({ length: 10 }, (_, flip) => [1, 1 + (flip % 2)]));
    await game.sees("You lose");
  });

  test("Number Baseball is won and lost, and the keypad shows the notes", async ({
    game,
    page,
  }) => {
    await game.open("?seed=1");
    await page.getByRole("navigation").getByText("Number Baseball").tap();
    await game.tap("[3] Start Game");
    await page.getByRole("button", { name: "Notes" }).tap();
    await game.tap("Note on 5:");
    await game.tap(/Pitch$/);
    await expect(page.getByRole("button", { name: "5, crossed out" })).toHaveCSS(
      "text-decoration-line",
      "line-through",
    );
    await game.keypad("112");
    await game.sees("1 is repeated");
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await game.keypad("184");
    await game.sees("You win");
    await game.tap("Another game");
    await game.tap("Quit");
    await game.tap("Yes");
    await game.sees("You lose");
  });

  test("free text gets a real field", async ({ game, page }) => {
    await game.open("?seed=1");
    await game.tap("[3] Useful");
    await game.tap("code");
    await expect(page.getByRole("textbox")).toBeFocused();
    await page.getByRole("textbox").fill("ｍ８ｙｇ－ａｑｇ７－ｇｍｖｋ");
    await page.keyboard.press("Enter");
    await game.sees("Pairs left: 32");
    await expect(page.locator("#keypad")).toBeHidden();
  });
});
