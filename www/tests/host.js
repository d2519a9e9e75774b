// Hosts that a test can change or stop, and a later release to put on them.
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";

import { Game, PACKED, WWW, serve, test as base } from "./harness.js";

/** What a plain static server needs of the page's source. */
const SOURCE = ["css", "js", "pkg", "words", "index.html", "sw.js", "manifest.json", "icon.svg", "icon.png"];

export const wasmIn = (folder) => `pkg/${readdirSync(`${folder}/pkg`).find((file) => file.endsWith(".wasm"))}`;
/** Every file of the packed page but its licence, and the engine and bindings that are there for programs. */
export const packedFiles = () =>
  readdirSync(PACKED, { recursive: true })
    .filter((file) => extname(file) && !file.endsWith("matchpair_web.js"))
    .sort();
export const filesLoadedIn = (tag) =>
  packedFiles().filter((file) => !file.startsWith("words/") || file.startsWith(`words/${tag}.`));
export const zipped = (file) => gzipSync(readFileSync(`${PACKED}/${file}`));
export const zippedSize = (files) => files.reduce((sum, file) => sum + zipped(file).length, 0);

export function copySource(to) {
  for (const name of SOURCE) cpSync(WWW + name, `${to}/${name}`, { recursive: true });
  return to;
}

/**
 * Makes a release that differs from ours in every kind of file, as `source` and as `packed`. One of
 * its engine's imports has another name, so neither release's script can run the other's engine.
 */
function makeSecondRelease(folder) {
  const source = copySource(`${folder}/www`);
  const edit = (file, from, to) => {
    // Latin-1 leaves every byte as it is, and each change keeps its length.
    const bytes = readFileSync(`${source}/${file}`, "latin1");
    if (!bytes.includes(from)) throw new Error(`${file} has no ${from}`);
    writeFileSync(`${source}/${file}`, bytes.replaceAll(from, to), "latin1");
  };
  for (const file of ["pkg/matchpair_web.js", "pkg/matchpair_web_bg.wasm"]) edit(file, "__wbg_now_", "__wbg_new_");
  edit("pkg/matchpair_web_bg.wasm", "Main Menu", "Next Menu");
  edit("words/ko.txt", ...["메인 메뉴", "다음 메뉴"].map((text) => Buffer.from(text).toString("latin1")));
  edit("index.html", "<body>", '<body data-release="2">');
  appendFileSync(`${source}/js/main.js`, "window.release = 2;");

  cpSync(`${WWW}pack`, `${source}/pack`, { recursive: true });
  for (const file of ["package.json", "../LICENSE"]) cpSync(WWW + file, `${source}/${file}`);
  symlinkSync(`${WWW}node_modules`, `${source}/node_modules`, "junction");
  execFileSync("node", ["pack/pack.js"], { cwd: source });
  rmSync(`${source}/node_modules`);
  return { source, packed: `${folder}/dist/www` };
}

export const test = base.extend({
  serviceWorkers: "allow",
  second: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    ({}, use, { project, workerIndex }) => use(makeSecondRelease(`${project.outputDir}/second-${workerIndex}`)),
    { scope: "worker" },
  ],
  /** A copy of the packed page on a server of its own. */
  host: async ({ page }, use, info) => {
    const folder = info.outputPath("site");
    /** Puts the files of another folder in place of all that the host has. */
    const publish = (release) => {
      rmSync(folder, { recursive: true, force: true });
      cpSync(release, folder, { recursive: true });
    };
    publish(PACKED);
    const { url, close, intercept } = await serve(folder);
    await use({ folder, publish, close, intercept, game: new Game(page, url) });
    close();
  },
});

export const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** Sends a page of its own, as a host or another site would. */
export const answer = (response, status, text) =>
  response.writeHead(status, { "content-type": "text/html" }).end(`<!doctype html><p>${text}`);
