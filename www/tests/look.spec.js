// How large things are drawn and where, and how the page bears with a player's own settings.
import { PHONE, expect, test } from "./harness.js";

const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

test.describe("at 390x844", () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 844 } });

  for (const [name, lines] of [
    ["three digits", "b/3/567"],
    ["four digits", "b/2/8/9/3/5678"],
    ["a lock", "b/l/5"],
    ["a duel", "b/v/3/123/567"],
  ]) {
    test(`the tiles of ${name} are at least 40 px`, async ({ game, page }) => {
      await game.open("?seed=1");
      await game.enter(lines);
      const { width, height } = await boxOf(page, ".scores .digit");
      expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
    });
  }

  test("the board is centred", async ({ game, page }) => {
    await game.open("?seed=1");
    await game.enter("l/3");
    const [board, body] = [await boxOf(page, ".board"), await boxOf(page, ".body")];
    expect(board.x + board.width / 2).toBeCloseTo(195, 0);
    expect(board.y + board.height / 2).toBeCloseTo(body.y + body.height / 2, 0);
  });
});

test("a wide window has the notes and the coach beside the clues", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("b/l/3/h");
  const clues = await boxOf(page, ".body");
  for (const part of [".notepad", ".hint"])
    expect((await boxOf(page, part)).x).toBeGreaterThan(clues.x + clues.width);
});

/** Runs in the page: the regions that begin above the end of the one before. */
const overlaps = () =>
  [".head", ".body", ".foot", "#keypad"].filter((name, index, names) => {
    const box = (name) => document.querySelector(name).getBoundingClientRect();
    return index > 0 && box(name).top < box(names[index - 1]).bottom - 1;
  });

test("text follows the browser's font size", async ({ game, page, context }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open("?seed=1");
  await game.enter("b/3/567");
  await expect(game.button("Hint")).toHaveCSS("font-size", "16px");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await expect(game.button("Hint")).toHaveCSS("font-size", "32px");
  expect(await page.evaluate(overlaps)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("at 400% zoom nothing overlaps, and the page scrolls", async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await game.open("?seed=1");
  await game.enter("b/3/567");
  expect(await page.evaluate(overlaps)).toEqual([]);
  await game.button("Hint").click();
  await game.sees("Clock stopped");
  await page.locator('#keypad [value="9"]').click();
  await expect(page.locator(".blanks").first()).toHaveText("9");
});

test("forced colours keep the caret and tell the current tab", async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await game.open("?seed=1");
  const underline = (selector, part) =>
    page.locator(selector).evaluate((it, part) => getComputedStyle(it, part).borderBottomWidth, part);
  expect(await underline(".caret .line > :last-child", "::after")).toBe("3px");
  expect(await underline("nav [value=pairs]")).toBe("3px");
  expect(await underline("nav [value=baseball]")).toBe("0px");
});

test("under Cyrillic or Zhuyin a key counts by its place, outside the text field", async ({
  game,
  page,
}) => {
  await game.open("?seed=1");
  const press = (selector, key, code) =>
    page.locator(selector).dispatchEvent("keydown", { key, code });
  await press("pre", "и", "KeyB");
  await page.keyboard.press("Enter");
  await press("pre", "Process", "Digit3");
  await press("#field", "ㄅ", "Digit1");
  await page.keyboard.press("Enter");
  await game.sees("Pitch (inning 1/10)");
});

test("a translator is told to leave the pieces' letters alone", async ({ game }) => {
  await game.open("?seed=1");
  await game.enter("1/1 1");
  expect(await game.piece(1, 1).evaluate((piece) => piece.translate)).toBe(false);
  expect(await game.button("Hint").evaluate((key) => key.translate)).toBe(true);
});

test("the Esc that ends a composition in Safari does nothing", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("3/5");
  await page.locator("#field").dispatchEvent("keydown", { key: "Escape", keyCode: 229 });
  await game.sees("Play a game code ***");
  await page.locator("#field").dispatchEvent("keydown", { key: "Escape", keyCode: 27 });
  await game.sees("Useful feature");
});
