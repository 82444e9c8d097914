// What a user does while the engine is still at work, as it is for a while on a long table.
import { dataBox, expect, formulaBox, openTab, paste, test } from "./fixture.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** Holds back every question to the engine. Gives the way to let them through. */
async function holdEngine(page) {
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const held = Promise.withResolvers();
    Worker.prototype.postMessage = function (...message) {
      void held.promise.then(() => postMessage.apply(this, message));
    };
    return held.resolve;
  });
  return () => release.evaluate((resolve) => resolve());
}

test("a selected formula is still typed over once a new table has replaced it", async ({
  page,
}) => {
  const release = await holdEngine(page);
  await paste(page, "a,b\n1,2\n2,4\n3,5\n");
  await formulaBox(page).press("ControlOrMeta+a");
  await release();
  await expect(formulaBox(page)).toHaveValue("b ~ a");
  await page.keyboard.type("a ~ log(b)");
  await expect(formulaBox(page)).toHaveValue("a ~ log(b)");
});

test("a selected cell is still typed over once its edit has arrived", async ({ page }) => {
  await page.getByRole("button", { name: "Grid" }).click();
  const cell = page.getByLabel("score, row 1");
  await cell.fill("70");
  const release = await holdEngine(page);
  await cell.press("Enter");
  await page.getByLabel("score, row 2").press("ArrowUp");
  await expect(cell).toBeFocused();
  await release();
  await expect(cell).toHaveValue("70");
  await page.keyboard.type("71");
  await expect(cell).toHaveValue("71");
});

test("a point's selected value is still typed over once its edit has arrived", async ({ page }) => {
  await openTab(page, "Sums of squares");
  await page.getByLabel("Row", { exact: true }).selectOption("1");
  const score = page.getByRole("textbox", { name: "score" });
  await score.fill("70");
  const release = await holdEngine(page);
  await score.press("Enter");
  await score.press("ControlOrMeta+a");
  await release();
  await expect(score).toHaveValue("70");
  await page.keyboard.type("71");
  await expect(score).toHaveValue("71");
});

test("each pick builds on the one before, though that has not been fitted yet", async ({
  page,
}) => {
  await paste(page, "a,b,c,y\n1,5,2,3\n2,3,9,5\n3,8,4,7\n4,1,1,6\n5,9,7,9\n");
  await expect(page.locator(".equation")).toContainText("× c");
  const release = await holdEngine(page);
  await page.getByRole("checkbox", { name: "a", exact: true }).click();
  await page.getByRole("checkbox", { name: "b", exact: true }).click();
  await page.getByRole("button", { name: "Swap axes" }).click();
  await page.getByText("Model options").click();
  await page.getByRole("checkbox", { name: "Intercept" }).click();
  await release();
  await expect(formulaBox(page)).toHaveValue("c ~ 0 + y");
  // Σcy / Σy² = 148 / 200
  await expect(page.locator(".equation")).toHaveText("predicted c = 0.74 × y");
});

test("a table that is reloaded before its first fit still gets a formula", async ({ page }) => {
  await holdEngine(page);
  await paste(page, "a,b\n1,3\n2,5\n");
  await expect(dataBox(page)).toHaveValue(/^a,b/);
  await page.reload();
  await expect(page.locator(".equation")).toHaveText("predicted b = 1 + 2 × a");
});

test("the last model is neither pinned nor exported in place of the one being fitted", async ({
  page,
}) => {
  await openTab(page, "Compare");
  await page.getByText("Two models").click();
  const release = await holdEngine(page);
  await formulaBox(page).fill("hours ~ score");
  await expect(page.getByRole("button", { name: "Pin this model" })).toBeDisabled();
  await page.getByText("Export", { exact: true }).click();
  const copy = page.getByRole("group", { name: "R script" }).getByRole("button", { name: "Copy" });
  await expect(copy).toBeDisabled();
  await expect(page.locator(".menu[open] button:enabled")).toHaveCount(0);
  await release();
  await copy.click();
  await expect.poll(() => clipboard(page)).toContain("lm(hours ~ score");
});

test("a solution is exported only once it has the diagnostics that were asked for", async ({
  page,
}) => {
  await page.getByText("Export", { exact: true }).click();
  const copy = page.getByRole("group", { name: "Markdown" }).getByRole("button", { name: "Copy" });
  await expect(copy).toBeEnabled();
  const release = await holdEngine(page);
  await page.locator(".menu[open]").getByRole("checkbox").check();
  await expect(copy).toBeDisabled();
  await release();
  await copy.click();
  await expect.poll(() => clipboard(page)).toContain("Shapiro");
});

test("a new table is not shared with the last table's formula", async ({ page }) => {
  const release = await holdEngine(page);
  await paste(page, "a,b\n1,3\n2,5\n");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.getByRole("dialog")).toContainText("Loading…");
  await expect(page.getByRole("button", { name: "Save as one file" })).toHaveCount(0);
  await release();
  await expect(page.getByRole("textbox", { name: /^Element/ })).toHaveValue(/formula="b ~ a"/);
});

for (const [what, enter, formula] of [
  ["formula", (page) => formulaBox(page).fill("hours ~ score"), "hours ~ score"],
  ["table", (page) => paste(page, "a,b\n1,3\n2,5\n"), "b ~ a"],
]) {
  test(`a click among the old pickers does not undo a new ${what}`, async ({ page }) => {
    const { x, y } = await page.getByRole("checkbox", { name: "hours", exact: true }).boundingBox();
    const release = await holdEngine(page);
    await enter(page);
    await page.mouse.click(x + 5, y + 5);
    await release();
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expect(formulaBox(page)).toHaveValue(formula);
  });
}

test("edits that wait in line are undone one at a time", async ({ page }) => {
  await page.getByRole("button", { name: "Grid" }).click();
  const cell = (row) => page.getByLabel(`score, row ${row}`);
  await expect(cell(1)).toBeVisible();
  const release = await holdEngine(page);
  for (const row of [1, 2]) {
    await cell(row).fill("50");
    await cell(row).press("Enter");
  }
  await release();
  await expect(cell(2)).toHaveValue("50");
  await page.keyboard.press("Control+z");
  await expect(cell(2)).toHaveValue("77");
  await expect(cell(1)).toHaveValue("50");
});

test("every press of an arrow key moves a point, though the last has not been fitted yet", async ({
  page,
}) => {
  await openTab(page, "Sums of squares");
  const point = page.getByRole("button", { name: "Row 3:" });
  await point.press("ArrowUp");
  await expect(dataBox(page)).toHaveValue(/\n2\t82\n/);
  await expect(point).toHaveAccessibleName(/82/);
  const release = await holdEngine(page);
  for (const key of ["ArrowUp", "ArrowUp", "ArrowUp", "ArrowDown", "ArrowUp"])
    await point.press(key);
  await release();
  await expect(dataBox(page)).toHaveValue(/\n2\t85\n/);
});

test("the text cannot be typed in until the edit of a cell has reached it", async ({ page }) => {
  const grid = page.getByRole("button", { name: "Grid" });
  await grid.click();
  await page.getByLabel("score, row 1").fill("50");
  const release = await holdEngine(page);
  await grid.click();
  await expect(dataBox(page)).not.toBeEditable();
  await release();
  await expect(dataBox(page)).toBeEditable();
  await expect(dataBox(page)).toHaveValue(/\n1\t50\n/);
});
