// What must stay in view, and how the page behaves as a page.
import { BASEBALL_CODE, PHONE, expect, linesOutOfView, test } from "./harness.js";

const FIFTEEN_PITCHES = "012/013/014/015/016/017/018/019/021/023/024/025/026/027/028";

for (const [width, height, touch] of [
  [360, 512, true],
  [360, 640, true],
  [640, 360, true],
  [844, 390, true],
  [1366, 650, false],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch });

    test("only the history of a long game scrolls", async ({ game, page }) => {
      await game.open("?seed=1");
      for (const [lines, latest] of [
        [`b/2/1/9/3/${FIFTEEN_PITCHES}`, ".blanks"],
        ["p/p", ".blanks"],
        ["h", ".lit"],
        ["h", ".blanks"],
      ]) {
        await game.enter(lines);
        expect(await page.evaluate(linesOutOfView)).toEqual([]);
        await expect(page.locator(latest).last()).toBeInViewport();
      }
    });

    test("the largest board scrolls under its indexes", async ({ game, page }) => {
      await game.open("?seed=1");
      await game.enter("2/1/16/5/1/16 16");
      expect(await page.evaluate(linesOutOfView)).toEqual([]);
      for (const part of [game.piece(16, 16), page.locator(".pinned"), page.getByText("16 |")])
        await expect(part).toBeInViewport();
    });
  });
}

test("Back goes up one screen at a time, and leaves only from the first", async ({ game, page }) => {
  await game.open();
  await game.enter("4//b/3/567/?");
  await expect(page.locator("[aria-current=true]")).toHaveText("Number Baseball");
  for (const screen of ["Pitch (inning 2/10)", "[C] Continue", "Main Menu"]) {
    await page.goBack();
    await game.sees(screen);
  }
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("Forward returns to a game, and goes on to a later page", async ({ game, page }) => {
  await game.open();
  await game.enter("b/3/567/?");
  await page.goto(`${game.url}?later`);
  await game.started();
  // In one step, as a page that opens on the help's entry goes back to the game's by itself.
  await page.evaluate(() => history.go(-3));
  await game.sees("[C] Continue");
  await page.goForward();
  await game.sees("Paused");
  for (let step = 0; step < 2; step++) await page.goForward();
  expect(page.url()).toContain("?later");
});

test("Back from a later page returns to the game, and then goes to its menu", async ({ game, page }) => {
  await game.open();
  await game.enter("b/3/567/?");
  await page.goto(`${game.url}?later`);
  await game.started();
  await page.evaluate(() => history.back());
  await game.sees("Paused");
  // The help is not opened again, so the page leaves its entry for the game's.
  await page.waitForFunction(() => history.state.depth === 2);
  await page.goBack();
  await game.sees("[C] Continue");
});

test("the clock runs out even while the browser refuses to change its history", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.evaluate(() => {
    history.pushState = history.replaceState = () => {
      throw new DOMException("Too many changes", "SecurityError");
    };
  });
  await game.enter("b/3/567");
  await page.clock.runFor(31_000);
  await game.sees("You lose");
});

test("a reload returns to a timed game, paused, and Back then goes to its menu", async ({
  game,
  page,
}) => {
  await game.open();
  await game.enter("b/3/567");
  await game.reload();
  await game.sees("Paused");
  await game.enter("p");
  await game.sees("Pitch (inning 2/10)");
  await page.goBack();
  await game.sees("[3] Start Game");
});

test("a link waits on the rules, also when it is followed in an open page", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open();
  await page.evaluate((code) => (location.hash = `${code}).`), BASEBALL_CODE);
  await game.sees("If my number were");
  await page.clock.runFor(60_000);
  await game.enter("184");
  await game.sees("You win");
});

test("arrows go on from the piece that Tab reached", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("1");
  await game.piece(3, 4).focus();
  await page.keyboard.press("ArrowDown");
  await expect(game.piece(4, 4)).toHaveAttribute("data-cursor");
});

test("a held Enter does not close what it opened", async ({ game, page }) => {
  await game.open("?seed=1");
  await page.keyboard.type("4");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Enter");
  await game.sees("Credits ***");
});

test("a flip is animated unless less motion is asked for", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("1/1 1");
  await expect(game.piece(1, 1)).toHaveCSS("animation-name", "flip");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.piece(1, 1)).toHaveCSS("animation-name", "none");
});

test.describe("on iOS, where every tap counts as a first one", () => {
  test.use(PHONE);

  /** Taps twice at the middle of `target`, with event times that are `apart` milliseconds. */
  const doubleTap = (target, apart) =>
    target.evaluate((element, apart) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const [clientX, clientY, start] = [x + width / 2, y + height / 2, (window.clock += 5000)];
      for (const value of [start, start + apart]) {
        const tap = new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY });
        Object.defineProperty(tap, "timeStamp", { value });
        document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
      }
    }, apart);

  test("a double tap is one pick, and does nothing on the next screen", async ({ game, page }) => {
    await page.addInitScript(() => (window.clock = 0));
    await game.open("?seed=1");
    await doubleTap(game.button("[1] Start Game"), 450);
    await game.sees("Tap two pieces");
    await doubleTap(game.piece(1, 1), 200);
    await doubleTap(game.piece(1, 2), 200);
    expect((await game.board())[2]).toContain("|[A][F] 5 ");
    await doubleTap(game.piece(1, 3), 900);
    await game.sees("already face up");
  });
});
