// The routes through a printout, on a phone. The figures are R's for hours-score.
import { AxeBuilder } from "@axe-core/playwright";
import { button, dataBox, expect, takeWay, test } from "./fixture.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

const field = (page, name) => page.locator(`input[name="${name}"]`);
const minitab = `Predictor    Coef  SE Coef      T      P
Constant   66.615    2.889  23.06  0.000
hours      5.0769   0.9212      ?  0.005

S = 3.03188   R-Sq = 88.4%   R-Sq(pred) = 65.98%   Foo = 12.5

Source          DF      SS      MS
Regression       1  279.23  279.23
Residual Error   ?   36.77     ___
Total            5  316.00`;

test("a printout in the data box is offered as an exercise, and comes back filled in", async ({
  page,
}) => {
  await dataBox(page).fill(minitab);
  await expect(page.getByText("This looks like a printout from Minitab")).toBeVisible();
  await expect(page.getByRole("tab")).toHaveCount(0);
  await button(page, "Solve it as an exercise").tap();
  await expect(page.locator(".printout .filled")).toHaveText(["5.51", "4", "9.19250"]);
  await expect(page.getByText("were not used: 12.5.")).toBeVisible();

  await expect(page.locator(".meaning").first()).toContainText(/hours.*5\.0769/);
  await page.locator(".printout").getByRole("button", { name: "5.51" }).tap();
  const card = page.getByRole("dialog");
  await expect(card).toContainText("t statistic of the slope");
  await card.getByLabel("My answer").fill("0.1814");
  await button(card, "Check").tap();
  await expect(card).toContainText("upside down");
  await button(card, "Close").tap();
  await button(page, "88.4%").tap();
  await expect(card).toContainText("This value was given");
  await button(card, "Close").tap();
  await button(page, "65.98%").tap();
  await expect(page.getByText("This is the predicted R²")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);

  await page.getByText("Predict, test, or give").tap();
  await page.getByText("Confidence level and prediction").tap();
  await field(page, "newX[1]").fill("4");
  await field(page, "newY").fill("88");
  await expect(field(page, "newResidual")).toHaveAttribute("placeholder", "1.0774");
  await page.reload();
  await expect(page.locator(".printout .filled")).toHaveCount(3);
  await expect(field(page, "newY")).toHaveValue("88");
});

test("figures by their symbols are offered too, and the offer can be declined", async ({
  page,
}) => {
  await dataBox(page).fill("n=6, Σx=17, Σy=486, Σx²=59, Σy²=39682, Σxy=1432");
  await button(page, "It is a table").tap();
  await expect(page.getByRole("tab", { name: "Fit" })).toBeVisible();
  await dataBox(page).fill("x,y\n1,2\n2,4\n3,7");
  await expect(page.locator(".equation")).toContainText("2.5 × x");
  await dataBox(page).fill("n=6, Σx=17, Σy=486, Σx²=59, Σy²=39682, Σxy=1432");
  await button(page, "Solve it as an exercise").tap();
  await expect(page.locator(".equation")).toHaveText("predicted y = 66.615 + 5.0769 × x");
  await expect(page.getByRole("heading", { name: "Main results" })).toBeInViewport();
});

test("the sign of r is asked for, and a slope and a smaller model are tested", async ({ page }) => {
  await takeWay(page, "No raw data");
  await field(page, "rSquared").fill("0.5");
  await field(page, "n").fill("22");
  await button(page, "The slope is negative").tap();
  await expect(field(page, "r")).toHaveAttribute("placeholder", "−0.7071");
  await page.getByText("Coefficients", { exact: true }).tap();
  await field(page, "estimate[1]").fill("-2");
  await page.getByText("Test of a coefficient").tap();
  await field(page, "claimedValue[1]").fill("-1");
  await page.getByLabel("Alternative").selectOption("less");
  // R: pt(-sqrt(5), 20).
  await expect(page.getByText(/0\.01845\d < α, we reject H₀/)).toBeVisible();
  await page.getByText("Test against a reduced model").tap();
  await field(page, "smallerRSquared").fill("0");
  await field(page, "testDf").fill("1");
  await expect(field(page, "testF")).toHaveAttribute("placeholder", /^20(\.0+)?$/);
});

test("a fit is printed as another program does, and its figures open their steps", async ({
  page,
}) => {
  await page.getByText("As a program prints it").tap();
  await page.getByLabel("Program", { exact: true }).selectOption("eviews");
  await page.locator(".printout").getByRole("button", { name: "5.317446" }).tap();
  await expect(page.getByRole("dialog")).toContainText("divides this criterion by n");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
