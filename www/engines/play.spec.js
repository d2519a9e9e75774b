// Both games, a reload and the layout, in the two other browser engines.
import { readFileSync } from "node:fs";

import {
  BASEBALL_CODE,
  PACKED,
  PAIRS_CODE,
  expect,
  linesOutOfView,
  serve,
  test,
} from "../tests/harness.js";
import { firefox, webkit } from "./drivers.js";

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays both games, reloads, and keeps all in view`, async () => {
    const site = await serve(PACKED);
    // The worker would fetch the engine for itself, and a cache would hide a second request.
    let engineRequests = 0;
    site.intercept((path, response) => {
      if (path === "/sw.js") return response.writeHead(404).end();
      if (!path.endsWith(".wasm")) return false;
      engineRequests += 1;
      const headers = { "content-type": "application/wasm", "cache-control": "no-store" };
      return response.writeHead(200, headers).end(readFileSync(PACKED + path));
    });
    const browser = await launch();
    const poll = (task) => expect.poll(() => browser.evaluate(task), { timeout: 30_000 });
    const sees = (text) => poll(() => document.querySelector("pre").textContent).toContain(text);
    try {
      await browser.open(`${site.url}#${PAIRS_CODE}`);
      await sees("Row (1-8)");
      expect(engineRequests).toBe(1);
      await browser.click('[aria-label^="Row 1, column 4:"]');
      await browser.type("1 5\n");
      await sees("A match!");
      await browser.reload();
      await sees("Pairs left: 31");
      await poll(() => {
        const { width, height } = document.querySelector(".cell").getBoundingClientRect();
        return width >= 28 && Math.abs(width - height) < 0.5;
      }).toBe(true);
      await browser.type("1 1\n1 2\n".repeat(5));
      await sees("You lose");

      await browser.open(`${site.url}index.html#${BASEBALL_CODE}`);
      await sees("If the number is 123");
      await browser.type("567\nh\n012\n013\n014\n015\n016\n017\nh\n");
      await poll(() => getComputedStyle(document.querySelector(".crossed")).textDecorationLine).toBe("line-through");
      // Each size has a layout of its own, and each follows each of the others.
      const [wide, upright, onItsSide] = [[1200, 800, "grid column"], [500, 600, "flex column"], [844, 420, "grid row"]];
      for (const [width, height, layout] of [wide, upright, onItsSide, upright, wide, onItsSide, wide]) {
        await browser.resize(width, height);
        await poll(() => innerWidth).toBe(width);
        await poll(() => {
          const [pre, main] = ["pre", "main"].map((name) => getComputedStyle(document.querySelector(name)));
          return `${pre.display} ${main.flexDirection}`;
        }).toBe(layout);
        await poll(linesOutOfView).toEqual([]);
      }
      await browser.type("184\n");
      await sees("You win");
    } finally {
      await browser.close();
      site.close();
    }
  });
}
