// Asks for the engine before anything else has loaded. A preload would do the same, but Safari does
// not give a preloaded response to `fetch`, and so would download the engine twice.
const ENGINE_RESPONSE = fetch(String(document.currentScript?.dataset.engine));
// start.js tells the player if this fails.
ENGINE_RESPONSE.catch(() => {});
