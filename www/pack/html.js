// The page's HTML, with styles and scripts folded into it.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

import { transformSync } from "esbuild";
import { parseHTML } from "linkedom";

export class Html {
  document = parseHTML(
    readFileSync("index.html", "utf8")
      .replace(/<!--.*?-->/gs, "")
      .replace(/\s+/g, " "),
  ).document;

  constructor() {
    const sheets = this.remove("[rel=stylesheet]").map((link) => readFileSync(link.href, "utf8"));
    const { code } = transformSync(sheets.join(""), { loader: "css", minify: true });
    this.document.head.append(this.#allowed("style", code));
  }

  /**
   * @param {string} selector
   * @returns {any[]} what was removed
   */
  remove(selector) {
    const elements = [...this.document.querySelectorAll(selector)];
    elements.forEach((element) => element.remove());
    return elements;
  }

  /**
   * Adds a script at the end of the body.
   * @param {string} text
   * @param {Record<string, string>} [attributes]
   */
  addScript(text, attributes = {}) {
    const script = this.#allowed("script", text);
    Object.entries(attributes).forEach((attribute) => script.setAttribute(...attribute));
    return this.document.body.appendChild(script);
  }

  /**
   * Adds a script that runs as soon as the policy has been read, ahead of the styles.
   * @param {string} text
   * @param {Record<string, string>} attributes
   */
  addFirstScript(text, attributes) {
    this.document.querySelector("[http-equiv]").after(this.addScript(text, attributes));
  }

  /**
   * Widens one directive of the page's policy.
   * @param {string} kind such as `img`
   * @param {string} source
   */
  allow(kind, source) {
    const policy = this.document.querySelector("[http-equiv]");
    policy.content = policy.content.replace(`${kind}-src`, `${kind}-src ${source}`);
  }

  /**
   * An element that the policy lets through, by its hash.
   * @param {"style" | "script"} kind
   * @param {string} textContent
   */
  #allowed(kind, textContent) {
    this.allow(kind, `'sha256-${createHash("sha256").update(textContent).digest("base64")}'`);
    return Object.assign(this.document.createElement(kind), { textContent });
  }

  toString() {
    return this.document.toString();
  }
}
