// `npm run screenshots` takes the pictures in the guides and the README again, from the built site.
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { findChromium, installChromium } from "./chromium.mjs";
import { root } from "./process.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/** @param {Page} page @param {string} name @returns {Promise<void>} */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
/** @param {Page} page @param {string} name @returns {Promise<void>} */
const openTab = (page, name) => page.getByRole("tab", { name }).click();

const element = `<!doctype html><html lang="en"><meta charset="utf-8">
<script src="sumsq-element.js"></script>
<sumsq-calculator formula="score ~ hours" panels="fit,steps">
hours,score\n1,68\n2,77\n2,81\n3,82\n4,88\n5,90
</sumsq-calculator>`;

/**
 * Each function starts on the page that a new visitor sees, and sets up one picture.
 * @type {Record<string, (page: Page) => Promise<void>>}
 */
const scenes = {
  fit: (page) => page.locator(".plot").waitFor(),
  async squares(page) {
    await openTab(page, "Sums of squares");
    await page.locator(".plot").nth(2).waitFor();
  },
  async step(page) {
    await page.locator('[data-quantity="rSquared 0 0 0"]').first().click();
    await page.locator(".chain").waitFor();
  },
  async test(page) {
    await openTab(page, "Steps");
    const part = page.locator(".parts > details", { hasText: "The t tests" });
    await part.locator("summary").click();
    await part.locator(".tail").first().waitFor();
    await page.setViewportSize({ width: 720, height: 1200 });
    await part.evaluate((box) => box.scrollIntoView());
  },
  async given(page) {
    await press(page, "No raw data");
    await page.locator("summary", { hasText: "Paste a printout" }).click();
    await page.locator("textarea").fill("SSR = 137.5, SST = 156, n = 10");
    await page.getByText("0.8814").first().waitFor();
  },
  async editor(page) {
    await press(page, "Make an exercise");
    await page.getByLabel("Title").fill("Week 3: study time");
    await page
      .getByLabel("Text", { exact: true })
      .fill("Six students recorded their study *hours* and exam *score*.");
    await page.getByLabel("New random errors around the fit").check();
    await page.locator(".preview").getByText("Six students").waitFor();
    await page.evaluate(() => scrollTo(0, 0));
  },
  async share(page) {
    await press(page, "Share");
    await page.locator("dialog .equation").waitFor();
  },
  async element(page) {
    await page.route("**/host.html", (route) =>
      route.fulfill({ contentType: "text/html", body: element }),
    );
    await page.setViewportSize({ width: 720, height: 640 });
    await page.goto(new URL("host.html", page.url()).href);
    await page.locator(".equation").waitFor();
  },
};

const server = await preview({ root: join(root, "web"), logLevel: "warn" });
const browser = await chromium.launch({ executablePath: findChromium() ?? installChromium() });
try {
  for (const [name, setUp] of Object.entries(scenes)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: "en-US" });
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.locator(".equation").waitFor();
    await setUp(page);
    await page.waitForLoadState("networkidle");
    await page.screenshot({ path: join(root, `docs/images/${name}.png`), animations: "disabled" });
    await page.close();
  }
} finally {
  await browser.close();
  await server.close();
}
