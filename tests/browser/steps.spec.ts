import { readFileSync } from "node:fs";
import { awkwardNames } from "../samples.js";
import { expect, openTab, paste, test } from "./fixture.js";

test("a statistic opens its step, and operands lead down to a data row", async ({ page }) => {
  await page.getByRole("table", { name: "Coefficients" }).getByText("5.0769").click();
  const card = page.getByRole("dialog");
  await expect(card.getByRole("heading")).toHaveText("Slope");
  await card.locator("mfrac mn", { hasText: "55" }).click();
  await expect(card.getByRole("heading")).toHaveText("Sum of products of deviations");
  await card.getByRole("button", { name: "y₃ = 81" }).click();
  await expect(card).toContainText("From your data, where score = 81");
  await card.getByRole("button", { name: "Back" }).click();
  await expect(card.getByRole("heading")).toHaveText("Sum of products of deviations");
  await page.locator(".meaning").click();
  await expect(card).toHaveCount(0);
});

test("the same route works by keyboard, and Escape returns to the figure", async ({ page }) => {
  const table = page.getByRole("table", { name: "Coefficients" });
  await page.getByRole("region", { name: "Coefficients" }).focus();
  for (const key of ["Tab", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  const card = page.getByRole("dialog");
  await expect(card).toBeFocused();
  await expect(card.getByRole("heading")).toHaveText("Standard error of the slope");
  await card.getByRole("button", { name: "Var(b₁)" }).press("Enter");
  await expect(card.getByRole("heading")).toHaveText("Variance of the slope");
  await page.keyboard.press("Escape");
  await expect(table.getByRole("button", { name: "0.92115" })).toBeFocused();
});

test("notation, language and digits are independent", async ({ page }) => {
  await page.getByText("Notation").click();
  await page.getByRole("radio", { name: /SSE model/ }).check();
  await page.getByLabel("Significant digits").selectOption("7");
  await page.getByLabel("Language").selectOption("ru");
  await expect(page.locator(".identity")).toContainText("SSE объяснённая + SSR остаточная");
  await expect(page.locator(".figures")).toHaveText("316 = 279,2308 + 36,7692");
});

test("the language follows the browser's", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ locale: "zh-CN" });
  await page.goto(baseURL);
  await openTab(page, "步骤");
  await expect(page.getByRole("heading", { name: "为什么用最小二乘法" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test("the solution fits a phone, and offers fractions", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openTab(page, "Steps");
  await page.getByLabel("Exact fractions").check();
  await expect(page.locator('math[alttext$="3630/13"]').first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("exports reach the clipboard and files", async ({ page }) => {
  await paste(page, awkwardNames);
  await expect(page.locator(".equation")).toContainText("=1+1");
  await page.getByText("Export").click();
  await page.getByRole("button", { name: "Coefficients" }).click();
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types.toSorted()).toEqual(["text/html", "text/plain"]);

  const saved = async (line, button = "Save") => {
    const download = page.waitForEvent("download");
    await page.getByRole("group", { name: line }).getByRole("button", { name: button }).click();
    return readFileSync(await (await download).path(), "latin1");
  };
  expect(await saved("R script")).toContain("summary(fit)");
  expect(await saved("LaTeX")).toContain("\\begin{document}");
  expect(await saved("Rows as CSV")).toContain("\r\n6,6,3,8,9.9,");
  expect(await saved("Plot", "SVG")).toContain('fitted ");q("</text>');
  expect((await saved("Plot", "PNG")).slice(1, 4)).toBe("PNG");
});
