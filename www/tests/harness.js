import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export { expect };
export const WWW = fileURLToPath(new URL("..", import.meta.url));
export const TAGS = readdirSync(`${WWW}../core/ui/words`).map((file) => file.replace(".ftl", ""));
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The first games of seed 1: a Classic deal that begins A F E D D, and the secret 184. */
export const PAIRS_CODE = "M8YG-AQG7-GMVK";
export const BASEBALL_CODE = "B000-37G7-GMV6";

/** Serves a folder on loopback, under a sub-path. */
export async function serve(folder) {
  const files = sirv(folder, { dev: true, etag: true });
  let interceptor = () => false;
  const server = createServer((request, response) => {
    if (!request.url.startsWith("/games/")) return response.writeHead(404).end();
    request.url = request.url.slice("/games".length);
    if (!interceptor(request.url.split("?")[0], response)) files(request, response);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => server.close().closeAllConnections();
  /** Has `handler` see each path first, and return whether it has answered. */
  const intercept = (handler) => (interceptor = handler);
  return { url: `http://127.0.0.1:${server.address().port}/games/`, close, intercept };
}

/** What the console program prints. */
export function runConsole(args, input, env = {}) {
  const program = process.env.MATCHPAIR ?? `${WWW}../target/debug/matchpair`;
  return execFileSync(program, args, { input, encoding: "utf8", env: { ...process.env, ...env } });
}

export const boardRows = (text) =>
  text.split("\n").filter((line) => /^( {3}\+-|[ \d]\d \|| {5}1 {2}2)/.test(line));

/** The picks that clear the first deal of seed 1 without a miss. */
export function winningPicks(...flags) {
  const rows = boardRows(runConsole(["--seed", "1", ...flags], "1\nq\ny\n")).filter((row) =>
    row.includes("["),
  );
  const pieces = rows.flatMap((row, r) =>
    row.match(/[A-Z]/g).map((letter, c) => [letter, r + 1, c + 1]),
  );
  return pieces.sort((a, b) => a[0].localeCompare(b[0])).map(([, row, column]) => [row, column]);
}

/** Runs in the page: the lines of the head and the foot that are cut off, or under something else. */
export const linesOutOfView = () =>
  [...document.querySelectorAll(".head .line, .foot .line, #keypad:not([hidden]) button")]
    .filter((line) => {
      const { left, top, right, bottom, width, height } = line.getBoundingClientRect();
      const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const inside = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
      return width * height > 0 && !(inside && line.contains(onTop));
    })
    .map((line) => line.textContent);

export class Game {
  constructor(page, url) {
    Object.assign(this, { page, url, screen: page.locator("pre") });
  }

  async open(address = "") {
    await this.page.goto("about:blank");
    await this.page.goto(this.url + address);
    await this.started();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.started();
  }

  /**
   * Waits for the engine, which starts after the page has loaded. It writes to the history as it
   * starts, and that would cancel a move to another page.
   */
  async started() {
    try {
      await this.page.locator("pre[data-prompt]").waitFor({ timeout: 60_000 });
    } catch (cause) {
      const shown = await this.screen.allTextContents();
      throw new Error(`The engine did not start at ${this.page.url()}, which shows: ${shown}`, { cause });
    }
  }

  /** Opens a page that saves, and yet deals the games of seed 1. */
  async openSaving(address = "") {
    await this.page.addInitScript(() => {
      crypto.getRandomValues = (bytes) => bytes.fill(0).fill(1, 0, 1);
    });
    return this.open(address);
  }

  /** Types lines that are parted by `/`. */
  async enter(lines) {
    for (const line of lines.split("/")) {
      if (!line) await this.settle();
      await this.page.keyboard.type(`${line}\n`);
    }
  }

  /** Waits until a key or a tap can no longer be taken for a doubled one. */
  settle() {
    return this.page.waitForTimeout(750);
  }

  /** Taps the button with this name, as a player would who has read the screen. */
  async tap(name) {
    await this.settle();
    await this.button(name).tap();
  }

  button(name) {
    return this.screen.getByRole("button", { name });
  }

  piece(row, column) {
    return this.screen.locator(`[aria-label^="Row ${row}, column ${column}:"]`);
  }

  async keypad(digits) {
    for (const key of [...digits, "Enter"])
      await this.page.locator(`#keypad [value="${key}"]`).tap();
  }

  sees(text) {
    return expect(this.screen).toContainText(text);
  }

  async board() {
    return boardRows(await this.screen.textContent());
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const site = await serve(WWW);
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  /** Also fails the test on a script error, a breach of the policy, or a request elsewhere. */
  game: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page
      .context()
      .on("request", (request) => request.url().includes(site.url) || faults.push(request.url()));
    await use(new Game(page, site.url));
    expect(faults).toEqual([]);
  },
});
