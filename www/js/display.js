// Brings the page up to date after each input. It alone moves the keyboard's focus.
import { pageWords } from "../pkg/matchpair_web.js";
import { keepSavedData, perform } from "./effects.js";
import { announcer, answer, field, keypad, nav, region, screen } from "./elements.js";

/** @import { Engine } from "../pkg/matchpair_web.js" */
/** @import { Trail } from "./history.js" */

/** @type {Record<string, string>} */
const MARKS = { x: "page_digit_crossed", m: "page_digit_marked" };

export class Display {
  #engine;
  #trail;
  #timer = 0;
  #serial = -1;
  #keypad = "";
  #digitKeys = Array.from("0123456789", (digit) => keypadButton(digit, digit, digit));

  /**
   * @param {Engine} engine
   * @param {Trail} trail
   */
  constructor(engine, trail) {
    this.#engine = engine;
    this.#trail = trail;
    const [zero, ...digits] = this.#digitKeys;
    keypad.append(
      ...digits,
      zero,
      keypadButton("Backspace", pageWords("page_delete"), pageWords("page_delete_spoken")),
      keypadButton("Enter", pageWords("page_ok"), pageWords("page_ok_spoken")),
    );
    wordThePage();
  }

  /**
   * Applies an input to the engine, and then shows the result.
   * @param {() => void} input
   * @param {{ reveal?: boolean | "news" }} options whether to scroll to the latest move or the
   *   cursor; or to do so only if something has happened
   */
  update(input, { reveal = true } = {}) {
    const engine = this.#engine;
    input();
    engine.paint(screen);
    const isNewScreen = this.#serial !== engine.serial;
    this.#serial = engine.serial;
    this.#showControls();
    if (isNewScreen) this.#openScreen();
    const announcement = engine.takeAnnouncement();
    if (isNewScreen || (reveal === "news" ? announcement : reveal)) this.#reveal();
    this.#trail.record();

    // A new node, so that the same words twice are read twice.
    if (announcement) announcer.replaceChildren(announcement);

    clearTimeout(this.#timer);
    const wait = engine.wait();
    const tick = () => this.update(() => engine.tick(), { reveal: "news" });
    if (wait !== undefined) this.#timer = setTimeout(tick, wait);
    perform(engine.takeEffect(), (message) => this.update(() => engine.notify(message)));
  }

  /** Takes the focus from a button, or Enter would press it again. The text field may keep it. */
  releaseFocus() {
    if (document.activeElement !== field) screen.focus({ preventScroll: true });
  }

  #openScreen() {
    region("body").scrollTo(0, 0);
    for (const tab of nav.querySelectorAll("button"))
      tab.setAttribute("aria-current", String(tab.value === this.#engine.game));
    this.releaseFocus();
    if (this.#engine.playing) keepSavedData();
  }

  /** Scrolls up or down only, unless it is to the cursor or a piece. */
  #reveal() {
    const [anchor, body] = [this.#engine.anchor(), region("body")];
    if (!anchor) return;
    const { scrollLeft } = body;
    // Two pieces can lose a game together. The anchor comes last, in case both do not fit.
    const pieces = this.#engine.playing ? [] : body.querySelectorAll("[data-anchor]");
    for (const element of [...pieces, anchor])
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
    if (anchor.matches(".line")) body.scrollLeft = scrollLeft;
  }

  #showControls() {
    const { keypad: kind = "", prompt = "" } = screen.dataset;
    if (field.value !== this.#engine.typed) field.value = this.#engine.typed;
    field.setAttribute("aria-description", prompt);
    if (kind === this.#keypad) return;
    const wantsText = kind === "text";
    keypad.hidden = wantsText || kind === "none";
    answer.classList.toggle("unseen", !wantsText);
    if (wantsText) field.focus();
    else if (this.#keypad === "text") screen.focus({ preventScroll: true });
    this.#keypad = kind;
    this.#digitKeys.forEach((key, digit) => {
      const mark = keypad.hidden ? "." : kind[digit];
      key.dataset.mark = mark;
      key.ariaLabel = mark in MARKS ? pageWords(MARKS[mark], digit) : String(digit);
    });
  }
}

/** Gives each element of the page the message that it names. */
function wordThePage() {
  const named = document.querySelectorAll("[data-say], [data-say-label]");
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (named)) {
    const { say, sayLabel } = element.dataset;
    if (sayLabel) element.setAttribute("aria-label", pageWords(sayLabel));
    if (say && element instanceof HTMLMetaElement) element.content = pageWords(say);
    else if (say) element.textContent = pageWords(say);
  }
}

/**
 * @param {string} value the key that it presses
 * @param {string} textContent
 * @param {string} ariaLabel
 */
function keypadButton(value, textContent, ariaLabel) {
  return Object.assign(document.createElement("button"), { value, textContent, ariaLabel });
}
