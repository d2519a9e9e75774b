import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { Game, WWW, expect, runConsole, serve, test as base } from "./harness.js";

const PACKED = resolve(WWW, "../dist/www");
const WASM = "pkg/matchpair_web_bg.wasm";

/** A copy of the packed page on a server of its own, for a test to change or stop. */
const test = base.extend({
  host: async ({ page }, use, info) => {
    const folder = info.outputPath("site");
    cpSync(PACKED, folder, { recursive: true });
    const { url, close, intercept } = await serve(folder);
    await use({ folder, close, intercept, game: new Game(page, url) });
    close();
  },
});

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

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
  await host.game.sees("Serve its folder over HTTP");
  rmSync(`${host.folder}/${WASM}`);
  await page.goto(host.game.url);
  await host.game.sees("scripts/web --build");
});

test("the packed page has what the worker caches and no more, in 320 KB gzipped", () => {
  const entries = readdirSync(PACKED, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const files = entries.map((entry) => `${entry.parentPath}/${entry.name}`);
  const cached = JSON.parse(
    readFileSync(`${PACKED}/sw.js`, "utf8").match(/FILES = (\[[^\]]*),\s*\]/)[1] + "]",
  );
  const expected = [
    ...cached.map((file) => (file === "./" ? "index.html" : file)),
    "sw.js",
    "LICENSE",
  ];
  expect(files.map((file) => file.slice(PACKED.length + 1)).sort()).toEqual(expected.sort());
  const loaded = files.filter((file) => !file.endsWith("LICENSE"));
  expect(
    loaded.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0),
  ).toBeLessThanOrEqual(320_000);
});

test("the Engine example in the crate's documentation runs with no DOM", () => {
  const docs = readFileSync(`${WWW}../web/src/lib.rs`, "utf8").replaceAll(/^\/\/! ?/gm, "");
  const input = docs.match(/```js\n(.*?)```/s)[1];
  const printed = execFileSync("node", ["--input-type=module"], {
    input,
    cwd: `${WWW}..`,
    encoding: "utf8",
  });
  const row = printed.match(/ 3 \|.*\[.*/)[0];
  expect(runConsole(["--seed", "7"], "1\n3 4\n")).toContain(row);
});

/** Sends a page of its own, as a host or another site would. */
const answer = (response, status, text) =>
  response.writeHead(status, { "content-type": "text/html" }).end(`<!doctype html><p>${text}`);

test("the worker gives way to another site on its address", async ({ host, page }) => {
  await host.game.open();
  await installed(page);
  host.intercept((path, response) => answer(response, path === "/" ? 200 : 404, "Another site"));
  await page.goto(host.game.url);
  await expect(page.getByText("Another site")).toBeVisible();
  const leftovers = async () =>
    (await navigator.serviceWorker.getRegistrations()).length + (await caches.keys()).length;
  await expect.poll(() => page.evaluate(leftovers)).toBe(0);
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
  appendFileSync(`${host.folder}/js/main.js`, "\nwindow.release = 2;");
  const release = () => host.game.open().then(() => page.evaluate(() => window.release));
  await expect.poll(release, { timeout: 30_000 }).toBe(2);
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
  await host.game.open();
  await host.game.enter("1");
  expect(await page.evaluate(() => window.kept)).toBe(true);
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.reload();
  await host.game.sees("too old");
});
