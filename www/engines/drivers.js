// The few things that the tests ask of Firefox and of WebKit, behind one interface.
import { spawn } from "node:child_process";
import { createServer } from "node:net";

import puppeteer from "puppeteer-core";

import { expect } from "../tests/harness.js";

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
  });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (width, height) => page.setViewport({ width, height }),
    evaluate: (task) => page.evaluate(task),
    type: (text) => page.keyboard.type(text),
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", ["--host=127.0.0.1", `--port=${port}`], {
    stdio: "ignore",
  });
  const call = async (path, body, method = "POST") => {
    const options = { method, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, options)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("status", undefined, "GET")).toPass({ timeout: 30_000 });
  const { sessionId } = await call("session", { capabilities: {} });
  const send = (path, body = {}) => call(`session/${sessionId}/${path}`, body);
  const press = (character) =>
    ["keyDown", "keyUp"].map((type) => ({ type, value: character.replace("\n", "\uE006") }));
  return {
    open: (url) => send("url", { url }),
    reload: () => send("refresh"),
    resize: (width, height) => send("window/rect", { width, height }),
    evaluate: (task) => send("execute/sync", { script: `return (${task})()`, args: [] }),
    type: (text) =>
      send("actions", { actions: [{ type: "key", id: "keys", actions: [...text].flatMap(press) }] }),
    async click(value) {
      const [element] = Object.values(await send("element", { using: "css selector", value }));
      await send(`element/${element}/click`);
    },
    close: () => call(`session/${sessionId}`, undefined, "DELETE").finally(() => driver.kill()),
  };
}

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}
