import { test as base, expect } from "@playwright/test";

export { expect };

/** Opens the page, and fails a test whose page throws or asks another host for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const url = request.url();
      if (url.startsWith("http") && !url.startsWith(baseURL)) faults.push(url);
    });
    await page.goto("./");
    await expect(page.locator(".equation")).toBeVisible();
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const dataBox = (page) => page.getByLabel("Data", { exact: true });
export const formulaBox = (page) => page.getByLabel("Formula", { exact: true });
export const openTab = (page, name) => page.getByRole("tab", { name }).click();

/** Through the real clipboard, over whatever the box holds. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await dataBox(page).press("ControlOrMeta+a");
  await dataBox(page).press("ControlOrMeta+v");
}
