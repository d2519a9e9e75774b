import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

export default [
  { ignores: ["pkg", "test-results", "words"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["js/**"], languageOptions: { globals: { ...globals.browser, LANGUAGES: false, ENGINE_RESPONSE: false } } },
  // These two hold the page's scripts to the oldest browsers, which package.json names.
  { ...compat.configs["flat/recommended"], files: ["js/**", "sw.js"], settings: { lintAllEsApis: true } },
  { files: ["js/**", "sw.js"], languageOptions: { ecmaVersion: 2022 } },
  { files: ["js/request-engine.js"], rules: { "no-redeclare": "off" } },
  { files: ["sw.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node.js, and hand functions to the page.
  {
    files: ["tests/**", "engines/**", "release/**", "bench/**", "sheet/**", "pack/**", "*.config.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
