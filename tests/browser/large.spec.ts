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
  await expect(page.getByRole("tabpanel")).toHaveText("The calculation was cancelled.");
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

test("a plot's long table of values reaches its last row", async ({ page }) => {
  await paste(page, `x,y\n${Array.from({ length: 1000 }, (_, i) => `${i},${i % 7}`).join("\n")}`);
  await expect(page.locator(".equation")).toContainText("predicted y");
  await page.getByText("As a table").click();
  await page.locator(".values .virtual").evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.locator(".values tr").last().getByRole("cell").first()).toHaveText("999");
});

test("a file with a byte order mark and a damaged name keeps its columns", async ({ page }) => {
  const rows = "\n1,3\n2,5\n3,7\n";
  for (const [name, shown] of [
    ["xé", "xé"],
    [Buffer.of(0x78, 0xff), "x\ufffd"],
  ]) {
    const buffer = Buffer.concat(["\ufeff", name, `,y${rows}`].map((part) => Buffer.from(part)));
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
    await expect(page.locator(".equation")).toHaveText(`predicted y = 1 + 2 × ${shown}`);
  }
});
