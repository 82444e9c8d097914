// Nothing that is typed or pasted may be lost or changed on its way to a result.
import { readFileSync } from "node:fs";
import { button, dataBox, expect, openTab, test } from "./fixture.js";

const equation = (page) => page.locator(".equation");

async function typeLists(page, x, y) {
  await page.setViewportSize({ width: 360, height: 740 });
  await button(page, "Lists").click();
  await button(page, "Clear").click();
  await page.getByLabel("x", { exact: true }).pressSequentially(x);
  await page.getByLabel("y", { exact: true }).pressSequentially(y);
}

// Each y is 2x + 1, except where the last pair adds up the others, which lie on y = 2x.
for (const [x, y, fitted, rows] of [
  ["1,2,3,4,5,6", "3,5,7,9,11,13", "1 + 2 ×", 6],
  ["1.5,2.5,4,5", "4,6,9,11", "1 + 2 ×", 4],
  ["1,5, 2,5, 3,5", "4 6 8", "1 + 2 ×", 3],
  [" 1,5; 2,5; 4", "4  6 9", "1 + 2 ×", 3],
  ["1 2 4 7 14", "2 4 8 14 28", "2 ×", 5],
]) {
  test(`the lists ${x} and ${y} are fitted as typed`, async ({ page }) => {
    await typeLists(page, x, y);
    await expect(equation(page)).toContainText(fitted);
    await expect(page.locator(".data")).toContainText(`${rows} rows`);
  });
}

test("an answer about the decimal mark outlasts the next keystroke in a list", async ({ page }) => {
  await typeLists(page, "1 2 3", "1,250 2,250 3,250");
  await button(page, "A decimal mark").click();
  await expect(equation(page)).toContainText("0.25 + 1 ×");
  await page.getByLabel("x", { exact: true }).pressSequentially(" 4");
  await page.getByLabel("y", { exact: true }).pressSequentially(" 4,250");
  await expect(page.locator(".data")).toContainText("4 rows");
  await expect(equation(page)).toContainText("0.25 + 1 ×");
});

for (const [cell, copied, table] of [
  ["x, row 2", "7\t8\r\n9\t10\r\n11\t12\r\n", "x y|1 2|7 8|9 10|11 12"],
  ["y, row 1", "100\n200\n300", "x y|1 100|2 200|3 300"],
  ["y, row 2", "5\t6", "x y x3|1 2 NA|2 5 6|3 7 NA"],
  ["x, row 1", "age\tprice\n4\t9\n5\t8", "age price|4 9|5 8|3 7"],
  ["x, row 1", "1,5\r\n2,1\r\n2,8\r\n", "x y|1,5 2|2,1 4|2,8 7"],
  ["x, row 1", "950\n1,450\n$1,900", "x y|950 2|1,450 4|$1,900 7"],
  ["x, row 2", "4.5,9\n5.5,8", "x y|1 2|4.5 9|5.5 8"],
]) {
  test(`${JSON.stringify(copied)} fills the grid from ${cell}`, async ({ page }) => {
    await dataBox(page).fill("x,y\n1,2\n2,4\n3,7");
    await expect(equation(page)).toContainText("2.5 ×");
    await button(page, "Grid").click();
    await page.evaluate((text) => navigator.clipboard.writeText(text), copied);
    await page.getByRole("textbox", { name: cell }).press("ControlOrMeta+v");
    await button(page, "Grid").click();
    await expect(dataBox(page)).toHaveValue(
      `${table.replaceAll(" ", "\t").replaceAll("|", "\n")}\n`,
    );
    await button(page, "Undo").click();
    await expect(dataBox(page)).toHaveValue("x,y\n1,2\n2,4\n3,7");
  });
}

// On an iPhone a tap on a button leaves the focus in the field, as `dispatchEvent` does here.
for (const [how, tap] of [
  ["a click", (target) => target.click()],
  ["a tap that moves no focus", (target) => target.dispatchEvent("click")],
]) {
  test(`${how} straight after typing draws with the new seed`, async ({ page }) => {
    await openTab(page, "Simulate");
    await expect(button(page, "Draw 100")).toBeVisible();
    await page.getByLabel("Seed").fill("77");
    await tap(button(page, "Draw 100"));
    await expect(page.locator(".counted")).toContainText("100");
    await expect(page.getByLabel("Seed")).toHaveValue("77");
  });

  test(`${how} straight after typing hands out the new question`, async ({ page }) => {
    await button(page, "Make an exercise").click();
    await page.getByLabel("Title").fill("Week 9");
    await page.getByLabel("At", { exact: true }).first().fill("4.25");
    const saving = page.waitForEvent("download");
    await tap(page.getByRole("button", { name: "Moodle question bank" }));
    const bank = readFileSync(await (await saving).path(), "utf8");
    expect(bank).toContain("hours = 4.25");
    expect(bank).toContain("Week 9");
  });
}

const exercise = "./#data=x,y%0A1,2%0A2,5%0A3,5%0A4,9%0A5,10&practice=1&ask=meanX,slope&attempts=2";

test("a student's name, however it is retyped, keeps their score and their checks", async ({
  page,
}) => {
  await page.goto("about:blank");
  await page.goto(`${exercise}&vary=errors&personal=yes`);
  const become = async (name) => {
    await page.getByLabel("Your name or number").fill(name);
    await button(page, "Get my numbers").click();
  };
  await become("ann lee");
  await page.getByRole("textbox", { name: "Mean of x" }).fill("3");
  await page.getByRole("textbox", { name: "Slope" }).fill("99");
  await button(page, "Finish and see the solution").click();
  await expect(page.getByText("You answered 1 of 2 correctly.")).toBeVisible();
  await become("Bo");
  await expect(page.getByRole("textbox", { name: "Slope" })).toHaveValue("");
  for (const name of ["Ann Lee", "ANN  LEE"]) {
    await become(name);
    await expect(page.getByText("You answered 1 of 2 correctly.")).toBeVisible();
  }
});

test("text that is not a number uses up no check", async ({ page }) => {
  await page.goto("about:blank");
  await page.goto(`${exercise}&vary=none`);
  const slope = page.getByRole("textbox", { name: "Slope" });
  const item = page.locator(".answer").last();
  for (const [typed, said, left] of [
    ["two", "number", 2],
    ["2..", "number", 2],
    ["99", "Not correct", 1],
  ]) {
    await slope.fill(typed);
    await slope.press("Enter");
    await expect(item.locator(".verdict")).toContainText(said);
    await expect(item).toContainText(`Checks left: ${left}`);
  }
});

test("copying works in a browser that ignores the command while nothing is selected", async ({
  page,
}) => {
  await page.evaluate(() => {
    const run = document.execCommand.bind(document);
    document.execCommand = (name) => !getSelection().isCollapsed && run(name);
  });
  await button(page, "Share").click();
  await page.getByRole("dialog").getByRole("button", { name: "Copy: Link" }).click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain("#v1=");
});
