import { hoursScore } from "../samples.js";
import { chooseExample, dataBox, expect, formulaBox, openTab, paste, test } from "./fixture.js";

test("pasting hours-score gives 316 = 279.23 + 36.77 and R² 0.8836", async ({ page }) => {
  await chooseExample(page, "Anscombe I:");
  await expect(page.locator(".key-figures")).toContainText("0.6665");
  await paste(page, hoursScore);
  await expect(page.getByText("316 = 279.23 + 36.77")).toBeVisible();
  await expect(page.locator(".key-figures")).toContainText("R² 0.8836");
  await expect(formulaBox(page)).toHaveValue("score ~ hours");

  await openTab(page, "Sums of squares");
  const firstRow = page.getByRole("row").nth(1).getByRole("cell");
  await expect(firstRow).toHaveText([
    "1",
    "68",
    "81",
    "71.692",
    "−3.6923",
    "169",
    "86.63",
    "13.63",
  ]);
});

test("a table pasted into the example replaces it", async ({ page }) => {
  await page.evaluate(() => navigator.clipboard.writeText("a\tb\n1\t3\n2\t5\n"));
  await dataBox(page).click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator(".equation")).toHaveText("predicted b = 1 + 2 × a");
});

test("the pickers and the formula agree, and a paste keeps a formula that suits it", async ({
  page,
}) => {
  await page.getByRole("button", { name: "Swap axes" }).click();
  await expect(formulaBox(page)).toHaveValue("hours ~ score");
  await formulaBox(page).fill("score ~ log(hours)");
  await expect(page.getByRole("checkbox", { name: "log(hours)" })).toBeChecked();
  await page.getByRole("checkbox", { name: "hours", exact: true }).click();
  await expect(formulaBox(page)).toHaveValue("score ~ log(hours) + hours");
  await paste(page, `${hoursScore}6,99\n`);
  await expect(page.getByText("7 rows")).toBeVisible();
  await expect(formulaBox(page)).toHaveValue("score ~ log(hours) + hours");
});

test("a formula from elsewhere is shown in our syntax once it is entered", async ({ page }) => {
  await formulaBox(page).fill("fit <- lm(d$hours ~ d$score)");
  await expect(page.locator(".equation")).toContainText("× score");
  await expect(formulaBox(page)).toHaveValue("fit <- lm(d$hours ~ d$score)");
  await formulaBox(page).press("Enter");
  await expect(formulaBox(page)).toHaveValue("hours ~ score");
  await formulaBox(page).fill("score = a + b ln hours");
  await formulaBox(page).blur();
  await expect(formulaBox(page)).toHaveValue("score ~ log(hours)");
  await formulaBox(page).fill("reg score hours, robust");
  await formulaBox(page).blur();
  await expect(formulaBox(page)).toHaveAccessibleDescription(/“robust” may change the result/);
  await expect(formulaBox(page)).toHaveValue("reg score hours, robust");
});

test("without an intercept the page says that deviations are from 0", async ({ page }) => {
  await formulaBox(page).fill("score ~ hours - 1");
  await openTab(page, "Sums of squares");
  await expect(page.getByText("deviations are measured from 0")).toBeVisible();
  await expect(page.locator(".sum-heading").first()).toContainText("39,682");
});

test("bad input keeps the text, hides old results, and can be mended", async ({ page }) => {
  const ragged = "hours,score\n1,68\n2,77,5\n3,82\n4,85\n";
  await paste(page, ragged);
  await expect(dataBox(page)).toHaveAccessibleDescription(/Line 3 has 3 values/);
  await expect(dataBox(page)).toHaveValue(ragged);
  await expect(page.locator(".equation")).toHaveCount(0);
  await paste(page, hoursScore);
  await formulaBox(page).fill("score ~ huors");
  await expect(formulaBox(page)).toHaveAccessibleDescription(/Did you mean “hours”/);
  await formulaBox(page).fill("score ~ hours");
  await expect(page.getByText("316 = 279.23 + 36.77")).toBeVisible();
});

test("a long breakdown is virtual and scrolls to its last row", async ({ page }) => {
  const rows = Array.from({ length: 3000 }, (_, i) => `${i},${(i * i) % 101}`);
  await paste(page, `x,y\n${rows.join("\n")}`);
  await expect(formulaBox(page)).toHaveValue("y ~ x");
  await openTab(page, "Sums of squares");
  await page.getByRole("region", { name: "row by row" }).press("End");
  await expect(page.getByRole("rowheader", { name: "3000" })).toBeVisible();
  expect(await page.getByRole("row").count()).toBeLessThan(30);
});

test("a phone shows one column, and markup in a name stays text", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await paste(page, "<img src=x>,a rather long name for a response\n1,2\n2,5\n3,4\n");
  await expect(page.locator(".equation")).toContainText("<img src=x>");
  await expect(page.locator("img")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("a table typed key by key gets the formula that a paste would get", async ({ page }) => {
  await dataBox(page).clear();
  await dataBox(page).pressSequentially("a,b,y\n1,5,3\n2,3,5\n3,8,7\n", { delay: 30 });
  await expect(formulaBox(page)).toHaveValue("y ~ a + b");
});

test("an open section outlasts a half-typed formula", async ({ page }) => {
  await page.getByText("As a program prints it").click();
  await expect(page.locator("pre")).toContainText("score ~ hours");
  await formulaBox(page).fill("score ~ hours + I(");
  await expect(page.locator(".equation")).toBeHidden();
  await formulaBox(page).fill("score ~ hours + I(hours^2)");
  await expect(page.locator("pre")).toContainText("I(hours^2)");
});
