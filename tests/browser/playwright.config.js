import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  forbidOnly: true,
  reporter: "dot",
  outputDir: "test-results",
  use: {
    launchOptions: { executablePath: process.env.RECREO_CHROMIUM || undefined },
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    reducedMotion: "reduce",
    serviceWorkers: "block",
    actionTimeout: 10_000,
  },
});
