import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

import { BASEBALL_CODE, Game, TAGS, expect } from "./harness.js";
import { WASM, filesLoadedIn, installed, packedFiles, test, zippedSize } from "./host.js";

const publishAnother = (host) => appendFileSync(`${host.folder}/js/main.js`, "\nwindow.release = 2;");
const releaseAtNextVisit = async ({ game }) => (await game.open()).page.evaluate(() => window.release);
const takesUpTheNewRelease = (host) => expect.poll(() => releaseAtNextVisit(host), { timeout: 30_000 }).toBe(2);

test("it plays offline after one visit, from any of its addresses", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  host.close();
  await host.game.open("index.html?seed=1");
  await host.game.enter("b/3/184");
  await host.game.sees("You win");
});

test("a new release replaces the cached one whole, or not at all", async ({ host, page }) => {
  const release = () =>
    page.evaluate(
      async (wasm) => [window.release, (await (await fetch(wasm)).arrayBuffer()).byteLength],
      WASM,
    );
  await host.game.open();
  await installed(page);
  const wasm = readFileSync(`${host.folder}/${WASM}`);

  // Half uploaded: the new script is there, and the new WebAssembly is not.
  appendFileSync(`${host.folder}/pkg/matchpair_web.js`, "\nwindow.release = 2;");
  rmSync(`${host.folder}/${WASM}`);
  await host.game.open();
  expect(await release()).toEqual([undefined, wasm.length]);

  const customSection = Buffer.from([0, 2, 1, 120]);
  writeFileSync(`${host.folder}/${WASM}`, Buffer.concat([wasm, customSection]));
  const reopened = () => host.game.open().then(release);
  await expect.poll(reopened, { timeout: 30_000 }).toEqual([2, wasm.length + 4]);
  host.close();
  expect(await reopened()).toEqual([2, wasm.length + 4]);
});

test("it is installable", async ({ host, playwright, launchOptions }, info) => {
  // Nothing can be installed from the private windows that other tests use.
  const context = await playwright.chromium.launchPersistentContext(
    info.outputPath("profile"),
    launchOptions,
  );
  const page = await context.newPage();
  await new Game(page, host.game.url).open();
  await installed(page);
  const devtools = await context.newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).url).toContain("manifest.json");
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});

test("opened from a file, or with no WebAssembly, it says what to do", async ({ host, page }) => {
  await page.goto(pathToFileURL(`${host.folder}/index.html`).href);
  await host.game.sees("Open matchpair.html instead");
  rmSync(`${host.folder}/${WASM}`);
  await page.goto(host.game.url);
  await host.game.sees("scripts/web --build");
});

test("the packed page has what the worker keeps and no more", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  for (const tag of TAGS) await host.game.open(`?lang=${tag}`);
  const kept = await page.evaluate(async () => {
    const release = await (await caches.match("current")).text();
    return (await (await caches.open(release)).keys()).map(({ url }) => url);
  });
  const files = kept.map((url) => url.slice(host.game.url.length) || "index.html");
  expect(packedFiles()).toEqual([...files, "sw.js"].sort());
});



for (const tag of TAGS) {
  test(`all that a visitor loads in ${tag} is within 320 KB gzipped`, () => {
    expect(zippedSize(filesLoadedIn(tag))).toBeLessThanOrEqual(320_000);
  });
}

test("a later visit waits for nothing from the host", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  host.intercept(() => "never answered");
  await host.game.open("?seed=1");
  await host.game.enter("b/3/184");
  await host.game.sees("You win");
});

test("a release is fetched behind a game, and taken up at the next visit", async ({ host, page }) => {
  const current = () => page.evaluate(async () => (await caches.match("current")).text());
  await host.game.open();
  await installed(page);
  const first = await current();
  let held;
  host.intercept((path, response) => path === "/" && (held = response));
  publishAnother(host);
  await host.game.open("?seed=1");
  await host.game.enter("b/3/567");
  await expect.poll(() => held).toBeTruthy();
  host.intercept(() => false);
  held.end(readFileSync(`${host.folder}/index.html`));
  await expect.poll(current, { timeout: 30_000 }).not.toBe(first);
  await host.game.enter("184");
  await host.game.sees("2 innings");
  expect(await page.evaluate(() => window.release)).toBeUndefined();
  host.close();
  expect(await releaseAtNextVisit(host)).toBe(2);
});

test("a cut-short WebAssembly does not replace a whole one", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  const wasm = readFileSync(`${host.folder}/${WASM}`);
  publishAnother(host);
  // The header alone is a valid module.
  for (const length of [8, wasm.length >> 1]) {
    let fetched = 0;
    host.intercept((path, response) => path === `/${WASM}` && ++fetched && response.end(wasm.subarray(0, length)));
    // An attempt fetches it twice, so by the third time one has ended.
    const visit = async () => [await releaseAtNextVisit(host), fetched > 2];
    await expect.poll(visit, { timeout: 30_000 }).toEqual([undefined, true]);
    expect(await releaseAtNextVisit(host)).toBeUndefined();
  }
});

test("a request that hangs is given up, and the update is tried again", async ({ host, page }) => {
  const worker = readFileSync(`${host.folder}/sw.js`, "utf8");
  expect(worker).toContain("=3e4");
  writeFileSync(`${host.folder}/sw.js`, worker.replace("=3e4", "=4e3"));
  await host.game.open();
  await installed(page);
  let requests = 0;
  host.intercept((path) => path === "/icon.png" && requests++ === 0);
  publishAnother(host);
  await takesUpTheNewRelease(host);
  expect(requests).toBeGreaterThan(1);
});

test("it plays offline where / is refused and /index.html is not", async ({ host, page }) => {
  host.intercept((path, response) => path === "/" && answer(response, 403, "Forbidden"));
  await host.game.open("index.html");
  await installed(page);
  host.close();
  await host.game.open("index.html");
  await host.game.sees("Main Menu");
});

test("a visitor fetches one language, and has it offline", async ({ host, page }) => {
  const fetched = new Set();
  host.intercept((path) => void (path.startsWith("/words/") && fetched.add(path)));
  await host.game.open("?lang=ko");
  await installed(page);
  await expect.poll(() => page.evaluate(async () => !!(await caches.match("words/ko.txt")))).toBe(true);
  host.close();
  await host.game.open("?lang=ko");
  await host.game.enter("b");
  await host.game.sees("숫자야구");
  expect([...fetched]).toEqual(["/words/ko.txt"]);
});

/** Sends a page of its own, as a host or another site would. */
const answer = (response, status, text) =>
  response.writeHead(status, { "content-type": "text/html" }).end(`<!doctype html><p>${text}`);

test("the worker gives way to another site on its address", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  host.intercept((path, response) => answer(response, path === "/" ? 200 : 404, "Another site"));
  await page.goto(host.game.url);
  const leftovers = async () =>
    (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length;
  await expect.poll(() => page.evaluate(leftovers)).toBe(0);
  await page.goto("about:blank");
  await page.goto(host.game.url);
  await expect(page.getByText("Another site")).toBeVisible();
});

test("it plays again and again where / redirects to /index.html", async ({ host, page }) => {
  host.intercept(
    (path, response) => path === "/" && response.writeHead(302, { location: "index.html" }).end(),
  );
  for (let visit = 0; visit < 3; visit++) {
    await host.game.open();
    await installed(page);
  }
  host.close();
  await host.game.open();
  await host.game.sees("Main Menu");
});

test("it installs and updates where the HTML differs each time", async ({ host, page }) => {
  const html = readFileSync(`${host.folder}/index.html`, "utf8");
  let copies = 0;
  host.intercept(
    (path, response) =>
      path === "/" &&
      response.writeHead(200, { "content-type": "text/html" }).end(`${html}<!-- ${copies++} -->`),
  );
  await host.game.open();
  await installed(page);
  publishAnother(host);
  await takesUpTheNewRelease(host);
});

test("the last good release plays while the host says Back soon", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  host.intercept((_, response) => answer(response, 200, "Back soon"));
  for (let visit = 0; visit < 2; visit++) await host.game.open();
  await host.game.sees("Main Menu");
});

test("an old browser is told so, and a new one is asked to keep the data", async ({
  host,
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.kept = true)));
  await host.game.open(`#${BASEBALL_CODE}`);
  await host.game.enter("567");
  // Firefox would put its question to a player whose clock is running.
  expect(await page.evaluate(() => window.kept)).toBeUndefined();
  await host.game.enter("184");
  expect(await page.evaluate(() => window.kept)).toBe(true);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await host.game.sees("too old");
});
