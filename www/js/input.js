// Keys, clicks, taps, the text field and the file chooser.
import { Engine } from "../pkg/matchpair_web.js";
import { answer, chooser, field, keypad, nav, screen } from "./elements.js";

/** @import { Display } from "./display.js" */

/** Quick taps further apart than this many pixels are two taps, whatever the browser counts. */
const DOUBLE_CLICK_REACH = 12;

/**
 * @param {Engine} engine
 * @param {Display} display
 */
export function listen(engine, display) {
  /** @param {string} key */
  const press = (key) => {
    let used = false;
    display.update(() => (used = engine.key(key)));
    if (used)
      screen
        .querySelector("[data-cursor]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
    return used;
  };

  /**
   * @param {Element} button
   * @param {boolean} repeat
   */
  const click = (button, repeat) => {
    const [focused, label] = [document.activeElement === button, button.textContent];
    display.update(() => engine.click(button, repeat));
    // The element may now be something else, or gone; a piece or a note stays itself.
    const same = button.matches(".cell[role=button], .note") || button.textContent === label;
    if (focused && !(same && button.isConnected) && document.activeElement !== field)
      screen.focus();
  };

  document.addEventListener("keydown", (event) => {
    const { key } = event;
    const target = /** @type {Element} */ (event.target);
    const shortcut =
      (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
    if (shortcut || event.isComposing || (target === field && !/^(F1|F2|Escape)$/.test(key)))
      return;

    if (
      (key === "Enter" || key === " ") &&
      target.matches("button, [role=button]") &&
      !engine.typed
    ) {
      if (target.matches("button")) return;
      event.preventDefault();
      click(target, false);
      return;
    }
    const wasTyping = engine.typed !== "";
    if (!press(key)) return;
    if (document.activeElement !== field) screen.focus({ preventScroll: true });
    // With no cursor to move, these keys are left to scroll the page.
    const scrolls = /^(Arrow| $)/.test(key) && !wasTyping && !screen.querySelector("[data-cursor]");
    if (!scrolls || (key === " " && engine.playing)) event.preventDefault();
    if (engine.typed) showPrompt();
  });

  let last = { x: 0, y: 0 };
  screen.addEventListener("click", (event) => {
    const near = Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_CLICK_REACH;
    last = { x: event.clientX, y: event.clientY };
    const button = /** @type {Element} */ (event.target).closest("[role=button]");
    if (button) click(button, near && event.detail > 0 && event.detail % 2 === 0);
  });

  // A pointer leaves no focus on a button, or Enter would press it again.
  document.addEventListener("mousedown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (target.closest("button, [role=button]") && !answer.contains(target)) {
      event.preventDefault();
      if (document.activeElement !== field) screen.focus({ preventScroll: true });
    }
  });

  keypad.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    press(target.value);
    if (keypad.hidden && document.activeElement !== field) screen.focus({ preventScroll: true });
    if (engine.playing) showPrompt();
  });

  nav.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    display.update(() => engine.open(target.value));
    screen.focus({ preventScroll: true });
  });

  field.addEventListener("input", () => display.update(() => (engine.typed = field.value)));
  answer.addEventListener("submit", (event) => {
    event.preventDefault();
    press("Enter");
  });

  chooser.addEventListener("change", () => {
    // One byte past the limit is enough to have a huge file refused.
    const start = chooser.files?.[0]?.slice(0, Engine.largestFile() + 1);
    chooser.value = "";
    start?.arrayBuffer().then(
      (bytes) => display.update(() => engine.importFile(new Uint8Array(bytes))),
      () =>
        display.update(() => engine.notify("Nothing was imported: the file could not be read.")),
    );
  });

  document.addEventListener("paste", ({ target, clipboardData }) => {
    const text = clipboardData?.getData("text").trim();
    if (text && target !== field) display.update(() => (engine.typed += text));
  });
}

function showPrompt() {
  screen.querySelector(".caret")?.scrollIntoView({ block: "nearest" });
}
