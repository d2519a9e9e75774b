// Where the engine and the catalogues come from. The one-file page has its own version of this.
import init from "../pkg/matchpair_web.js";

export const loadEngine = () => init();

/** @param {string} tag */
export async function loadCatalogue(tag) {
  const load = () => fetch(`words/${tag}.txt`);
  // The worker keeps only the catalogues that pass through it, and a first visit starts without it.
  navigator.serviceWorker?.addEventListener("controllerchange", () => load().catch(() => {}));
  return (await load()).text();
}
