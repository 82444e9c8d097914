// What the page shows must be about the thing that is on the screen, or else be a question.
import { button, dataBox, expect, formulaBox, openTab, test } from "./fixture.js";

async function openLink(page, fields) {
  await page.goto("about:blank");
  await page.goto(`./#${new URLSearchParams(fields).toString().replaceAll("+", "%20")}`);
}

test("under the reader's own line, the rows add up to that line's sum", async ({ page }) => {
  await dataBox(page).fill("x,y\n1,2\n2,6\n3,5");
  await expect(page.locator(".equation")).toContainText("1.5 ×");
  await openTab(page, "Sums of squares");
  await button(page, "Try your own line").click();
  await page.getByLabel(/^Intercept/).fill("1");
  await page.getByRole("textbox", { name: /^Slope/ }).fill("2");
  await page.keyboard.press("Enter");
  // The line gives 3, 5 and 7, so the residuals are −1, 1 and −2, and their squares add up to 6.
  const table = page.getByRole("table", { name: "for your line" });
  await expect(table.locator("tbody td:last-child")).toHaveText([/^1/, /^1/, /^4/]);
  await expect(table.locator("tfoot td:last-child")).toContainText("6");
  await expect(table.locator("tbody td:last-child button")).toHaveCount(0);
});

const weighted = "x,w,y\n1,5,3.1\n2,4,4.4\n4,4,8.6\n5,2,9.1\n7,3,15.2\n9,1,16.9\n10,2,22.3";

// R's predict.lm gives 9.7359 with a weight of 2.5.
test("Predict asks for a weight that it cannot know", async ({ page }) => {
  await openLink(page, {
    data: weighted,
    formula: "y ~ x",
    weights: "w",
    predict: "6",
    tab: "predict",
  });
  await expect(page.getByText("needs the weight of the new observation")).toBeVisible();
  await page.getByRole("textbox", { name: "Weight of the new observation" }).fill("2.5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("table", { name: "Predictions" })).toContainText("9.7359");
});

test("a stored exercise that gives no weight still opens, and states the one that it takes", async ({
  page,
}) => {
  await openLink(page, {
    data: weighted,
    formula: "y ~ x",
    weights: "w",
    practice: 1,
    vary: "none",
    ask: "newLower(6)",
  });
  await expect(page.getByRole("textbox", { name: "x = 6, w₀ = 1" })).toBeVisible();
});

test("a question about the time order takes one tap to answer", async ({ page }) => {
  await dataBox(page).fill(
    "firm,year,y\na,2001,1\nb,2001,10\na,2002,2\nb,2002,20\na,2003,4\nb,2003,40",
  );
  await formulaBox(page).fill("y ~ lag(y)");
  await button(page, "A series for each firm").click();
  await expect(page.locator(".equation")).toContainText("2 ×");
  await expect(page.getByText("one series for each value of “firm”")).toBeVisible();
});

test("a practice table is shown whole, or says that it scrolls", async ({ page }) => {
  await openLink(page, { practice: 1, size: 30 });
  const box = page.locator(".problem-data .scroller").first();
  expect(await box.evaluate((each) => each.scrollHeight - each.clientHeight)).toBeLessThan(2);
  const rows = Array.from({ length: 31 }, (_, i) => `${i},${(i * 7) % 11}`);
  await openLink(page, { data: `x,y\n${rows.join("\n")}`, practice: 1, vary: "none" });
  await expect(page.getByText("The table has 31 rows. Scroll")).toBeVisible();
});

// Each y is twice the y of the year before. Taken as they stand, the rows would give a slope of 0.5.
test("an exercise with lags keeps its time order in its link", async ({ page }) => {
  await dataBox(page).fill("year,y\n2005,16\n2004,8\n2003,4\n2002,2\n2001,1");
  await formulaBox(page).fill("y ~ lag(y)");
  await button(page, "Make an exercise").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".problem-data")).toContainText("2005");
  await page.getByRole("textbox", { name: /^Slope/ }).fill("2");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toHaveText("Right.");
});
