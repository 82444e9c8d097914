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

test.describe("at 360 px", () => {
  test.use({ viewport: { width: 360, height: 700 } });
  const openLesson = (page, rows, formula) =>
    page.goto(
      `./#${new URLSearchParams({ data: rows.join("\n"), formula })}`.replaceAll("+", "%20"),
    );
  const boxes = (locator) =>
    locator.evaluateAll((all) =>
      all.map((each) => {
        const range = document.createRange();
        range.selectNodeContents(each);
        return range.getBoundingClientRect().toJSON();
      }),
    );
  const groupsOf = (names) => [
    "group,y",
    ...names.flatMap((name, i) => [1, 2, 4].map((y) => `${name},${y + i}`)),
  ];
  const regions = ["North America", "South America", "Western Europe", "Southeast Asia", "Africa"];

  test("the first screen says what sumsq is, and that numbers can be chosen", async ({ page }) => {
    for (const part of [".tagline", ".hint"])
      await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    expect((await page.locator(".tagline").boundingBox()).height).toBeLessThan(30);
    await openLesson(page, [hoursScore], "score~hours");
    await expect(button(page, "Show")).toBeVisible();
    await expect(page.locator(".tagline")).toHaveCount(0);
  });

  test("the four headline figures stand apart", async ({ page }) => {
    const [r, rSquared, s] = await boxes(page.locator(".key-figures dd"));
    expect(rSquared.left - r.right).toBeGreaterThan(20);
    expect(s.top).toBeGreaterThan(r.bottom);
  });

  test("a draw happens on the screen, with its button", async ({ page }) => {
    await openTab(page, "Simulate");
    const draw = page.locator(".draw button").first();
    await draw.tap();
    for (const part of [page.locator(".sample svg"), page.locator(".dots svg"), draw])
      await expect(part).toBeInViewport({ ratio: 0.95 });
  });

  test("the grid's headings do not touch", async ({ page }) => {
    await dataBox(page).fill("household income,years of education\n1,3\n2,5\n3,8");
    await button(page, "Grid").click();
    await expect(page.locator(".data-grid thead th")).toHaveCount(2);
    const [first, second] = await boxes(page.locator(".data-grid thead th"));
    expect(second.left - first.right).toBeGreaterThan(10);
  });

  test("an equation and the names of categories are shown whole", async ({ page }) => {
    await openLesson(page, groupsOf(regions), "y~group");
    await expect(page.locator(".equation")).toContainText("Western Europe");
    const isCut = (element) => element.scrollHeight > element.clientHeight + 1;
    expect(await page.locator(".equation").evaluate(isCut)).toBe(false);
    const plot = await page.locator(".plot svg").boundingBox();
    for (const name of regions) {
      const label = await page.locator(".axes").getByText(name, { exact: true }).boundingBox();
      expect(label.x).toBeGreaterThanOrEqual(plot.x);
      expect(label.y + label.height).toBeLessThan(plot.y + plot.height);
    }
  });

  test("a very long equation opens on request", async ({ page }) => {
    await openLesson(page, groupsOf([..."abcdefghijklmnop"]), "y~group");
    const last = page.locator(".equation > span").last();
    await expect(last).toContainText("groupp");
    await expect(last).toBeHidden();
    await button(page, "Show all 16 terms").click();
    await expect(last).toBeVisible();
  });
});
