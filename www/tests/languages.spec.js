// Which language the page speaks, and what it fetches to do so.
import { PAIRS_CODE, PHONE, expect, test } from "./harness.js";

const catalogues = (page) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=words\/)[\w-]+/) ?? [])));
  return fetched;
};

for (const [locale, lang, start, fetched] of [
  ["ko-KR", "ko", "게임 시작", ["ko"]],
  ["zh-CN", "zh-Hant", "開始遊戲", ["zh"]],
  ["fr-FR", "en", "Start Game", []],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the page is in ${lang}, and waits for no other language`, async ({ game, page }) => {
      const requests = catalogues(page);
      await game.open();
      await game.sees(start);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      expect(requests).toEqual(fetched);
    });
  });
}

test.describe("in a Korean browser", () => {
  test.use({ ...PHONE, locale: "ko-KR" });

  test("a choice is made by taps and kept, and the address overrides it", async ({ game, page }) => {
    await game.open();
    await game.tap("文");
    await game.tap("繁體中文");
    await game.sees("主選單");
    await expect(page.getByRole("navigation")).toHaveText("翻牌配對 1A2B");
    await game.open();
    await game.sees("主選單");
    await game.open("?lang=en");
    await game.sees("Main Menu");
    await game.open("?lang=xx");
    await game.sees("沒有網址裡指定的語言");
  });

  test("a seeded page and a bare Engine stay English", async ({ game, page }) => {
    await game.open("?seed=1");
    await game.sees("Main Menu");
    await game.importEngine();
    const text = await page.evaluate(() => {
      const engine = new window.engine.Engine();
      engine.open("nonsense");
      return engine.text();
    });
    expect(text).toMatch(/Main Menu.*A game code has/s);
  });

  test("a catalogue that cannot be had leaves the page in English, with a notice", async ({ game, page }) => {
    await page.route("**/ko.*.txt", (route) => route.fulfill({ body: "Back soon" }));
    await game.open();
    await game.sees(/Main Menu.*could not be fetched/s);
  });

  test("one that comes in the middle of a game gives every piece its new name", async ({ game, page }) => {
    const asked = new Promise((resolve) => page.route("**/ko.*.txt", resolve));
    await game.open(`#${PAIRS_CODE}`);
    const piece = page.locator(".cell").first();
    await expect(piece).toHaveAccessibleName(/^Row 1, column 1/);
    await (await asked).continue();
    await expect(piece).toHaveAccessibleName(/^1행 1열/);
  });

  test("one that never comes leaves it in English", async ({ game, page }) => {
    await page.clock.install();
    await page.route("**/ko.*.txt", () => {});
    await page.goto(game.url);
    await expect.poll(() => page.clock.runFor(4000).then(() => game.screen.textContent())).toMatch(/Main Menu/);
  });
});

test("a choice outlasts a reload of an address that names another language", async ({ game, page }) => {
  for (const address of ["?lang=ko", "?seed=1&lang=ko"]) {
    await game.open(address);
    await game.enter("g/1");
    await expect(page).toHaveURL(/lang=en$/);
    await game.reload();
    await game.sees("Main Menu");
  }
});

test("a table's columns line up in Korean and in Chinese", async ({ game, page }) => {
  for (const language of ["ko", "zh"]) {
    await game.open(`?seed=1&lang=${language}`);
    await game.enter("b/3/567/012/345/134/184/r");
    const edges = await page
      .locator(".table .line > :nth-child(5 of .column)")
      .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().left));
    expect(edges).toEqual(Array(6).fill(edges[0]));
  }
});

test("a locale gets the language with the closest tag, hyphens and all", async () => {
  globalThis.LANGUAGES = { pt: { locales: ["pt"] }, "pt-BR": { locales: ["pt-BR"] } };
  const { languageOf } = await import("../js/language.js");
  const found = ["pt", "pt-PT", "pt-br", "pt_BR-x", "ptx", null].map(languageOf);
  expect(found).toEqual(["pt", "pt", "pt-BR", "pt-BR", undefined, undefined]);
});
