import { dataBox, expect, formulaBox, openTab, paste, takeWay, test } from "./fixture.js";

test("a million rows: the breakdown reaches the last, and a long fit gives way or is cancelled", async ({
  page,
}) => {
  test.slow();
  // At each x, y is 2x + 1 and 2x + 3 equally often.
  const rows = Array.from(
    { length: 1_000_000 },
    (_, i) => `${i % 500},${2 * (i % 500) + (i < 500_000 ? 1 : 3)}`,
  );
  const buffer = Buffer.from(`x,y\n${rows.join("\n")}`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "big.csv", mimeType: "text/csv", buffer });
  await expect(page.locator(".equation")).toHaveText("predicted y = 2 + 2 × x");

  expect((await dataBox(page).inputValue()).length).toBeLessThan(10_000);

  await openTab(page, "Sums of squares");
  await page.locator(".virtual").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.getByRole("rowheader", { name: "1,000,000", exact: true })).toBeVisible();

  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByText("Save as one file")).toBeVisible();
  await expect(page.getByLabel("Element, for your own HTML")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await formulaBox(page).fill("y ~ factor(x)");
  await expect(page.getByRole("progressbar", { name: "Summing products" })).toBeVisible();
  await openTab(page, "Fit");
  await formulaBox(page).fill("x ~ 1");
  await expect(page.locator(".equation")).toHaveText("predicted x = 249.5");
  await formulaBox(page).fill("y ~ factor(x)");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByRole("tabpanel")).toHaveText("Cancelled.");
  await expect(page.getByRole("button", { name: "Fit again" })).toBeFocused();
  await page.getByRole("button", { name: "Practice" }).click();
  await expect(page.locator(".questions")).toBeVisible();
  await takeWay(page, "Data");
  await openTab(page, "Fit");
  await formulaBox(page).fill("y ~ x");
  await expect(page.locator(".equation")).toHaveText("predicted y = 2 + 2 × x");
});

test("a merged cloud is shaded by density and keeps its outlier", async ({ page }) => {
  const rows = Array.from({ length: 5000 }, (_, i) => `${i % 10},${i % 10}`);
  await paste(page, `x,y\n${rows.join("\n")}\n3,90`);
  const shades = page.locator(".points.merged");
  await expect(shades.first()).toHaveAttribute("d", /^M[^M]+$/);
  await expect(shades.last()).toHaveAttribute("d", /^(M[^M]+){10}$/);
});
