// Where the engine and the catalogues come from. The one-file page has its own version of this.
import init from "../pkg/matchpair_web.js";

export const loadEngine = () => init();

/** @param {string} tag */
export const loadCatalogue = async (tag) => (await fetch(`words/${tag}.txt`)).text();
