import { button, chooseLanguage, dataBox, expect, formulaBox, paste, test } from "./fixture.js";

const equation = (page) => page.locator(".equation");
const named = (page) => page.locator(".data strong");

test("what was left out is named in bold, and a button undoes it", async ({ page }) => {
  await paste(page, "Student,h,s\n1,2,5\n2,3,7\n3,5,11\n4,9,19\nTotal,19,40\n");
  await expect(equation(page)).toHaveText("predicted s = 1 + 2 × h");
  await expect(named(page)).toHaveText([
    /a total and left out: “Total,19,40”/,
    /not in the model: Student/,
  ]);
  await button(page, "Add to the model").click();
  await expect(formulaBox(page)).toHaveValue("s ~ Student + h");
  await button(page, "Bring back").click();
  await expect(dataBox(page)).toHaveAccessibleDescription(/“Total” in column “Student”/);
});

test("two readings are shown, and one click chooses", async ({ page }) => {
  await paste(page, "x: 1, 2,3, 4\ny: 2, 4,6, 8");
  await expect(dataBox(page)).toHaveAccessibleDescription(/two ways.*4 rows.*3 rows/s);
  const cells = (name) => page.getByRole("table", { name }).getByRole("cell");
  await expect(cells("4 rows")).toHaveText(["1", "2", "2", "4", "3", "6"]);
  await expect(cells("3 rows")).toHaveText(["1", "2", "2,3", "4,6", "4", "8"]);
  await button(page, "Use reading 1").click();
  await expect(equation(page)).toHaveText("predicted y = 0 + 2 × x");
  await expect(page.locator(".reading summary")).toContainText("4 rows");
});

test("the grid sets a column's type, and a lesson's rows can be undone", async ({ page }) => {
  const data = encodeURIComponent("x,y\n0,90\n1,3\n2,5\n1,3\n2,5\n7,0\n");
  await page.goto(`./#data=${data}&first=3&last=6`);
  await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
  await expect(named(page)).toHaveText("Only the text from line 3 to line 6 is used.");
  await button(page, "Grid").click();
  await page.getByLabel("Type of x").selectOption("text");
  await expect(equation(page)).toContainText("y = 3 + 2");
  await button(page, "Read all").click();
  await expect(page.locator(".reading summary")).toContainText("6 rows");
});

test("a script's model replaces the last one, and outlasts an edit in the grid", async ({
  page,
}) => {
  await paste(page, "s,h,z\n1,2,3\n4,1,6\n2,8,5\n7,7,1\n");
  await formulaBox(page).fill("z ~ s");
  await paste(page, "s <- c(3, 5, 8)\nh <- c(1, 2, 3)\nz <- c(7, 6, 9)\nlm(s ~ h)");
  await expect(formulaBox(page)).toHaveValue("s ~ h");
  await button(page, "Grid").click();
  await page.getByLabel("s, row 3").fill("7");
  await page.getByLabel("s, row 3").press("Enter");
  await expect(equation(page)).toHaveText("predicted s = 1 + 2 × h");
});

test("1,250 keeps its meaning when the language changes", async ({ page }) => {
  await paste(page, "x\ty\n1\t1,250\n2\t2,250\n");
  await expect(equation(page)).toHaveText("predicted y = 250 + 1000 × x");
  await chooseLanguage(page, "ru");
  await expect(named(page)).toHaveText(/разделителем тысяч/);
  await button(page, "Десятичная дробь").click();
  await expect(equation(page)).toHaveText("прогноз «y» = 0,25 + 1 × x");
});
