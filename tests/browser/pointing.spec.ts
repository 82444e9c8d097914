// The marked table, in which the user points at rows and columns.
import { AxeBuilder } from "@axe-core/playwright";
import { button, dataBox, expect, formulaBox, paste, test } from "./fixture.js";

const equation = (page) => page.locator(".equation");
const box = (page, name) => page.getByRole("checkbox", { name, exact: true });
const question = (page) =>
  page.getByRole("heading", { name: "Which column do you want to predict?" });

// Price is exactly 1 + 2 × area.
const flats = "Flats in 2019\nprice,area,floor\n5,2,7\n7,3,1\n11,5,4\n19,9,2\n13,6,9\n";

test("three unmarked columns get a question and plots, and one tap answers it", async ({
  page,
}) => {
  await paste(page, flats);
  await expect(question(page)).toBeVisible();
  await expect(page.locator(".open-question svg").first()).toBeVisible();
  await expect(equation(page)).toHaveCount(0);
  await expect(formulaBox(page)).toHaveValue("");
  await button(page, "price").click();
  await expect(formulaBox(page)).toHaveValue("price ~ area + floor");
  await expect(page.getByRole("tab", { selected: true })).toBeFocused();
});

test("a question that names the response is followed", async ({ page }) => {
  await paste(page, `${flats}\nUse price as the dependent variable.`);
  await expect(formulaBox(page)).toHaveValue("price ~ area + floor");
});

test("a released link without a formula opens with its fit", async ({ page }) => {
  await page.goto(`./#data=${encodeURIComponent(flats)}`);
  await expect(equation(page)).toContainText("predicted floor");
});

test("the keyboard takes and leaves rows and columns, and chooses the response", async ({
  page,
}) => {
  await paste(page, `${flats}40,1,1\n`);
  await box(page, "Use column floor").press("Space");
  // With two columns left, the page fits a line and removes the table that it showed with its
  // question. We wait for that, or the next keys could go to a button that is about to disappear.
  await expect(equation(page)).toContainText("predicted area");
  await button(page, "Reading").press("Enter");
  await button(page, "Predict price").press("Enter");
  await box(page, "Use row 6").press("Space");
  await expect(equation(page)).toHaveText("predicted price = 1 + 2 × area");
  await expect(page.locator("th.as-response")).toContainText("price");
  await expect(page.locator("th.as-unused")).toContainText("floor");
  await expect(box(page, "Use the line “Flats in 2019”")).not.toBeChecked();
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 720 } });

  test("a tap leaves out a line that does not fit the table", async ({ page }) => {
    await dataBox(page).fill("x,y\n1,3\n2,5\n8,8,8\n3,7\n4,9\n");
    await page.locator(".marked-data .in-doubt").getByText("8,8,8").tap();
    await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
  });

  test("the question fits the screen, and axe finds nothing", async ({ page }) => {
    await dataBox(page).fill(flats);
    await expect(box(page, "Use row 5")).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const { violations } = await new AxeBuilder({ page })
      .options({ rules: { "target-size": { enabled: true } } })
      .analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
});
