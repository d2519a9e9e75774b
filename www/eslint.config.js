import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["pkg", "test-results", "words"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["js/**"], languageOptions: { globals: { ...globals.browser, LANGUAGES: false } } },
  { files: ["sw.js"], languageOptions: { globals: globals.serviceworker } },
  // These run in Node.js, and hand functions to the page.
  {
    files: ["tests/**", "engines/**", "release/**", "bench/**", "sheet/**", "pack/**", "*.config.js"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
