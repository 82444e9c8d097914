import { button, dataBox, expect, formulaBox, openTab, test } from "./fixture.js";

const counted = (page) => page.locator(".counted");

test("shuffles are drawn, counted, and then all tried", async ({ page }) => {
  await openTab(page, "Simulate");
  await button(page, "Draw 1").press("Enter");
  await expect(counted(page)).toContainText("of 1 shuffle,");
  expect(
    await page.evaluate(() => document.getAnimations().map((each) => each.animationName)),
  ).toEqual(expect.arrayContaining(["arrive", "appear", "drop"]));
  await button(page, "Draw 100").click();
  await openTab(page, "Fit");
  await openTab(page, "Simulate");
  await expect(counted(page)).toContainText("of 101 shuffles");
  await button(page, "Draw 1,000").click();
  // R counts 6 of the 720 as far from 0, and 2 of them above.
  await expect(counted(page)).toContainText(/In 6 of 720 .* p = 0\.00833\. .* exact/);
  await page.getByLabel("Two-sided p").selectOption("Twice the smaller tail");
  await expect(counted(page)).toContainText(/In 2 of 720 .* p = 0\.00556\./);
});

test("a dot shows its sample, which can become the data", async ({ page }) => {
  const table = await dataBox(page).inputValue();
  await openTab(page, "Simulate");
  await page.getByLabel("What if we sampled again?").check();
  await page.getByLabel("Sample size, n").fill("15");
  await page.keyboard.press("Enter");
  await button(page, "Draw 100").click();
  await expect(counted(page)).toContainText(
    /contains the true value, 5\.0769, in \d+ of 100 samples/,
  );
  await page.locator(".dots svg").click({ position: { x: 120, y: 200 } });
  await expect(page.getByLabel("Sample", { exact: true })).not.toHaveValue("100");
  const [, slope] = /is ([\d.]+)\.$/.exec(
    await page.getByText("In this sample, the slope is").textContent(),
  );
  await button(page, "Use this sample as the data").click();
  await expect(page.getByText("15 rows")).toBeVisible();
  const [, fitted] = /\+ ([\d.]+)/.exec(await page.locator(".equation").textContent());
  expect(Number(fitted)).toBeCloseTo(Number(slope), 1);
  await button(page, "Undo").click();
  await expect(dataBox(page)).toHaveValue(table);
  await openTab(page, "Simulate");
  await expect(page.getByLabel("Sample size, n")).toHaveValue("15");
  await button(page, "Swap axes").click();
  await expect(page.getByLabel("Sample size, n")).toHaveValue("6");
});

test("another model starts afresh, and a method that does not apply says why", async ({ page }) => {
  await openTab(page, "Simulate");
  await button(page, "Draw 100").click();
  await expect(counted(page)).toContainText("of 100");
  await formulaBox(page).fill("score ~ 0 + hours");
  await expect(page.getByRole("alert")).toContainText("without an intercept");
  await page.getByLabel("How precise is the estimate?").check();
  await expect(counted(page)).toContainText("Draw one");
});

test("a lesson holds the method and the seed, and a long run can be cancelled", async ({
  page,
}) => {
  await page.goto("./#simulate=bootstrap&seed=4&replicates=200");
  await expect(counted(page)).toContainText("samples");
  await expect(page.getByLabel("Seed")).toHaveValue("4");
  const rows = Array.from({ length: 200_000 }, (_, i) => `${i},${(i * i) % 977},${(i * i) % 1013}`);
  await page.goto("./#simulate=bootstrap");
  await page.locator("input[type=file]").setInputFiles({
    name: "a.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(`a,b,y\n${rows.join("\n")}`),
  });
  await expect(page.getByText("200,000 rows")).toBeVisible();
  await page.getByLabel("How precise is the estimate?").check();
  await expect(page.getByLabel("Method")).toBeVisible();
  await button(page, "Draw 1,000").click();
  await expect(page.getByRole("progressbar", { name: "Drawing samples" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByLabel("Method")).toBeVisible();

  await expect(counted(page)).toContainText("Draw one");
});
