import axe from "axe-core";

import { PHONE, TAGS, expect, test, winningPicks } from "./harness.js";
import { SCREENS, tour } from "./screens.js";

// In batches, so that no test grows towards its time limit as screens are added.
const BATCH_SIZE = 22;
const BATCHES = Array.from({ length: Math.ceil(SCREENS.length / BATCH_SIZE) }, (_, batch) =>
  SCREENS.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE),
);

/** A translation has the same elements and colours as English, so only these can fail in it alone. */
const RULES_ABOUT_WORDS = {
  runOnly: [
    "aria-command-name", "button-name", "document-title", "empty-heading", "html-has-lang", "html-lang-valid",
    "label", "role-img-alt", "scrollable-region-focusable",
  ],
};

async function violations(page, options = {}) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(
    async (options) => (await window.axe.run({ ...options, preload: false, resultTypes: ["violations"] })).violations,
    options,
  );
}

const sidewaysScroll = (page) =>
  page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll("pre, .head, .body, .notes, .foot")].map(
        (box) => box.scrollWidth - box.clientWidth,
      ),
    ),
  );

/** Runs in the page. Pieces and notes come too many to a row to be so large. */
const smallTargets = () =>
  [...document.querySelectorAll("button, [role=button]:not(.cell, .notepad *)")]
    .filter((target) => {
      const { width, height } = target.getBoundingClientRect();
      return !target.closest(".unseen") && width > 0 && Math.min(width, height) < 44;
    })
    .map((target) => target.textContent);

/** Runs in the page. axe does not judge the contrast of text that is one character long, as a tile's is. */
function faintTiles() {
  const clear = "rgba(0, 0, 0, 0)";
  const groundOf = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return backgroundColor === clear ? groundOf(element.parentElement) : backgroundColor;
  };
  const { Color, getContrast } = window.axe.commons.color;
  const colour = (text) => new Color().parseString(text);
  return [...document.querySelectorAll(".cell, .emblem, .digit, .lamp, .note")]
    .filter((tile) => {
      const ink = getComputedStyle(tile).color;
      return tile.checkVisibility() && ink !== clear && getContrast(colour(groundOf(tile)), colour(ink)) < 4.5;
    })
    .map((tile) => tile.outerHTML);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const language of TAGS) {
    for (const screens of BATCHES) {
      const names = `${screens[0][0]} to ${screens.at(-1)[0]}`;
      test(`screens ${names} in ${language} fit, suit a finger, and pass axe`, async ({ page, source }) => {
        const visit = await tour(page, source, language);
        for (const [name, lines] of screens) {
          await visit(lines);
          expect(await sidewaysScroll(page), name).toBe(0);
          expect(await page.evaluate(smallTargets), name).toEqual([]);
          expect(await page.locator(".caret, .shortcut:visible, .keys .lead:visible").count(), name).toBe(0);
          expect(await violations(page, language === "en" ? {} : RULES_ABOUT_WORDS), name).toEqual([]);
          if (language !== "en") continue;
          expect(await page.evaluate(faintTiles), name).toEqual([]);
          await page.emulateMedia({ colorScheme: "dark" });
          expect(await page.evaluate(faintTiles), name).toEqual([]);
          expect(await violations(page, { runOnly: "color-contrast" }), name).toEqual([]);
          await page.emulateMedia({ colorScheme: "light" });
        }
      });
    }
  }

  test("a result's offers are in sight, with no keypad over them", async ({ game, page }) => {
    await game.open("?seed=1");
    await game.enter("1/q/y");
    await expect(game.button("Menu")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#keypad")).toBeHidden();
  });
});

for (const [width, height, touch, least] of [
  [360, 640, true, 32],
  [390, 844, true, 38],
  [640, 360, true, 32],
  [1280, 720, false, 32],
  [1440, 900, false, 56],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: touch, isMobile: touch });

    test(`pieces are square and at least ${least} px, the board fits, and axe passes`, async ({
      game,
      page,
    }) => {
      await game.open("?seed=1");
      await game.enter("2/2/2/5/1/1 1/1 2/1 3");
      const box = await game.piece(8, 8).boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(least);
      await expect(game.piece(8, 8)).toBeInViewport({ ratio: 0.99 });
      expect(box.height).toBeCloseTo(box.width, 1);
      expect(await sidewaysScroll(page)).toBe(0);
      expect(await violations(page)).toEqual([]);
    });
  });
}

/** Records what the live region says from now on. */
const listen = (page) =>
  page.evaluate(() => {
    const region = document.querySelector("[aria-live]");
    window.heard = [];
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      childList: true,
    });
  });

test("Match Pair can be finished by names and focus alone, and the result is announced once", async ({
  game,
  page,
}) => {
  await game.open("?seed=1");
  await game.enter("2/1/2/5");
  await listen(page);
  for (const stop of ["B opens", "[DL]", "[DB]", "[DM]", "Ladder", "Versus", "[1] Start Game"]) {
    await page.keyboard.press("Tab");
    await expect(game.button(stop)).toBeFocused();
  }
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  await expect(game.button("Row 1, column 1: 5 trials left")).toBeFocused();
  for (const [row, column] of winningPicks("--size", "2"))
    await game.button(`Row ${row}, column ${column}`).press("Space");
  const heard = await page.evaluate(() => window.heard);
  expect(heard[1]).toBe("Row 1, column 2: C.");
  expect(heard.filter((words) => words.includes("You win"))).toHaveLength(1);
  await expect(game.screen).toBeFocused();
});

test("Number Baseball can be finished from the text field, and the clock does not chatter", async ({
  game,
  page,
}) => {
  await page.clock.install();
  await game.open("?seed=1");
  await page.getByRole("textbox", { name: "Your answer" }).focus();
  await game.enter("b/3");
  await listen(page);
  await page.clock.runFor(5000);
  await game.enter("012/184");
  await page.clock.runFor(5000);
  expect(await page.evaluate(() => window.heard)).toEqual([
    "012: 0 strikes, 1 ball",
    "184: 3 strikes, 0 balls You win! Found in 2 innings. The number was 184. Grade: High Distinction.",
    "Skill: 100%.",
  ]);
});

test("the browser's own shortcuts are left alone", async ({ game, page }) => {
  await game.open("?seed=1");
  const taken = await page.evaluate(() =>
    [
      { key: "r", ctrlKey: true },
      { key: "l", metaKey: true },
      { key: "ArrowLeft", altKey: true },
      { key: "F5" },
      { key: "Tab" },
      { key: "PageDown" },
      { key: "1" },
    ]
      .filter(
        (init) =>
          !document.body.dispatchEvent(
            new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
          ),
      )
      .map(({ key }) => key),
  );
  expect(taken).toEqual(["1"]);
});

test("the page's policy blocks inline script", async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(
    /Content Security Policy/,
  );
});

for (const language of TAGS) {
  test.describe(`in ${language}`, () => {
    test.use(PHONE);

    test("both menus fit 390x664, and a smaller phone shows the dailies and Start Game", async ({ page, source }) => {
      const visit = await tour(page, source, language);
      const lines = Object.fromEntries(BATCHES.flat());
      for (const [menu, start] of [["main menu", "[1]"], ["welcome", "[3]"]]) {
        await page.setViewportSize({ width: 390, height: 664 });
        await visit(lines[menu]);
        for (const button of await page.locator("pre [role=button]:visible").all())
          await expect(button, menu).toBeInViewport({ ratio: 0.99 });
        for (const [width, height] of [[375, 553], [320, 568]]) {
          await page.setViewportSize({ width, height });
          for (const key of ["[DL]", "[DB]", "[DM]", start])
            await expect(page.locator("pre [role=button]", { hasText: key }), menu).toBeInViewport({ ratio: 0.99 });
          expect(await sidewaysScroll(page), menu).toBe(0);
        }
      }
    });
  });
}
