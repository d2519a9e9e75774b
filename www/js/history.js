// Keeps one entry of the browser's history for each open screen, so that Back goes up one, and
// leaves only from the first. The current entry also says where a reload should return to.

/** @import { Engine } from "../pkg/matchpair_web.js" */

export class Trail {
  #engine;
  /** How many of our entries are behind the current one. */
  #depth = 0;
  #place = "";
  /** Whether the browser has yet to finish going back at our own request. */
  #rewinding = false;

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
  }

  /** Goes where a link leads, or where the player was before a reload. */
  arrive() {
    this.#depth = history.state?.depth ?? 0;
    if (location.hash) this.#openLink();
    else if (history.state?.place) this.#engine.restore(history.state.place);
    // No clock runs until the player is ready.
    this.#engine.hide();
  }

  /** Follows the browser to another entry. */
  follow() {
    this.#place = "";
    if (location.hash) {
      this.#depth += 1;
      this.#openLink();
      this.#engine.hide();
      return;
    }
    this.#depth = history.state?.depth ?? 0;
    if (this.#rewinding) this.#rewinding = false;
    else for (let over = this.#engine.depth - this.#depth; over > 0; over--) this.#engine.back();
  }

  /** Makes the history match the engine's screens. */
  record() {
    const { depth, place } = this.#engine;
    if (this.#rewinding || (depth === this.#depth && place === this.#place)) return;
    const address = location.pathname + location.search;
    if (this.#depth < depth) history.replaceState({ depth: this.#depth }, "", address);
    while (this.#depth < depth) history.pushState({ depth: ++this.#depth }, "", address);
    history.replaceState({ depth: this.#depth, place }, "", address);
    this.#place = place;
    if (this.#depth > depth) {
      this.#rewinding = true;
      history.go(depth - this.#depth);
    }
  }

  #openLink() {
    try {
      this.#engine.open(decodeURIComponent(location.hash));
    } catch {
      this.#engine.open(location.hash);
    }
  }
}
