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
export const openMenu = (page, name) =>
  page.locator("summary").getByText(name, { exact: true }).click();

/** In a narrow page it may be under More. */
export async function openTab(page, name) {
  const tab = page.getByRole("tab", { name });
  const more = page.locator(".tabs > .menu");
  await expect(tab.or(more).first()).toBeVisible();
  if (await tab.isVisible()) return tab.click();
  await more.locator("summary").click();
  await more.getByRole("button", { name }).click();
}

/** One of the header's three ways in, which a narrow page keeps in its menu. */
export async function takeWay(page, name) {
  if ((await page.locator(".ways").count()) === 0) await openMenu(page, "Menu");
  await page.locator(".ways").getByRole("button", { name, exact: true }).click();
}

export async function chooseLanguage(page, value) {
  const menu = page.locator(".menus > .menu").last();
  if ((await menu.getAttribute("open")) === null) await menu.locator("summary").click();
  await menu.locator("select").first().selectOption(value);
}

export async function chooseExample(page, name) {
  await openMenu(page, "Examples");
  await page.getByRole("button", { name }).click();
}

/** Through the real clipboard, over whatever the box holds. */
export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await dataBox(page).press("ControlOrMeta+a");
  await dataBox(page).press("ControlOrMeta+v");
}
