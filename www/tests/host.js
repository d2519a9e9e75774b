import { cpSync } from "node:fs";
import { resolve } from "node:path";

import { Game, WWW, serve, test as base } from "./harness.js";

export const PACKED = resolve(WWW, "../dist/www");
export const WASM = "pkg/matchpair_web_bg.wasm";

/** Adds `host`: a copy of the packed page on a server of its own, for a test to change or stop. */
export const test = base.extend({
  host: async ({ page }, use, info) => {
    const folder = info.outputPath("site");
    cpSync(PACKED, folder, { recursive: true });
    const { url, close, intercept } = await serve(folder);
    await use({ folder, close, intercept, game: new Game(page, url) });
    close();
  },
});

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
