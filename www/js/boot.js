// A classic script, because a module cannot even start from file:// to say what is wrong. Its
// syntax is kept old, so that an old browser can be told so.
(async () => {
  /** @param {string} message */
  const explain = (message) => {
    const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
    screen.className = "link";
    screen.textContent = message;
  };
  if (location.protocol === "file:") {
    explain(
      "A browser cannot run this page from a file. Serve its folder over HTTP: scripts/web does that.",
    );
    return;
  }
  if (typeof WebAssembly !== "object" || !CSS.supports("color", "color-mix(in srgb, red, red)")) {
    explain(
      "This browser is too old, or has WebAssembly turned off. The games need Safari 16.4, " +
        "Chrome 111, Firefox 121 or later.",
    );
    return;
  }
  try {
    await (await import("./main.js")).start();
  } catch (error) {
    explain(
      "The game could not be loaded. Check your connection and reload. If you host this page, " +
        `build its pkg folder with scripts/web --build.\n\n${error}`,
    );
    return;
  }
  // Added here, as from file:// it would only be an error.
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }),
  );
  // Where this is refused, the page still plays online.
  if (navigator.serviceWorker) navigator.serviceWorker.register("sw.js").catch(() => {});
})();
