import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // Many tests spend their time waiting, as a player would.
  workers: 3,
  reporter: "dot",
  timeout: 120_000,
  use: { launchOptions: { executablePath: process.env.CHROMIUM } },
  projects: [
    { name: "tests", testDir: "tests" },
    { name: "engines", testDir: "engines" },
    { name: "release", testDir: "release" },
    { name: "sheet", testDir: "sheet", testMatch: "draw.js", timeout: 1_200_000 },
    { name: "bench", testDir: "bench", testMatch: /(budgets|visits)\.js/, timeout: 600_000 },
  ],
});
