import { AxeBuilder } from "@axe-core/playwright";
import { dataBox, expect, formulaBox, openTab, takeWay, test } from "./fixture.js";

const tabs = {
  Describe: ".sheet",
  Fit: ".equation",
  Squares: ".sheet",
  Steps: ".solution",
  Predict: ".sheet",
  Diagnostics: ".plot",
  Compare: "[role=tabpanel] details",
  Simulate: ".dots",
};
const groups = "g,x,y\na,1,2\na,2,5\na,2,3\nb,3,4\nb,4,9\nb,6,8\n";

async function findings(page) {
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`,
  );
}

const openAll = (page) =>
  page.locator(".workspace details").evaluateAll((all) => {
    for (const details of all) details.open = !details.matches(".menu");
  });

async function eachTab(page, check) {
  await openTab(page, "Predict");
  await page.getByLabel("New values").fill("hours,x,g\n3,3,a");
  for (const [tab, content] of Object.entries(tabs)) {
    await openTab(page, tab);
    await expect(page.locator(content).first()).toBeVisible();
    // The second time for the tables of the plots that the first has shown.
    await openAll(page);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await openAll(page);
    await check(tab);
  }
  await takeWay(page, "Practice");
  await expect(page.locator(".questions")).toBeVisible();
  await check("practice");
  await takeWay(page, "No raw data");
  await page.getByLabel("Total sum of squares").fill("156");
  await page.getByLabel("Correlation").fill("0.9");
  await expect(page.getByRole("table", { name: "Main results" })).toContainText("0.81");
  await page.getByText("All results, step by step").click();
  await expect(page.locator(".solution")).toBeVisible();
  await openAll(page);
  await check("no raw data");
  await takeWay(page, "Data");
  if (!(await page.getByText("Make an exercise").isVisible()))
    await page.getByText("Menu", { exact: true }).click();
  await page.getByText("Make an exercise").click();
  await page.getByLabel("New random errors").check();
  await expect(page.getByLabel("Your name or number")).toBeVisible();
  await openAll(page);
  await check("editor");
  await page.getByText("Close the editor").click();
}

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on any tab, step or menu, in ${colorScheme}`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    // One theme gets the simple model and the other a richer one, so that both are seen.
    if (colorScheme === "dark") {
      await dataBox(page).fill(groups);
      await formulaBox(page).fill("y ~ x + g");
    }
    const check = async (place) => expect.soft(await findings(page), place).toEqual([]);
    await eachTab(page, check);
    await openTab(page, "Fit");
    await page.locator(".equation button").first().click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await check("step");
    await page.keyboard.press("Escape");
    await page.getByText("Export", { exact: true }).click();
    await expect(page.getByRole("group", { name: "R script" })).toBeVisible();
    await check("export");
    await page.getByRole("button", { name: "Share" }).click();
    await expect(page.locator(".preview .equation")).toBeVisible();
    await check("share");
  });
}

// 320 px is also a 1280 px window at 400% zoom.
test("no tab scrolls sideways at 320 px", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await eachTab(page, (tab) =>
    expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), { message: tab })
      .toBeLessThanOrEqual(320),
  );
});

test("the keyboard alone changes the model, opens a step and shares it", async ({ page }) => {
  const tabTo = async (target, key = "Tab") => {
    for (
      let i = 0;
      i < 60 && !(await target.evaluate((element) => element.matches(":focus")));
      i++
    ) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  };
  await tabTo(formulaBox(page));
  await page.keyboard.type("score ~ 1");
  await expect(page.locator(".results > [role=status]")).toHaveText("predicted score = 81");
  await tabTo(page.locator(".equation button"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeFocused();
  await page.keyboard.press("Escape");
  const share = page.getByRole("button", { name: "Share" });
  await tabTo(share, "Shift+Tab");
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: "Copy: Link" }));
  await page.keyboard.press("Enter");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("#v1=");
  await page.keyboard.press("Escape");
  await expect(share).toBeFocused();
});

test("the solution can be read as plain text", async ({ page }) => {
  await openTab(page, "Steps");
  await page.getByText("Options", { exact: true }).click();
  await page.getByLabel("Formulas as plain text").check();
  await expect(page.getByRole("tabpanel")).toContainText("b₁ = Sxy / Sxx");
  await expect(page.locator("math")).toHaveCount(0);
});
