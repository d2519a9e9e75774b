//! Both games for a browser, as one JavaScript class.
//!
//! [`Engine`] needs no DOM until it is asked to paint, so it also runs in Node.js:
//!
//! ```js
//! import { readFileSync } from "node:fs";
//! import { Engine, initSync } from "./www/pkg/matchpair_web.js";
//!
//! initSync({ module: readFileSync("www/pkg/matchpair_web_bg.wasm") });
//! const engine = new Engine("7"); // a seed, so nothing is saved
//! engine.submit("1"); // Start Game
//! engine.submit("3 4");
//! console.log(engine.text());
//! ```

mod engine;
mod markup;
mod paint;
mod solve;
mod storage;
mod time;
mod words;

pub use engine::Engine;
pub use solve::solve;
pub use words::{load_language, page_words};

/// A third of the size of the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
