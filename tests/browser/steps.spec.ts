import { readFileSync } from "node:fs";
import { awkwardNames } from "../samples.js";
import { chooseLanguage, expect, openTab, paste, test } from "./fixture.js";

test("a statistic opens its step, and operands lead down to a data row", async ({ page }) => {
  await page.getByRole("table", { name: "Coefficients" }).getByText("5.0769").click();
  const card = page.getByRole("dialog");
  await expect(card.getByRole("heading")).toHaveText("Slope");
  await card.locator("mfrac mn", { hasText: "55" }).click();
  await expect(card.getByRole("heading")).toHaveText("Sum of products of deviations");
  await card.getByRole("button", { name: "y₃ = 81" }).click();
  await expect(card).toContainText("comes from your data, where score = 81");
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
  await page.getByText("Settings").click();
  await page.getByRole("radio", { name: /SSE regression/ }).check();
  await page.getByLabel("Significant digits").selectOption("7");
  await chooseLanguage(page, "ru");
  await expect(page.locator(".identity")).toContainText("SSE факторная + SSR остаточная");
  await expect(page.locator(".figures")).toHaveText("316 = 279,2308 + 36,7692");
});

test("a new visitor gets their language's notation, and a link keeps its own", async ({
  browser,
  baseURL,
}) => {
  const page = await browser.newPage({ locale: "ru-RU" });
  await page.goto(baseURL);
  await expect(page.locator(".identity")).toContainText("SSфакт");
  await openTab(page, "Решение");
  await expect(page.locator(".short tfoot")).toContainText("Среднее");
  await chooseLanguage(page, "en");
  // The method of deviations has two tables, and neither has a row of means.
  await expect(page.locator(".short tfoot tr")).toHaveText([/^Sum/, /^Sum/]);

  for (const link of ["#lang=ru", "#data=x,y%0A1,2%0A2,5%0A3,6"]) {
    const linked = await browser.newPage({ locale: "ru-RU" });
    await linked.goto(baseURL + link);
    await expect(linked.locator(".identity")).toContainText("SSR");
  }
});

test("the language follows the browser's", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ locale: "zh-CN" });
  await page.goto(baseURL);
  await openTab(page, "步骤");
  await expect(page.getByText("公式的推导与原理").first()).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
});

test("the solution fits a phone, and offers fractions", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openTab(page, "Steps");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Exact fractions").check();
  await page.getByRole("button", { name: "Open all" }).click();
  await expect(page.locator('math[alttext$="3630/13"]').first()).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("exports reach the clipboard and files", async ({ page }) => {
  await paste(page, awkwardNames);
  await page.getByRole("button", { name: '");q("', exact: true }).click();
  await expect(page.locator(".equation")).toContainText("=1+1");
  await page.getByText("Export").click();
  await page.getByRole("button", { name: "Coefficients" }).click();
  const types = await page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  expect(types.toSorted()).toEqual(["text/html", "text/plain"]);

  // One click saves every plot on show, and a late one is not the next click's file.
  const saved = async (line, ending, button = "Save") => {
    const download = page.waitForEvent("download", (file) =>
      file.suggestedFilename().endsWith(ending),
    );
    await page.getByRole("group", { name: line }).getByRole("button", { name: button }).click();
    return readFileSync(await (await download).path(), "latin1");
  };
  expect(await saved("R script", ".R")).toContain("summary(fit)");
  expect(await saved("LaTeX", ".tex")).toContain("\\begin{document}");
  expect(await saved("Rows as CSV", ".csv")).toContain("\r\n6,6,3,8,9.9,");
  expect(await saved("Plot", "plot.svg", "SVG")).toContain('fitted ");q("</text>');
  expect((await saved("Plot", "plot.png", "PNG")).slice(1, 4)).toBe("PNG");
});

test("Steps opens with the short solution, and an elided table or sum opens whole", async ({
  page,
}) => {
  const table = (count) =>
    `x,y\n${Array.from({ length: count }, (_, i) => `${i},${(i * i) % 7}`).join("\n")}`;
  const rows = page.locator(".short table").first().locator("tbody tr");
  await paste(page, table(15));
  await openTab(page, "Steps");
  await expect(rows).toHaveCount(15);
  await expect(page.locator(".short")).not.toContainText(/[∂⋯⋮]/);
  await expect(page.getByText("Check my answer")).toHaveCount(1);
  await paste(page, table(40));
  await page.getByRole("button", { name: "Show all 40 rows" }).first().click();
  await expect(rows).toHaveCount(40);
  await page.getByRole("button", { name: "Why this works" }).click();
  await expect(page.locator(".parts")).toContainText("∂");
  await page.getByRole("button", { name: "Open all" }).click();
  // The sections fill in one by one, and each moves the buttons below it.
  const sections = page.locator(".parts > details");
  await expect(sections.locator(".solution:not(:empty)")).toHaveCount(await sections.count());
  const sxx = page.locator('[data-quantity^="sxx"]');
  await page.getByRole("button", { name: "Show every term" }).and(sxx).first().click();
  await expect(page.getByRole("dialog")).toContainText("(22−19.5)2+(23−19.5)2");
});

test("a table bounds a tiny p, and its step and a copy have the figure", async ({ page }) => {
  await page.getByRole("table", { name: "Coefficients" }).getByText("< 0.0001").click();
  // R: 2.094861e-05
  await expect(page.getByRole("dialog")).toContainText(/2\.09/);
  await page.keyboard.press("Escape");
  await page.getByText("Export").click();
  await page.getByRole("button", { name: "Coefficients" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/2\.09/);
});
