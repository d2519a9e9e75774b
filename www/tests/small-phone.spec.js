// What a phone's browser really leaves of its screen: nothing that matters is out of view.
import { BASEBALL_CODE, PHONE, expect, test } from "./harness.js";

test.use({ ...PHONE, viewport: { width: 375, height: 553 } });

const SIXTEEN = "2/1/16/3/A-Z/5";
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();

/** How many of these are wholly within the scrolling part of the screen. */
const countInView = (locator) =>
  locator.evaluateAll((elements) => {
    const { top, bottom } = document.querySelector(".body").getBoundingClientRect();
    const boxes = elements.map((element) => element.getBoundingClientRect());
    return boxes.filter((box) => box.top >= top - 1 && box.bottom <= bottom + 1).length;
  });

/** How many lines the text of an element takes. */
const linesOf = (locator) =>
  locator.evaluate((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return new Set(Array.from(range.getClientRects(), (box) => Math.round(box.top))).size;
  });

for (const pitches of ["356/012/479/807", "356/012/479/807/365/021/497/870"]) {
  test(`after ${pitches} and a hint on the first, the row being typed is in view`, async ({ game, page }) => {
    await game.open(`#${BASEBALL_CODE}`);
    await game.enter(`${pitches}/h`);
    await expect(page.locator(".scores .used").first()).toBeInViewport({ ratio: 0.9 });
    for (const digit of "18") await page.locator(`#keypad [value="${digit}"]`).tap();
    await expect(page.locator(".line:has(.blanks)")).toBeInViewport({ ratio: 0.95 });
    expect(await countInView(page.locator(".scores .line"))).toBeGreaterThanOrEqual(5);
  });
}

test("a duel of four digits has each lamp beside its pitch, and its sides apart", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("b/2/8/9/v/3/1234/5678/9012/3456");
  const sides = page.locator(".scores .line:not(.headings)").first().locator(".column:has(.digit)");
  const right = async (locator) => locator.last().boundingBox().then(({ x, width }) => x + width);
  for (const side of await sides.all()) {
    const lastDigit = await right(side.locator(".digit"));
    for (const lamp of await side.locator(".lamp").all()) expect((await lamp.boundingBox()).x).toBeGreaterThan(lastDigit);
  }
  const theirs = await sides.last().locator(".digit").first().boundingBox();
  expect(theirs.x - (await right(sides.first().locator(".lamp")))).toBeGreaterThan(6);
  expect(await countInView(page.locator(".scores .line:not(.headings)"))).toBeGreaterThanOrEqual(3);
});

test("the board of a match stays put, and the computer's picks are clear of the fade", async ({ game, page }) => {
  await page.clock.install();
  await game.openSaving();
  await game.enter(`${SIXTEEN}/v/2`);
  const body = await boxOf(page, ".body");
  await game.pauseClock();
  await game.enter("1 1/1 2");
  for (const pace of [2100, 1100]) {
    await page.clock.runFor(pace);
    expect(await boxOf(page, ".body")).toEqual(body);
    const pick = await boxOf(page, "[data-anchor]");
    const isCut = async (edge) => (await game.screen.getAttribute(`data-more-${edge}`)) !== null;
    expect(body.y + body.height - pick.y - pick.height).toBeGreaterThan((await isCut("below")) ? 26 : 0);
    expect(body.x + body.width - pick.x - pick.width).toBeGreaterThan((await isCut("right")) ? 38 : 0);
  }
});

test("a page that is cut off has an arrow, until its end is in view", async ({ game, page }) => {
  await game.open(`#${BASEBALL_CODE}`);
  await game.enter("356/012/479/807/135/246/q/y/r/r 1");
  const arrow = () => page.locator(".body").evaluate((body) => getComputedStyle(body, "::after").backgroundImage);
  expect(await arrow()).toContain("conic-gradient");
  await page.locator(".body").evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await expect.poll(arrow).toBe("none");
});

test("neither the loss nor the review of 16x16 slides sideways", async ({ game, page }) => {
  await game.open("?seed=1");
  for (const lines of [`${SIXTEEN}/1/1 1/2 2/q/y`, "r"]) {
    await game.enter(lines);
    expect(await page.locator(".body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(0);
  }
});

test("a review's board stays where it is from step to step", async ({ game, page }) => {
  await game.open("?seed=1");
  await game.enter("1/1 1/1 2/1 3/1 6/1 1/1 4/1 4/1 5/q/y/r/m");
  await game.sees("You could have avoided");
  const board = await boxOf(page, ".board");
  await game.enter("n");
  await game.sees("A match");
  expect(await boxOf(page, ".board")).toEqual(board);
});

test("the clues of a daily lock's result can be read", async ({ game, page }) => {
  await page.clock.install({ time: new Date("2026-12-27T12:00") });
  await game.openSaving();
  await game.enter("b/l/d/q/y");
  expect((await boxOf(page, ".scores .digit")).height).toBeGreaterThanOrEqual(23);
});

test("a month of six weeks has its legend in view, and no date breaks at a hyphen", async ({ game, page }) => {
  await page.clock.install({ time: new Date("2026-08-31T12:00") });
  await game.openSaving();
  await game.enter("k");
  await expect(game.screen).not.toHaveAttribute("data-more-below");
  await game.enter("30");
  await expect(page.locator(".date")).toHaveText("2026-08-30");
  await expect(page.locator(".date")).toHaveCSS("white-space", "nowrap");
});

test("Send one back takes at most two lines", async ({ game }) => {
  await game.open("?seed=1");
  await game.enter("b/v/5/705");
  await game.open(new URL(await game.screen.locator(".link").textContent()).hash);
  await game.enter("705");
  expect(await linesOf(game.button("Send one back"))).toBeLessThanOrEqual(2);
});

test("on its side, it has the keypad beside the game, and over no key", async ({ game, page }) => {
  await page.setViewportSize({ width: 553, height: 375 });
  await game.open(`#${BASEBALL_CODE}`);
  await game.enter("356/h");
  const keypad = await boxOf(page, "#keypad");
  for (const key of await page.locator(".keys .choice").all()) {
    const { x, width } = await key.boundingBox();
    expect(x + width).toBeLessThan(keypad.x);
  }
});

test("a quick tap just over the edge of the last key is a tap on the next", async ({ game, page }) => {
  await game.open(`#${BASEBALL_CODE}`);
  const [one, six] = [await boxOf(page, "#keypad [value='1']"), await boxOf(page, "#keypad [value='6']")];
  await page.touchscreen.tap(one.x + one.width / 2, one.y + one.height - 2);
  await page.touchscreen.tap(six.x + six.width / 2, six.y + 2);
  await expect(page.locator("#field")).toHaveValue("16");
});
