// Where the engine and the catalogues come from. The one-file page has its own version of this.
import init from "../pkg/matchpair_web.js";

/** Packing puts the release's stamp here, and in the names of the engine and the catalogues, so no cache can mix two releases. */
const STAMP = "";

export const loadEngine = () => init({ module_or_path: ENGINE_RESPONSE });

/** @param {string} tag */
export async function loadCatalogue(tag) {
  const load = () => fetch(`words/${tag}${STAMP}.txt`);
  // The worker keeps only the catalogues that pass through it, and a first visit starts without it.
  navigator.serviceWorker?.addEventListener("controllerchange", () => load().catch(() => {}));
  return (await load()).text();
}
