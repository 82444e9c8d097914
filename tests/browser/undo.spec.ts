import { hoursScore } from "../samples.js";
import {
  button,
  chooseExample,
  dataBox,
  expect,
  formulaBox,
  openTab,
  paste,
  test,
} from "./fixture.js";

test("a paste and an example are undone by key, wherever the focus is", async ({ page }) => {
  const example = await dataBox(page).inputValue();
  await paste(page, "a,b\n1,3\n2,5\n");
  await chooseExample(page, "Rent");
  await expect(formulaBox(page)).toHaveValue("rent ~ area + distance");
  await page.locator(".brand").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator(".equation")).toHaveText("predicted b = 1 + 2 × a");
  await dataBox(page).press("ControlOrMeta+z");
  await expect(dataBox(page)).toHaveValue(example);
  await page.keyboard.press("ControlOrMeta+Shift+z");
  await expect(formulaBox(page)).toHaveValue("b ~ a");
});

test("Undo stays in view at the foot of a long page on a phone", async ({ page }) => {
  await button(page, "Swap axes").click();
  await page.setViewportSize({ width: 360, height: 700 });
  await openTab(page, "Steps");
  await expect(page.getByText("The short solution")).toBeVisible();
  await page.locator(".colophon").scrollIntoViewIfNeeded();
  await expect(button(page, "Undo")).toBeInViewport();
  await button(page, "Undo").click();
  await expect(page.locator(".model-line code")).toHaveText("score ~ hours");
});

test("an exclusion moves with its row, and its end is said", async ({ page }) => {
  await page.goto(`./#data=${encodeURIComponent(hoursScore)}&exclude=4`);
  await expect(page.getByText("Excluded rows: 4.")).toBeVisible();
  await dataBox(page).fill(hoursScore.replace("1,68", ""));
  await expect(page.getByText("Excluded rows: 3.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Excluded rows: 3.")).toBeVisible();
  await dataBox(page).fill(hoursScore.replace("3,82\n", ""));
  await expect(
    page.getByText("Row 4 had been excluded, but it is no longer in the data"),
  ).toBeVisible();
});

test("the key undoes what was typed in a number's field, and then the work before it", async ({
  page,
}) => {
  await button(page, "Swap axes").click();
  await page.getByText("Model options").click();
  const level = page.getByLabel("Confidence level");
  await level.press("End");
  await page.keyboard.type("5");
  await level.press("ControlOrMeta+z");
  await expect(level).toHaveValue("95");
  await level.press("ControlOrMeta+z");
  await expect(formulaBox(page)).toHaveValue("score ~ hours");
});
