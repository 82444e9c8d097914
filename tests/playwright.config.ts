import { defineConfig } from "@playwright/test";

// The site is served under a sub-path, as a course would host it.
const baseURL = "http://localhost:4317/course/week-3/";

export default defineConfig({
  testDir: "browser",
  outputDir: "../build/browser-tests",
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL,
    locale: "en-US",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: process.env.SUMSQ_CHROMIUM },
  },
  webServer: {
    command: "npx vite preview web --port 4317 --strictPort --base /course/week-3/",
    cwd: "..",
    url: baseURL,
  },
});
