// What the engine asks of the browser: sharing, downloading and uploading.
import { Engine } from "../pkg/matchpair_web.js";

/** @typedef {(news: (engine: Engine) => void) => void} Report */

/**
 * @param {string[]} effect
 * @param {Report} report tells the engine how it went
 */
export function perform([kind, text], report) {
  /** @param {string} message */
  const notify = (message) => report((engine) => engine.notify(message));
  if (kind === "share") {
    share(text).then(notify);
  } else if (kind === "download") {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "matchpair.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
    notify("Your browser is saving matchpair.json.");
  } else if (kind === "upload") {
    const chooser = Object.assign(document.createElement("input"), { type: "file" });
    chooser.addEventListener("change", () => {
      // One byte past the limit is enough to have a huge file refused.
      const start = chooser.files?.[0]?.slice(0, Engine.largestFile() + 1);
      start?.arrayBuffer().then(
        (bytes) => report((engine) => engine.importFile(new Uint8Array(bytes))),
        () => notify("Nothing was imported: the file could not be read."),
      );
    });
    chooser.click();
  }
}

/**
 * @param {string} text
 * @returns {Promise<string>} what to tell the player
 */
async function share(text) {
  try {
    await navigator.share({ text });
    return "Shared.";
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return "Not shared.";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "Copied to the clipboard.";
  } catch {
    return "This browser would not share or copy. Select the text above.";
  }
}
