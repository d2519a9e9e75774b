// Each way of playing together, to its end, by taps alone.
import { PHONE, expect, test, winningPicks } from "./harness.js";

test.use(PHONE);

async function openVersus(game, tab, entry) {
  await game.open("?seed=1");
  await game.page.getByRole("navigation").getByText(tab).tap();
  await game.tap("[V] Versus");
  await game.tap(entry);
  await game.settle();
}

test("two friends play Match Pair", async ({ game }) => {
  await openVersus(game, "Match Pair", "Friend");
  for (const pick of [[1, 1], [1, 2], ...winningPicks().reverse()]) await game.piece(...pick).tap();
  await game.sees(/Player 2 wins!\s*32 pairs to 0/);
});

test("the computer takes its turns by itself", async ({ game, page }) => {
  await page.clock.install();
  await openVersus(game, "Match Pair", "Perfect");
  for (let turn = 0; turn < 99 && (await game.button("Quit").count()); turn++) {
    const pieces = page.locator(".cell:not(.removed, .matched)");
    await pieces.first().tap();
    await pieces.last().tap();
    await page.clock.runFor(200_000);
  }
  await game.sees("You lose");
});

test("a duel is won", async ({ game }) => {
  await openVersus(game, "Number Baseball", "Regular");
  await game.keypad("123");
  await game.settle();
  await game.keypad("567");
  await game.sees("Computer pitches");
  await game.keypad("184");
  await game.sees("You win");
});

test("a secret is masked in the text field too, and a pitch is not", async ({ game, page }) => {
  await openVersus(game, "Number Baseball", "Regular");
  const field = page.getByLabel("Your answer");
  await field.focus();
  await page.keyboard.type("123");
  await game.sees("Your secret: ***");
  await expect(field).toHaveCSS("-webkit-text-security", "disc");
  await page.keyboard.press("Enter");
  await expect(field).toHaveCSS("-webkit-text-security", "none");
});

test("a number for a friend makes a link that deals it", async ({ game }) => {
  await openVersus(game, "Number Baseball", "A number for a friend");
  await game.keypad("705");
  const link = await game.screen.locator(".link").textContent();
  await game.open(new URL(link).hash);
  await game.keypad("705");
  await game.sees("You win");
});

test("Guess my number keeps its clues and its rule through reloads", async ({ game, page }) => {
  await openVersus(game, "Number Baseball", "Guess my number");
  for (const [tap, status] of [
    ["No zero", "digits of 1 to 9"],
    ["0 strikes, 0 balls", "120 numbers"],
    ["1 strike, 2 balls", "3 numbers"],
  ]) {
    await game.tap(tap);
    await game.sees(status);
    await page.reload();
    await game.sees(status);
    await game.settle();
  }
  await game.tap("Undo");
  await game.sees("120 numbers");
  await page.goBack();
  await game.sees("[3] Start Game");
});

test("the coach guesses a number", async ({ game, page }) => {
  await openVersus(game, "Number Baseball", "Guess my number");
  await game.tap("0 strikes, 0 balls");
  await game.keypad("987");
  await expect(page.locator(".caret")).toContainText("Score for 987");
  await game.tap("3 strikes");
  await game.sees("Your number is 987");
});
