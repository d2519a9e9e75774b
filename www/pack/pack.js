// Writes ../dist/www and ../dist/matchpair.html from the page's source and the built engine.
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

import { build, transformSync } from "esbuild";

import { Html } from "./html.js";
import { firstMenus } from "./menus.js";

const SITE = "../dist/www";
const CATALOGUES = readdirSync("words").filter((file) => file.endsWith(".txt"));
const SMALL = /** @type {const} */ ({ minify: true, target: "es2022", charset: "utf8" });

/** @param {string} file */
const read = (file) => readFileSync(file, "utf8");
/** @param {string} code */
const minified = (code) => transformSync(code, SMALL).code;

/**
 * @param {string} file
 * @param {string} text
 */
function publish(file, text) {
  mkdirSync(dirname(`${SITE}/${file}`), { recursive: true });
  writeFileSync(`${SITE}/${file}`, text);
}

/**
 * @param {string} entry
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entry, options) {
  const built = await build({ ...SMALL, entryPoints: [entry], bundle: true, write: false, ...options });
  return built.outputFiles[0].text;
}

async function site() {
  rmSync(SITE, { recursive: true, force: true });
  const copied = ["manifest.json", "icon.svg", "icon.png", "pkg/matchpair_web_bg.wasm"];
  for (const file of [...copied, ...CATALOGUES.map((file) => `words/${file}`)])
    cpSync(file, `${SITE}/${file}`);
  cpSync("../LICENSE", `${SITE}/LICENSE`);
  for (const file of ["js/boot.js", "pkg/matchpair_web.js"]) publish(file, minified(read(file)));
  publish("js/main.js", await bundle("js/main.js", { format: "esm", external: ["../pkg/*"] }));
  publish("sw.js", minified(read("sw.js").replace(/SOURCES = \[.*?\]/s, "SOURCES = []")));

  const html = new Html();
  html.remove("script[src^=words], [rel=modulepreload]:not([href^=pkg], [href$='main.js'])");
  const named = [...html.document.querySelectorAll("[data-say], [data-say-label]")];
  const names = named.map(({ dataset }) => dataset.say ?? dataset.sayLabel);
  const catalogues = CATALOGUES.map((file) => [file.replace(".txt", ""), read(`words/${file}`)]);
  const menus = JSON.stringify(firstMenus(Object.fromEntries(catalogues), names));
  html.addScript(menus, { type: "application/json", id: "first-menus" });
  html.addScript(minified(read("words/languages.js")) + (await bundle("js/first-menu.js", {})));
  publish("index.html", String(html));
}

async function oneFile() {
  const html = new Html();
  html.remove("script, link:not([rel=icon]), [property='og:image']");
  html.document.documentElement.setAttribute("data-one-file", "");
  html.document.querySelector("[rel=icon]").href = `data:image/svg+xml;base64,${btoa(read("icon.svg"))}`;
  html.allow("img", "data:");
  const carryFiles = {
    name: "carry-files",
    /** @param {import("esbuild").PluginBuild} build */
    setup: (build) => build.onResolve({ filter: /^\.\/files\.js$/ }, () => ({ path: resolve("pack/files.js") })),
  };
  const code = await bundle("js/boot.js", {
    format: "esm",
    loader: { ".wasm": "binary", ".txt": "text" },
    plugins: [carryFiles],
  });
  html.addScript(minified(read("words/languages.js")));
  html.addScript(code, { type: "module" });
  writeFileSync("../dist/matchpair.html", `${html}\n<!--\n${read("../LICENSE")}-->\n`);
}

await site();
await oneFile();
