// A classic script, because a module cannot even start from file:// to say what is wrong. Its
// syntax is kept old, so that an old browser can be told so.
(async () => {
  /**
   * The engine has the catalogue, so without it the words come from the page's own copy.
   * @param {string} name
   */
  const explain = (name, detail = "") => {
    const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    const copy = /** @type {HTMLElement} */ (document.querySelector(`[data-say=${name}]`));
    screen.className = "link";
    screen.textContent = String(copy.textContent).trim().replace(/\s+/g, " ") + detail;
  };
  const isOneFile = "oneFile" in document.documentElement.dataset;
  if (location.protocol === "file:" && !isOneFile) {
    explain("page_from_file");
    return;
  }
  if (typeof WebAssembly !== "object" || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    explain("page_too_old");
    return;
  }
  try {
    await (await import("./main.js")).start();
  } catch (error) {
    explain("page_not_loaded", `\n\n${error}`);
    return;
  }
  // Where this is refused, the page still plays online.
  if (navigator.serviceWorker && !isOneFile) navigator.serviceWorker.register("sw.js").catch(() => {});
})();
