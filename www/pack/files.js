// Takes the place of `js/files.js` in the one-file page, which carries all that it needs.
import init from "../pkg/matchpair_web.js";
import wasm from "../pkg/matchpair_web_bg.wasm";

export const loadEngine = () => init({ module_or_path: wasm });

/** @param {string} tag */
export const loadCatalogue = async (tag) => (await import(`../words/${tag}.txt`)).default;
