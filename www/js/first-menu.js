// Only in the packed page. It shows the Main Menu as the engine drew it when packing, and keeps what
// the player does there until the engine arrives.
import { nav, region, screen } from "./elements.js";
import { openingLanguage, wordThePage } from "./language.js";

/** @type {Record<string, { words: Record<string, string>, touch: string, keys: string }>} */
const packed = JSON.parse(String(document.getElementById("first-menus")?.textContent));
const BUTTONS = "button, [role=button]";

const language = openingLanguage();
const { words, touch, keys } = packed[language];
wordThePage(language, (name) => words[name]);
if (opensAtTheFirstMenu()) {
  screen.innerHTML = matchMedia("(pointer: coarse)").matches ? touch : keys;
  screen.dataset.layout = "home";
  nav.firstElementChild?.setAttribute("aria-current", "true");
  keepInput();
}

/** With saved games the menu has more on it, and would jump when the engine drew that. */
function opensAtTheFirstMenu() {
  if (location.hash || history.state?.depth) return false;
  try {
    return !Object.keys(localStorage).some((name) => /^matchpair\/(?!settings$)/.test(name));
  } catch {
    return true;
  }
}

function keepInput() {
  /** @type {(() => void)[]} */
  const kept = [];
  const waiting = new AbortController();
  const { signal } = waiting;
  /** After this, a tap is aimed at a screen that will have gone. */
  let hasChosen = false;

  /** @param {Element | null} button */
  const keepTap = (button) => {
    if (!button || hasChosen) return;
    hasChosen = true;
    button.setAttribute("data-cursor", "");
    // The engine draws new elements, in the same order.
    const index = [...document.querySelectorAll(BUTTONS)].indexOf(button);
    kept.push(() => {
      button.removeAttribute("data-cursor");
      /** @type {HTMLElement} */ (document.querySelectorAll(BUTTONS)[index]).click();
    });
  };
  /** @param {Event} event */
  const buttonOf = ({ target }) => /** @type {Element} */ (target).closest(BUTTONS);

  /** @param {KeyboardEvent} event */
  const keepKey = (event) => {
    if (event.key === "Enter" && buttonOf(event)) return keepTap(buttonOf(event));
    hasChosen ||= event.key === "Enter";
    kept.push(() => screen.dispatchEvent(new KeyboardEvent("keydown", event)));
  };
  document.addEventListener("click", (event) => keepTap(buttonOf(event)), { signal });
  document.addEventListener("keydown", keepKey, { signal });

  let scrolled = 0;
  region("body").addEventListener("scroll", () => (scrolled = region("body").scrollTop), { signal });
  document.addEventListener("engineready", () => {
    waiting.abort();
    region("body").scrollTop = scrolled;
    kept.forEach((replay) => replay());
  });
}
