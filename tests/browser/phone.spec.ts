import { hoursScore } from "../samples.js";
import { button, dataBox, expect, openTab, test } from "./fixture.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } });

for (const language of ["en", "ru", "zh"]) {
  test(`a lesson's first screen has the equation, the plot and four figures, in ${language}`, async ({
    page,
  }) => {
    await page.goto(`./#data=${encodeURIComponent(hoursScore)}&lang=${language}`);
    await expect(page.locator(".key-figures dd")).toHaveCount(4);
    for (const part of [".equation", ".plot svg", ".key-figures"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".masthead").boundingBox()).height).toBeLessThan(60);
  });
}

test("the equation stays in view above a keyboard", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 400 });
  await dataBox(page).fill("x,y\n1,3\n2,5\n3,7");
  await expect(page.locator(".equation")).toHaveText("predicted y = 1 + 2 × x");
  await expect(page.locator(".equation")).toBeInViewport({ ratio: 1 });
});

test("two lists are typed with a keypad that has no line break or minus sign", async ({ page }) => {
  await button(page, "Lists").click();
  await button(page, "Clear").click();
  const [x, y] = ["x", "y"].map((name) => page.getByRole("textbox", { name, exact: true }));
  await expect(x).toHaveAttribute("inputmode", "decimal");
  await x.pressSequentially("1 2 3");
  await expect(page.getByText("Fill in both lists")).toBeVisible();
  await expect(page.locator(".problem")).toHaveCount(0);
  await y.tap();
  for (const size of ["3", "5", "7"]) {
    await button(page, "Minus sign").tap();
    await page.keyboard.type(size);
    await button(page, "Next value").tap();
  }
  await expect(page.locator(".equation")).toHaveText("predicted y = −1 − 2 × x");
});

test("a tab that does not fit is under More, and joins the row once chosen", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const tab = page.getByRole("tab", { name: "Diagnostics" });
  await expect(tab).toHaveCount(0);
  await openTab(page, "Diagnostics");
  await expect(tab).toBeInViewport({ ratio: 1 });
});

test("no formula of a solution is wider than the screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await openTab(page, "Steps");
  await button(page, "Open all").click();
  await expect(page.locator(".parts")).toContainText("Adjusted");
  const wide = await page
    .locator(".solution math")
    .evaluateAll((all) =>
      all
        .filter((each) => !each.closest("table") && each.getBoundingClientRect().right > 360)
        .map((each) => each.textContent),
    );
  expect(wide).toEqual([]);
});
