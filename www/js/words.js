// The catalogue's words, in the language that the page has.
import { learnLanguage, pageWords } from "../pkg/matchpair_web.js";
import { loadCatalogue } from "./files.js";

/**
 * @param {string} name
 * @param {number} [digit]
 */
export const words = (name, digit) => pageWords(name, digit, document.documentElement.lang);

/** How long a game that is ready to be played waits for its language, before it starts in English. */
const PATIENCE_MS = 4000;

/**
 * Fetches a language for the engine, and says whether that worked.
 * @param {string} tag
 * @param {Promise<unknown>} [engineLoaded]
 */
export async function loadLanguage(tag, engineLoaded) {
  // English is in the engine.
  if (tag === "en") return true;
  const catalogue = loadCatalogue(tag).catch(() => "");
  await engineLoaded;
  /** @type {Promise<string>} */
  const givenUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, ""));
  return learnLanguage(tag, await Promise.race([catalogue, givenUp]));
}
