import { AxeBuilder } from "@axe-core/playwright";
import { button, expect, formulaBox, openMenu, openTab, takeWay, test } from "./fixture.js";

const card = (page) => page.getByRole("dialog");
const term = (page, name) => page.locator(".results .term").getByText(name, { exact: true });

async function openGlossary(page) {
  await openMenu(page, "Help");
  await button(page, "Glossary").click();
}

test("a term opens its definition and its meaning for the model, and leads on", async ({
  page,
}) => {
  await term(page, "correlation coefficient").click();
  await expect(card(page)).toHaveAccessibleName("Correlation coefficient");
  await expect(card(page)).toContainText("between hours and score is r = 0.9400");
  await button(card(page), "Association and causation").click();
  await expect(card(page)).toContainText("how score is associated with hours");
  await button(card(page), "Back").click();
  await expect(card(page)).toHaveAccessibleName("Correlation coefficient");
  await page.locator(".equation button").first().click();
  await expect(page.locator(".step-card")).toBeVisible();
  await expect(card(page)).toHaveCount(1);
});

test("the arrow keys reach the terms, which add no stops for Tab in a table", async ({ page }) => {
  const table = page.locator(".sheet table").first();
  await expect(table.locator("button:not([tabindex='-1'])")).toHaveCount(1);
  await table.locator("[tabindex='0']").focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp", "Enter"])
    await page.keyboard.press(key);
  await expect(card(page)).toHaveAccessibleName("t test");
  await expect(card(page)).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(table, "t")).toBeFocused();

  await page.locator(".key-figures .figure").last().press("ArrowDown");
  await expect(term(page, "sample size")).toBeFocused();
});

test("Diagnostics explains each assumption, and folds the tests of a tiny sample", async ({
  page,
}) => {
  await openTab(page, "Diagnostics");
  await term(page, "Why normality matters").click();
  await expect(card(page).getByRole("heading", { level: 3 })).toHaveText([
    "What can go wrong",
    "What to do",
    "In this model",
  ]);
  await page.keyboard.press("Escape");
  await expect(page.locator(".test-line")).toHaveCount(0);
  await page.locator(".assumption > details > summary").nth(2).click();
  await expect(page.locator(".test-line")).toContainText("W = ");
});

test("Help lists every term, and axe finds nothing there or in an entry", async ({ page }) => {
  const faults = async () => {
    const axe = new AxeBuilder({ page }).include(".glossary-card");
    const { violations } = await axe
      .options({ rules: { "target-size": { enabled: true } } })
      .analyze();
    return violations.map(({ id }) => id);
  };
  await openGlossary(page);
  await expect(card(page).getByRole("listitem").nth(50)).toBeVisible();
  expect(await faults()).toEqual([]);
  await button(card(page), "Leverage").click();
  await expect(card(page)).toContainText("In this model");
  expect(await faults()).toEqual([]);
  await page.keyboard.press("Escape");
  await expect(page.locator("summary").getByText("Help")).toBeFocused();
});

test("beside an exercise, an entry says nothing of the fit", async ({ page }) => {
  await takeWay(page, "Practice");
  await expect(page.locator(".questions")).toBeVisible();
  await openGlossary(page);
  await button(card(page), "Intercept").click();
  await expect(card(page)).toHaveAccessibleName("Intercept");
  await expect(card(page)).not.toContainText("In this model");
});

test("only the site links to the guides", async ({ page, baseURL }) => {
  const links = page.locator(".menu a");
  await openMenu(page, "Help");
  await expect(links).toHaveCount(3);
  expect(await links.evaluateAll((all) => all.map(({ href }) => href))).toEqual(
    ["student", "instructor", "programmer"].map((name) => `${baseURL}help/${name}.html`),
  );
  await page.goto("./sumsq.html");
  await openMenu(page, "Help");
  await expect(button(page, "Glossary")).toBeVisible();
  await expect(links).toHaveCount(0);
});

for (const [what, address, open, shown] of [
  ["the definitions", /glossary-/, (page) => term(page, "sample size").click(), "n = 6"],
  ["the glossary's card", /GlossaryCard/, (page) => term(page, "sample size").click(), "n = 6"],
  ["a refusal's words", /assets\/.*\.js/, (page) => formulaBox(page).fill("score ~ oops"), "oops"],
]) {
  test(`a failed download of ${what} is named, and can be tried again`, async ({ page }) => {
    await page.route(address, (route) => route.abort());
    await open(page);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.unroute(address);
    await button(page, "Try again").click();
    await expect(page.locator(".in-model, .problem")).toContainText(shown);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("the element has the words of a refusal at once, for its host", async ({ page }) => {
  const listener = `addEventListener("sumsq-error", ({ detail }) => { document.title = detail.message })`;
  await page.route("**/host.html", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<script>${listener}</script><script src="sumsq-element.js"></script>
        <sumsq-calculator formula="y ~ oops">x,y\n1,3\n2,5\n3,8</sumsq-calculator>`,
    }),
  );
  await page.goto("./host.html");
  await expect(page).toHaveTitle(/oops/);
});
