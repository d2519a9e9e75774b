// A screen of the console program, as a terminal would show it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { AnsiUp } from "ansi_up";

import { runConsole } from "../tests/harness.js";
import { SAMPLE } from "../tests/screens.js";

/**
 * @param {string} lines what to type, parted by `/`
 * @param {number[][]} sizes columns and rows
 * @param {string[]} flags
 * @returns {Promise<string[]>} HTML for each size
 */
export async function inTerminal(lines, sizes, flags) {
  const home = mkdtempSync(join(tmpdir(), "matchpair-"));
  const env = { ...process.env, MATCHPAIR_HOME: home, NO_COLOR: "" };
  const tmux = (...args) =>
    execFileSync("tmux", ["-u", "-S", join(home, "tmux"), ...args], { env, encoding: "utf8" });
  runConsole(["import", SAMPLE], "", env);
  // Only a seed gives the page's deals, and only a run without one has the sample data.
  const deals = /\b184\b|1 1\/1 2\/1 1\/2 1/.test(lines) ? ["--seed", "1"] : [];
  tmux("new-session", "-d", "env", process.env.MATCHPAIR, ...deals, ...flags);
  try {
    await sleep(150);
    if (lines) tmux("send-keys", "-l", `${lines.replaceAll("/", "\r")}\r`);
    const screens = [];
    for (const [columns, rows] of sizes) {
      tmux("resize-window", "-x", String(columns), "-y", String(rows));
      await sleep(400);
      screens.push(new AnsiUp().ansi_to_html(tmux("capture-pane", "-e", "-p", "-N")));
    }
    return screens;
  } finally {
    tmux("kill-server");
    rmSync(home, { recursive: true });
  }
}
