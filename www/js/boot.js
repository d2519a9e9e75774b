// A classic script, because a module cannot even start from file:// to say what is wrong.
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
  navigator.serviceWorker?.register("sw.js").catch(() => {});
})();
