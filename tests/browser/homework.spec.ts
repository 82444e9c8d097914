import { button, dataBox, expect, openTab, test } from "./fixture.js";

const field = (page, name) => page.locator(`input[name="${name}"]`).first();

test("two sums are solved, a clash is named, and the table is still there afterwards", async ({
  page,
}) => {
  const table = await dataBox(page).inputValue();
  await button(page, "No raw data").click();
  await field(page, "ssModel").pressSequentially("137.5");
  await field(page, "ssTotal").pressSequentially("156");
  await expect(field(page, "ssResidual")).toHaveAttribute("placeholder", "18.5");
  await expect(page.getByRole("table", { name: "Main results" })).toContainText("0.8814");
  await expect(page.locator(".solution")).toHaveCount(0);
  await page.getByText("All results, step by step").click();
  await expect(page.locator(".solution")).toContainText("0.8814");
  await expect(page.getByText("R² does not give the sign of r")).toBeVisible();

  await page.getByText("Check my answer").click();
  await page.getByLabel("Figure to check").selectOption({ label: "Coefficient of determination" });
  await page.getByLabel("My answer").fill("0.1186");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toContainText("sums of squares were swapped");

  await field(page, "ssResidual").fill("50");
  await expect(page.locator(".problem")).toContainText("SST = 187.5, but it is given as 156");
  await expect(page.locator(".solution")).toHaveCount(0);
  await page.reload();
  await expect(field(page, "ssResidual")).toHaveValue("50");
  await button(page, "Data").click();
  await expect(dataBox(page)).toHaveValue(table);
});

test("R's summary fills the form, with a row for each term", async ({ page }) => {
  await button(page, "No raw data").click();
  await page.getByText("Paste a printout").click();
  await page.getByLabel("Paste a printout").fill(`  Estimate Std. Error t value Pr(>|t|)
(Intercept) 37.22727    1.59879  23.285  < 2e-16 ***
wt          -3.87783    0.63273  -6.129 1.12e-06 ***
<b>hp</b>   -0.03177          ?  -3.519  0.00145 **
---
Residual standard error: 2.593 on 29 degrees of freedom
F-statistic: 69.21 on 2 and 29 DF,  p-value: 9.109e-12`);
  await page.getByText("Predict, test, or give").click();
  await page.getByText("Sums of squares and fit").click();
  await expect(field(page, "n")).toHaveAttribute("placeholder", "32");
  await page.getByText("Coefficients", { exact: true }).click();
  await expect(field(page, "p[0]")).toHaveAttribute("placeholder", "2.56e−20");
  await expect(page.locator(".equation")).toContainText("37.227 − 3.8778 × wt");
  await expect(page.getByLabel("Standard error of the coefficient of <b>hp</b>")).toHaveAttribute(
    "placeholder",
    /^0\.00902/,
  );
});

test("a figure is checked in its card and above the solution", async ({ page }) => {
  await page.locator('.figures [data-quantity^="ssModel"]').click();
  await page.getByLabel("My answer").fill("279.2282");
  await button(page, "Check").click();
  await expect(page.locator(".verdict")).toContainText("b₀ = 66.615, b₁ = 5.0769");
  await openTab(page, "Steps");
  await page.getByText("Check my answer").click();
  await page.getByLabel("My answer").fill("5,08");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Right.");
});

test("a problem is set up, printed with its key, and shared without the reader's table", async ({
  page,
}) => {
  await dataBox(page).fill("secret,y\n1,2\n2,5\n3,5");
  await page.getByRole("button", { name: "Practice" }).click();
  await button(page, "Make an exercise").click();
  await page.getByLabel("Problem number").fill("7");
  await page.keyboard.press("Enter");
  await page.getByLabel("Rows").selectOption("8");
  await page.getByLabel("Pattern").selectOption("An outlier");
  await expect(page.getByRole("table", { name: "Data" })).toContainText("179");

  await page.evaluate(() => Object.assign(window, { print() {} }));
  await button(page, "Print with the answer key").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".worksheet .new-page")).toHaveText("Answer key");
  await expect(page.locator(".questions")).toBeHidden();
  await page.emulateMedia({ media: "screen" });
  await button(page, "Close the editor").click();

  await button(page, "Share").click();
  await expect(page.getByLabel("Element, for your own HTML", { exact: true })).not.toHaveValue(
    /secret/,
  );
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("table", { name: "Data" })).toContainText("179");
  await expect(page.getByText("Make an exercise")).toHaveCount(0);
});

test("answers are not discarded without a question", async ({ page }) => {
  await page.goto("./#practice=7&editable=yes");
  const slope = page.getByRole("textbox", { name: "Slope" });
  for (const name of ["Another problem", "Start again"]) {
    await slope.fill("3");
    await button(page, name).dblclick();
    await button(page, "Keep them").click();
    await expect(slope).toHaveValue("3");
    await button(page, name).click();
    await button(page, "Discard them").click();
    await expect(slope).toHaveValue("");
  }
});
