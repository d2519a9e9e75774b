import { cpSync, readFileSync, readdirSync } from "node:fs";
import { extname, resolve } from "node:path";
import { gzipSync } from "node:zlib";

import { Game, WWW, serve, test as base } from "./harness.js";

export const PACKED = resolve(WWW, "../dist/www");
export const WASM = "pkg/matchpair_web_bg.wasm";

/** Every file of the packed page but its licence. */
export const packedFiles = () => readdirSync(PACKED, { recursive: true }).filter(extname).sort();
export const filesLoadedIn = (tag) =>
  packedFiles().filter((file) => !file.startsWith("words/") || file === `words/${tag}.txt`);
export const zipped = (file) => gzipSync(readFileSync(`${PACKED}/${file}`));
export const zippedSize = (files) => files.reduce((sum, file) => sum + zipped(file).length, 0);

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
