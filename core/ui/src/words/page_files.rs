//! Keeps `www/words` true to the catalogues. It is committed, so that wasm-pack alone builds the page.

use std::path::Path;
use std::{env, fs};

use super::language::ENTRIES;

#[test]
fn the_pages_copies_of_the_catalogues_are_up_to_date() {
    let locales = ENTRIES.iter().map(|entry| format!("  {}: {:?},\n", entry.tag, entry.locales));
    let list = format!(
        "// Written by core/ui/src/words/page_files.rs: each language, with its tag in HTML and its locales.\n\
         /** @type {{Record<string, string[]>}} */\n\
         const LANGUAGES = {{\n{}}};\n",
        String::from_iter(locales)
    );
    let catalogues = ENTRIES[1..].iter().map(|entry| {
        let compiled = fs::read_to_string(format!("{}/{}.page.txt", env!("OUT_DIR"), entry.tag));
        (format!("{}.txt", entry.tag), compiled.unwrap())
    });
    for (name, text) in catalogues.chain([("languages.js".into(), list)]) {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www/words").join(&name);
        if env::var_os("INSTA_UPDATE").is_some_and(|update| update == "always") {
            fs::write(&path, &text).unwrap();
        }
        assert!(
            fs::read_to_string(path).is_ok_and(|stored| stored == text),
            "{name} is stale: run this with INSTA_UPDATE=always"
        );
    }
}
