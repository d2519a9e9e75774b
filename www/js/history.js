// Keeps one entry of the browser's history for each open screen, so that Back goes up one, and
// leaves only from the first. The current entry also says where a reload should return to.

/** @import { Engine } from "../pkg/matchpair_web.js" */

export class Trail {
  #engine;
  /** How many of our entries are behind the current one. */
  #depth = 0;
  /** The engine's depth and place when the history last matched them. */
  #recorded = "";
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
    const before = this.#depth;
    this.#recorded = "";
    if (location.hash) {
      this.#depth += 1;
      this.#openLink();
      this.#engine.hide();
      return;
    }
    this.#depth = history.state?.depth ?? 0;
    if (this.#rewinding) {
      this.#rewinding = false;
      return;
    }
    if (this.#depth > before && history.state.place) {
      this.#engine.restore(history.state.place);
      // A clock waits for the player here too.
      this.#engine.hide();
      this.#engine.show();
    }
    for (let over = this.#engine.depth - this.#depth; over > 0; over--) this.#engine.back();
    // Not every screen can be opened again. To rewind now would bar the way to any later page.
    if (this.#engine.depth < this.#depth) this.#recorded = this.#where();
  }

  /** Makes the history match the engine's screens. */
  record() {
    if (this.#rewinding || this.#recorded === this.#where()) return;
    try {
      this.#write();
      this.#recorded = this.#where();
    } catch {
      // Safari refuses more than 100 changes in 10 seconds. A later input tries again.
    }
  }

  #where() {
    return `${this.#engine.depth} ${this.#engine.place}`;
  }

  #write() {
    const { depth, place } = this.#engine;
    const address = location.pathname + location.search;
    if (this.#depth < depth)
      history.replaceState({ ...history.state, depth: this.#depth }, "", address);
    for (; this.#depth < depth; this.#depth++)
      history.pushState({ depth: this.#depth + 1 }, "", address);
    history.replaceState({ depth: this.#depth, place }, "", address);
    if (this.#depth > depth) {
      history.go(depth - this.#depth);
      this.#rewinding = true;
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
