// Brings the page up to date after each input.
import { perform } from "./effects.js";
import { announcer, answer, field, keypad, screen } from "./elements.js";

/** @import { Engine } from "../pkg/matchpair_web.js" */

/** @type {Record<string, string>} */
const MARKS = { x: ", crossed out", m: ", marked" };

export class Display {
  #engine;
  #timer = 0;
  #digitKeys = Array.from("0123456789", (digit) => keypadButton(digit, digit));

  /** @param {Engine} engine */
  constructor(engine) {
    this.#engine = engine;
    const [zero, ...digits] = this.#digitKeys;
    keypad.append(...digits, zero, keypadButton("Backspace", "Del"), keypadButton("Enter", "OK"));
  }

  /** How many characters fit across the screen. */
  columns() {
    const ruler = document.createElement("span");
    ruler.className = "unseen";
    const text = ruler.appendChild(document.createElement("span"));
    text.textContent = "0".repeat(100);
    document.body.append(ruler);
    const character = text.getBoundingClientRect().width / 100;
    ruler.remove();
    return Math.floor((screen.clientWidth - 8) / character);
  }

  /**
   * Applies an input to the engine, and then shows the result.
   * @param {() => void} input
   */
  update(input) {
    const engine = this.#engine;
    const titleBefore = title();
    input();
    engine.paint(screen);
    if (titleBefore !== title()) {
      scrollTo(0, 0);
      screen.scrollLeft = 0;
    }
    this.#showControls();
    const announcement = engine.takeAnnouncement();
    // A new node, so that the same words twice are read twice.
    if (announcement) announcer.replaceChildren(announcement);

    // A code stays in the address while its game lasts, so that a reload resumes it.
    if (location.hash && !engine.playing)
      history.replaceState(null, "", location.pathname + location.search);

    clearTimeout(this.#timer);
    const wait = engine.wait();
    if (wait !== undefined) this.#timer = setTimeout(() => this.update(() => engine.tick()), wait);
    perform(engine.takeEffect(), (message) => this.update(() => engine.notify(message)));
  }

  #showControls() {
    const { keypad: marks = "", prompt = "" } = screen.dataset;
    const wantsText = marks === "text";
    if (field.value !== this.#engine.typed) field.value = this.#engine.typed;
    field.setAttribute("aria-description", prompt);
    keypad.hidden = wantsText || marks === "none";
    if (wantsText === answer.classList.contains("unseen")) {
      answer.classList.toggle("unseen", !wantsText);
      (wantsText ? field : screen).focus({ preventScroll: !wantsText });
    }
    this.#digitKeys.forEach((key, digit) => {
      const mark = keypad.hidden ? "." : marks[digit];
      if (key.dataset.mark === mark) return;
      key.dataset.mark = mark;
      key.ariaLabel = digit + (MARKS[mark] ?? "");
    });
  }
}

/** The screen's first words, which change only when another screen opens. */
function title() {
  return screen.firstChild?.firstChild?.textContent;
}

/**
 * @param {string} key
 * @param {string} label
 */
function keypadButton(key, label) {
  const ariaLabel = label === key ? key : `${label} (${key})`;
  return Object.assign(document.createElement("button"), {
    value: key,
    textContent: label,
    ariaLabel,
  });
}
