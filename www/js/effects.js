// What the engine asks of the browser: sharing, downloading and uploading.
import { chooser } from "./elements.js";

/**
 * @param {string[]} effect
 * @param {(message: string) => void} notify tells the player how it went
 */
export function perform([kind, text], notify) {
  if (kind === "share") {
    share(text).then(notify);
  } else if (kind === "download") {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: "matchpair.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 10_000);
    notify("Your browser is saving matchpair.json.");
  } else if (kind === "upload") {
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
