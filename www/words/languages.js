// Written by core/ui/src/words/page_files.rs: each language, with its tag in HTML and its locales.
/** @type {Record<string, string[]>} */
const LANGUAGES = {
  en: ["en"],
  ko: ["ko"],
  zh: ["zh-Hant", "zh", "cmn", "yue"],
};
