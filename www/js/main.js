// Starts the engine, and connects it to the address, the window and the player.
import init, { Engine } from "../pkg/matchpair_web.js";
import { Display } from "./display.js";
import { listen } from "./input.js";

export async function start() {
  await init();
  const engine = new Engine(new URLSearchParams(location.search).get("seed"));
  const display = new Display(engine);

  const openCode = () => {
    if (location.hash) engine.open(decode(location.hash));
  };
  const showOrHide = () => (document.hidden ? engine.hide() : engine.show());
  const fit = () => engine.resize(display.columns());

  display.update(() => {
    fit();
    openCode();
    showOrHide();
  });
  addEventListener("resize", () => display.update(fit));
  addEventListener("hashchange", () => display.update(openCode));
  addEventListener("pagehide", () => display.update(() => engine.hide()));
  // Another tab may have played on, also while this one sat in the back/forward cache.
  for (const event of ["pageshow", "focus"])
    addEventListener(event, () => display.update(showOrHide));
  document.addEventListener("visibilitychange", () => display.update(showOrHide));
  listen(engine, display);
}

/** @param {string} hash */
function decode(hash) {
  try {
    return decodeURIComponent(hash);
  } catch {
    return hash;
  }
}
