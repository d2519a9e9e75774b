// An update is whole or absent, on a host that lets the browser cache every file.
import { readFileSync, rmSync, writeFileSync } from "node:fs";

import { PAIRS_CODE, expect } from "./harness.js";
import { copySource, installed, test, wasmIn } from "./host.js";

const PATIENTLY = { timeout: 30_000 };

/** Which release the open page is. It fails unless its HTML, script and words are all of that one. */
async function releaseOf({ game }) {
  const releases = await game.page.evaluate(() => {
    const tab = document.querySelector("nav [value=pairs]");
    tab.click();
    const words = /Next Menu|다음 메뉴/.test(document.querySelector("pre").textContent) ? 2 : 1;
    return [Number(document.body.dataset.release ?? 1), window.release ?? 1, words];
  });
  expect(releases).toEqual(Array(3).fill(releases[0]));
  return releases[0];
}
const releaseAtNextVisit = (host, address) => host.game.open(address).then(() => releaseOf(host));
const currentCache = (page) => page.evaluate(async () => (await caches.match("current")).text());

/** A failure tells of the workers and the caches, as those show where an update has stopped. */
async function takesUpTheSecond(host) {
  const state = async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return JSON.stringify([[installing, waiting, active].map((worker) => worker?.state), await caches.keys()]);
  };
  const visit = async () => `release ${await releaseAtNextVisit(host)} ${await host.game.page.evaluate(state)}`;
  await expect.poll(visit, PATIENTLY).toMatch(/^release 2/);
}

async function visitOnce({ game }, address) {
  await game.open(address);
  await installed(game.page);
}

for (const form of ["packed", "source"]) {
  test(`an open tab of the ${form} page is reloaded into a new release, with its game and its language`, async ({ host, page, second }, info) => {
    if (form === "source") host.publish(copySource(info.outputPath("source")));
    await visitOnce(host, `?lang=ko#${PAIRS_CODE}`);
    await host.game.reload();
    await host.game.enter("1 4/1 5");
    const first = await currentCache(page);
    host.publish(second[form]);
    // The first reload is still the old release, and fetches the new one behind the game.
    await host.game.reload();
    await expect.poll(() => currentCache(page), PATIENTLY).not.toBe(first);
    await host.game.enter("1 1");
    expect(await page.evaluate(() => window.release)).toBeUndefined();

    host.close();
    await host.game.reload();
    expect((await host.game.board())[2]).toContain("|[A] 5  5        5 ");
    expect(await releaseOf(host)).toBe(2);
    await host.game.sees("다음 메뉴");
  });
}

test("a language that is first chosen after an update is never the other release's", async ({ host, second }) => {
  await visitOnce(host);
  host.publish(second.packed);
  await host.game.enter("g/2");
  await host.game.sees("could not be fetched");
  await takesUpTheSecond(host);
  await host.game.enter("g/2");
  await host.game.sees("다음 메뉴");
});

test.describe("with no worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the cached release plays whole, and a reload brings the new one", async ({ host, second }) => {
    expect(await releaseAtNextVisit(host, "?lang=ko")).toBe(1);
    host.publish(second.packed);
    expect(await releaseAtNextVisit(host, "?lang=ko")).toBe(1);
    await host.game.reload();
    expect(await releaseOf(host)).toBe(2);
  });

  test("cached HTML whose engine is gone reloads itself", async ({ host, page, second }) => {
    const wasm = readFileSync(`${host.folder}/${wasmIn(host.folder)}`);
    const uncached = { "content-type": "application/wasm", "cache-control": "no-store" };
    host.intercept((path, response) => path.endsWith(".wasm") && response.writeHead(200, uncached).end(wasm));
    await host.game.open();
    host.intercept(() => false);
    host.publish(second.packed);
    await page.goto("about:blank");
    await page.goto(`${host.game.url}#${PAIRS_CODE}`, { waitUntil: "commit" });
    await host.game.started();
    await host.game.sees("Pairs left: 32");
    expect(await releaseOf(host)).toBe(2);
  });
});

test("a release that is half uploaded does not replace a whole one", async ({ host, second }) => {
  await visitOnce(host);
  const [name, html] = [wasmIn(second.packed), readFileSync(`${second.packed}/index.html`)];
  const wasm = readFileSync(`${second.packed}/${name}`);
  // The header alone is a valid module.
  for (const [file, content] of [[name], [name, wasm.subarray(0, 8)], [name, wasm.subarray(0, wasm.length >> 1)], ["index.html", html.subarray(0, -2000)]]) {
    host.publish(second.packed);
    if (content) writeFileSync(`${host.folder}/${file}`, content);
    else rmSync(`${host.folder}/${file}`);
    expect(await host.game.page.evaluate(fateOfTheNextWorker)).toBe("redundant");
    expect(await releaseAtNextVisit(host)).toBe(1);
  }
  host.publish(second.packed);
  await takesUpTheSecond(host);
});

/** Runs in the page: has the browser try the host's worker, and says how its installation ended. */
async function fateOfTheNextWorker() {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing?.state === "installing")
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  return installing?.state;
}

test("a request that hangs is given up, and the update is tried again", async ({ host, context, second }, info) => {
  host.publish(copySource(info.outputPath("source")));
  await visitOnce(host);
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const waits = [];
    AbortSignal.timeout = () => waits[waits.push(new AbortController()) - 1].signal;
    self.runOutOfTime = () => waits.forEach((wait) => wait.abort());
  });
  let requests = 0;
  host.intercept((path) => path === "/icon.png" && requests++ === 0);
  host.publish(second.source);
  await host.game.open();
  await expect.poll(() => requests).toBe(1);
  expect(await releaseAtNextVisit(host)).toBe(1);
  await worker.evaluate(() => self.runOutOfTime());
  await takesUpTheSecond(host);
});

test("it installs and updates where the HTML differs each time", async ({ host, second }) => {
  let copies = 0;
  const html = () => `${readFileSync(`${host.folder}/index.html`)}<!-- ${copies++} -->`;
  host.intercept((path, response) => path === "/" && response.writeHead(200, { "content-type": "text/html" }).end(html()));
  await visitOnce(host);
  host.publish(second.packed);
  await takesUpTheSecond(host);
});

test("a release that changes only the HTML and its scripts is taken up too", async ({ host, page }) => {
  await visitOnce(host);
  const file = `${host.folder}/index.html`;
  writeFileSync(file, readFileSync(file, "utf8").replace("<body>", "<body data-mended>"));
  await expect.poll(() => host.game.open().then(() => page.locator("[data-mended]").count()), PATIENTLY).toBe(1);
});

for (const failing of ["caches.match", "Cache.prototype.put"]) {
  test(`the page and a language load from the host when ${failing} fails`, async ({ host, page, context }) => {
    await host.game.open();
    await installed(page);
    await context.serviceWorkers()[0].evaluate(`${failing} = () => Promise.reject(new Error("broken")), 0`);
    await (await host.game.open("?lang=ko")).sees("메인 메뉴");
  });
}
