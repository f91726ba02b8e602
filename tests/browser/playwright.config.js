import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.HEADLESS_SHELL || process.env.CHROMIUM || undefined },
    // The knight is at its target at once. Tests of playback ask for motion.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    viewport: { width: 1280, height: 800 },
  },
});
