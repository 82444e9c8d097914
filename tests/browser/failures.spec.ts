import { button, chooseLanguage, expect, openTab, test } from "./fixture.js";

const chooseRussian = async (page) => {
  await chooseLanguage(page, "ru");
  await page.keyboard.press("Escape");
};

for (const [what, address, open, shown] of [
  ["a tab", /assets\/.*\.js/, (page) => openTab(page, "Steps"), "The short solution"],
  ["the later module", /later.*\.wasm/, (page) => openTab(page, "Diagnostics"), "Look for a curve"],
  ["a language", /assets\/.*\.js/, chooseRussian, "Дисперсионный анализ"],
  [
    "the reader of files",
    /assets\/.*\.js/,
    (page) => page.locator("input[type=file]").setInputFiles("tests/reference/workbook.xlsx"),
    "sheet “Exam”",
  ],
]) {
  test(`a failed download of ${what} is named, and can be tried again`, async ({ page }) => {
    await page.route(address, (route) => route.abort());
    await open(page);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await button(page, "Try again").click();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await page.unroute(address);
    await button(page, "Try again").click();
    await expect(page.getByText(shown)).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}

test("an export of nothing is not called saved", async ({ page }) => {
  await page.goto("./#data=a,b,y%0A1,2,3%0A2,1,5%0A3,7,4%0A4,4,9&panels=steps,export");
  await page.getByText("Export", { exact: true }).click();
  await button(page, "SVG").click();
  await expect(page.locator(".menu[open]").getByRole("status")).toHaveText(
    "There is nothing to export here.",
  );
});
