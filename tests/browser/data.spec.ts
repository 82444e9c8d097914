import { hoursScore } from "../samples.js";
import { rowsOf, workbookOf } from "../workbooks.js";
import { button, chooseLanguage, dataBox, expect, formulaBox, paste, test } from "./fixture.js";

const equation = (page) => page.locator(".equation");

async function open(page, file) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open file").click();
  await (await chooser).setFiles(file);
}

test("an ambiguous number is a question with a one-click answer", async ({ page }) => {
  await paste(page, "x;y\n1;1,250\n2;2,250\n");
  await expect(dataBox(page)).toHaveAccessibleDescription(/“1,250”/);
  await button(page, "A thousands separator").click();
  await expect(equation(page)).toHaveText("predicted y = 250 + 1000 × x");
  await page.locator(".reading summary").click();
  await page.getByLabel("Numbers").selectOption("decimal comma");
  await expect(equation(page)).toHaveText("predicted y = 0.25 + 1 × x");
});

test("a workbook opens, and another sheet can be chosen", async ({ page }) => {
  await open(page, "tests/reference/workbook.xlsx");
  await page
    .getByText("sheet “Exam”, 1 line skipped above the table, 1 row of totals left out")
    .click();
  await page.getByLabel("Sheet").selectOption("Рост");
  await formulaBox(page).fill("height ~ day");
  await expect(equation(page)).toContainText("0.25 × day");
  await expect(page.locator(".axes")).toContainText("2021-03-02");
});

test("a sheet that was passed over is named, and a button reads it instead", async ({ page }) => {
  const workbook = workbookOf([
    { name: "Notes", rows: rowsOf("Hours and scores", "Collected in class") },
    { rows: rowsOf("x,y", "1,3", "2,5", "3,7") },
  ]);
  await open(page, { name: "class.xlsx", mimeType: "", buffer: Buffer.from(workbook) });
  await expect(equation(page)).toHaveText("predicted y = 1 + 2 × x");
  await expect(page.locator(".data strong")).toHaveText(/“Data” was read.*Notes/);
  await button(page, "Read “Notes”").click();
  await expect(dataBox(page)).toHaveValue("Hours and scores\nCollected in class\n");
  await expect(page.locator(".data strong")).toHaveCount(0);
});

test("the page's language settles the encoding of a short file", async ({ page }) => {
  await chooseLanguage(page, "zh");
  // 年,y in GBK.
  const buffer = Buffer.from("\xc4\xea,y\n1,3\n2,5\n3,7\n", "latin1");
  await expect(page.locator("html")).toHaveAttribute("lang", /zh/);
  await page.locator("input[type=file]").setInputFiles({ name: "a.csv", mimeType: "", buffer });
  await expect(equation(page)).toHaveText("y 的预测值 = 1 + 2 × 年");
});

test("a dropped file shows its encoding, which can be changed", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.of(0xff, 44, 0xfe), "\n1,3\n2,5\n"], "tiny.csv"));
    return transfer;
  });
  await dataBox(page).dispatchEvent("drop", { dataTransfer });
  await page.locator(".reading summary").click();
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(equation(page)).toHaveText("predicted ю = 1 + 2 × я");
});

test("cells from a spreadsheet keep their hidden digits, and dates stay dates", async ({
  page,
}) => {
  const cell = (shown, value) =>
    `<td sdval="${value}" data-sheets-value='{"1":3,"3":1}'>${shown}</td>`;
  const html = `<table><tr><td>day</td><td>share</td><td>y</td></tr>
    <tr>${cell("14/03/2021", 44269)}${cell("33%", 0.3325)}${cell("1,2", 1.225)}</tr>
    <tr>${cell("Mar-45", 45000)}${cell("###", 2)}${cell("#DIV/0!", 0)}</tr></table>`;
  await dataBox(page).evaluate((box, markup) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "day\tshare\ty\n14/03/2021\t33%\t1,2\n");
    clipboardData.setData("text/html", markup);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, html);
  await expect(dataBox(page)).toHaveValue(
    "day\tshare\ty\n14/03/2021\t33.25%\t1.2250\nMar-45\t2\t#DIV/0!\n",
  );
});

test("the grid marks a bad cell, and mends it by keyboard, with undo", async ({ page }) => {
  await paste(page, hoursScore.replace("81", "8l"));
  await expect(dataBox(page)).toHaveAccessibleDescription(/“8l”/);
  await button(page, "Grid").click();
  await expect(page.getByLabel("score, row 3")).toHaveAttribute("aria-invalid", "true");
  await page.getByLabel("hours, row 1").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  await expect(page.getByLabel("score, row 3")).toBeFocused();
  await page.keyboard.type("81\n");
  await expect(page.locator(".figures")).toHaveText("316 = 279.23 + 36.77");
  await page.keyboard.press("Control+z");
  await expect(page.getByLabel("score, row 3")).toHaveValue("8l");
  await page.getByRole("table", { name: "Grid" }).getByLabel("Use row 3").press("Space");
  await expect(page.getByText("Excluded rows: 3.")).toBeVisible();
  await expect(equation(page)).toBeVisible();
});

test("a reload keeps what was typed and chosen", async ({ page }) => {
  await paste(page, "a;b\n1;2,5\n2;4\n3;4,5\n");
  await formulaBox(page).fill("a ~ log(b)");
  await page.reload();
  await expect(dataBox(page)).toHaveValue("a;b\n1;2,5\n2;4\n3;4,5\n");
  await expect(equation(page)).toContainText("log(b)");
});

test("a long file stays out of the data box, and the grid reaches its last row", async ({
  page,
}) => {
  const rows = Array.from({ length: 60_000 }, (_, i) => `${i},${(i * i) % 101}`);
  await open(page, {
    name: "long.csv",
    mimeType: "text/csv",
    buffer: Buffer.from(rows.join("\n")),
  });
  await expect(page.getByText("Only the start of the data is shown")).toBeVisible();
  await button(page, "Grid").click();
  await page.getByLabel("x, row 1", { exact: true }).press("Control+End");
  await expect(page.getByLabel("x, row 60000")).toBeFocused();
});

test("on a desktop the grid shows nine columns, and Tab goes from cell to cell", async ({
  page,
}) => {
  const row = (i) => Array.from({ length: 9 }, (_, j) => (i * j * j + i + j) % 11).join();
  await paste(page, `a,b,c,d,e,f,g,h,y\n${[1, 2, 3].map(row).join("\n")}`);
  await button(page, "Grid").click();
  const cells = page.locator(".data tbody tr input");
  await expect(cells.nth(8)).toBeInViewport({ ratio: 1 });
  await cells.nth(7).click();
  await page.keyboard.press("Tab");
  await expect(cells.nth(8)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(cells.nth(9)).toBeFocused();
});

test("typing on past the grid's last cell adds rows", async ({ page }) => {
  await button(page, "Grid").click();
  await page.getByLabel("score, row 6").click();
  for (const value of ["91", "6", "95", "7", "99"]) {
    await page.keyboard.type(value, { delay: 50 });
    await page.keyboard.press("Tab", { delay: 50 });
  }
  await expect(page.getByLabel("hours, row 9")).toBeFocused();
  await button(page, "Grid").click();
  await expect(dataBox(page)).toHaveValue(/\n5\t91\n6\t95\n7\t99\n$/);
});
