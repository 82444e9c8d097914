import { chooseExample, dataBox, expect, formulaBox, openTab, test } from "./fixture.js";

// Group means are 3.5 and 7.
const groups = "g,x,y\na,1,2\na,2,5\nb,3,4\nb,4,9\nb,6,8\n";
const row = (page, table, name) =>
  page.getByRole("table", { name: table }).getByRole("row", { name });

test("the pickers make a category, an interaction and a square, and a baseline can be chosen", async ({
  page,
}) => {
  await dataBox(page).fill(groups);
  await page.getByRole("checkbox", { name: "g", exact: true }).check();
  await expect(page.locator(".legend li")).toHaveText(["a", "b"]);
  await page.getByLabel("Add a term").selectOption("x:g");
  await expect(formulaBox(page)).toHaveValue("y ~ x + g + x:g");
  await page.getByLabel("Add a term").selectOption("I(x^2)");
  await expect(formulaBox(page)).toHaveValue(/I\(x\^2\)/);
  await formulaBox(page).fill("y ~ g");
  await page.getByText("Model options").click();
  await page.getByLabel("Reference category of g").selectOption("b");
  await expect(page.locator(".equation")).toHaveText("predicted y = 7 − 3.5 × ga");
  await expect(page.locator(".axes text")).toContainText(["b", "a"]);
});

test("a prediction has its step, and a bad new value leaves the fit alone", async ({ page }) => {
  await openTab(page, "Predict");
  await page.getByLabel("New values").fill("13");
  // 866/13 + 66/13 × 13
  await row(page, "Predictions", "13 †").getByRole("button", { name: "132.62" }).click();
  await expect(page.getByRole("dialog")).toContainText("Prediction for new row 1");
  await expect(page.locator(".band")).toHaveCount(2);
  await page.getByLabel("New values").fill("hours\n1\nabc\n2");
  await expect(page.locator(".problem")).toContainText("abc");
  await openTab(page, "Fit");
  await expect(page.locator(".equation")).toBeVisible();
});

test("a chosen point is marked in every plot, and refitting shows what moved", async ({ page }) => {
  await dataBox(page).fill("x,y\n1,3\n2,4\n2,6\n3,7\n4,9\n9,2\n");
  await openTab(page, "Diagnostics");
  for (const fold of [
    "Q-Q plot and",
    "other tests of constant",
    "Durbin-Watson bounds",
    "Leverage and",
  ])
    await page.locator("summary").getByText(fold).click();
  await expect(page.locator(".plot svg")).toHaveCount(6);
  await page.getByRole("button", { name: "Most influential row" }).click();
  await expect(page.locator(".ring")).toHaveCount(5);
  await page.getByRole("button", { name: "Refit without row 6" }).click();
  await expect(row(page, "What changed", /^x /).getByRole("cell").last()).toHaveText("2");
});

test("the row with leverage 1 is the most influential", async ({ page }) => {
  await chooseExample(page, "Anscombe IV");
  await expect(dataBox(page)).toHaveValue(/19/);
  await openTab(page, "Diagnostics");
  await page.getByRole("button", { name: "Most influential row" }).click();
  await expect(page.getByRole("button", { name: "Refit without row 8" })).toBeVisible();
});

test("a pinned model is compared with the current one, if one contains the other", async ({
  page,
}) => {
  await dataBox(page).fill(groups);
  await formulaBox(page).fill("y ~ g");
  await openTab(page, "Compare");
  await page.getByRole("button", { name: "Pin this model" }).click();
  await formulaBox(page).fill("y ~ 1");
  await expect(row(page, "Partial F test", "y ~ g")).toContainText("14.7");
  await formulaBox(page).fill("y ~ x");
  await expect(page.getByText("neither one contains the other")).toBeVisible();
});
