import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { fieldsInLink } from "../../lib/lesson/link.js";
import { readMoodle } from "../lib/bank-readers.js";
import { work } from "../lib/student.mjs";
import { button, dataBox } from "./fixture.js";
import { test } from "./hosts.js";

const table = "name,hours,score\nAnn,1,68\nBo,2,77\nCy,2,73\nDi,3,82\nEd,4,88\nFlo,5,90\nGus,6,91";
// Σ(x − 3)(y − 7) = 19 over 10, and 7 − 1.9 × 3. SST is 38, of which 1.9 × 19 is the model's.
const fixed = "#practice=1&vary=none&data=x,y%0A1,3%0A2,5%0A3,8%0A4,8%0A5,11";

const box = (page, name) => page.getByRole("textbox", { name });
const item = (page, number) => page.locator(".questions > li").nth(number - 1);

async function check(page, name, answer) {
  await box(page, name).fill(String(answer));
  await page.keyboard.press("Enter");
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return download.path();
}

async function write(page, host) {
  await page.goto(host.site);
  await dataBox(page).fill(table);
  await button(page, "Make an exercise").click();
  await page.getByLabel("Title").fill("Week 3");
  await page.getByLabel("Text", { exact: true }).fill("Students noted their *hours*. <b>Go</b>");
  await page.getByLabel("Unit of hours").fill("h");
  for (let i = 0; i < 4; i++) await button(page, "Remove: Question 1").click();
  await button(page, "Remove: Question 5").click();
  await box(page, "Question 1").fill("What is one more hour worth?");
  await page.getByLabel("At", { exact: true }).fill("4.5");
  await page.getByLabel("New random errors").check();
  await expect(page.getByLabel("Element, for your own HTML", { exact: true })).toHaveValue(
    /vary="errors"/,
  );
  const address = page.getByLabel("Link", { exact: true });
  await expect
    .poll(async () => (await fieldsInLink(new URL(await address.inputValue()).hash)).vary)
    .toBe("errors");
}

test("from a pasted table to a student's score", async ({ page, host }) => {
  await write(page, host);
  await page.getByLabel("Number of variants").fill("3");
  const { questions } = readMoodle(readFileSync(await saved(page, "Moodle question bank"), "utf8"));
  expect(questions.map(({ gaps }) => gaps.length)).toEqual([4, 4, 4]);
  await expect(page.getByLabel("Element, for your own HTML", { exact: true })).not.toHaveValue(
    /Ann/,
  );
  const link = await page.getByLabel("Link", { exact: true }).inputValue();

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("heading", { name: "Week 3" })).toBeVisible();
  await expect(page.locator("table")).toHaveCount(0);
  await check(page, "Your name or number", "Ann Lee");
  await expect(page.locator(".story")).toHaveText("Students noted their hours. <b>Go</b>");
  await expect(page.getByRole("img", { name: "score against hours (h)" })).toBeVisible();
  await expect(page.locator(".equation, .plot .line, .editor, .ways")).toHaveCount(0);
  const column = async (j) =>
    (await page.locator(`.problem-data td:nth-child(${j})`).allTextContents()).map(Number);
  const line = { x: await column(2), y: await column(3), at: 4.5 };
  const truth = work(line);
  await check(page, "one more hour", work({ ...line, x: line.y, y: line.x }).slope.toFixed(4));
  await expect(item(page, 1)).toContainText("x and y were swapped");
  await box(page, "one more hour").fill(truth.slope.toFixed(2));
  await box(page, "Intercept").fill("0");
  await page.getByRole("radio", { name: "For each one-unit increase in hours" }).check();
  await box(page, "at hours = 4.5").fill(truth.prediction.toFixed(1));
  await page.reload();
  await button(page, "Finish and see the solution").click();
  await expect(page.getByText("You answered 3 of 4 correctly.")).toBeVisible();
  await expect(page.getByText("passes through the point of means")).toBeVisible();
});

test("an exercise reopens in the editor from its link or its file", async ({ page, host }) => {
  await write(page, host);
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const file = await saved(page, "Save as one file");
  for (const open of [
    () => page.getByLabel("Link to the exercise").fill(link),
    () => page.getByLabel("Or the saved file").setInputFiles(file),
  ]) {
    await page.evaluate(() => sessionStorage.clear());
    await page.goto("about:blank");
    await page.goto(host.site);
    await button(page, "Make an exercise").click();
    await page.getByText("Open a saved exercise").click();
    await open();
    await expect(box(page, "Question 1")).toHaveValue("What is one more hour worth?");
    await expect(page.getByLabel("Link", { exact: true })).toHaveValue(link);
  }
});

test("an answer that follows from a wrong one counts, by the book's route or a shortcut", async ({
  page,
  host,
}) => {
  await page.goto(
    `${host.site}${fixed}&ask=slope,intercept,prediction(10),ssModel,ssResidual,p,decision`,
  );
  await check(page, /^Slope/, 2.5);
  await check(page, "Intercept", -0.5);
  await check(page, "at x = 10", 24.5);
  await check(page, "Regression sum", 30);
  await check(page, "Residual sum", 8);
  await check(page, "p-value", 0.2);
  await page
    .getByRole("radio", { name: /^Do not reject H₀, because the p-value is above/ })
    .check();
  await button(page, "Finish and see the solution").click();
  for (const [number, from] of [
    [2, "answer to question 1"],
    [3, "answers to questions 1 and 2"],
    [5, "answer to question 4"],
    [7, "answer to question 6"],
  ])
    await expect(item(page, number)).toContainText(`follows correctly from your ${from}.`);
  await expect(page.getByText("You answered 4 of 7 correctly.")).toBeVisible();
});

test("checks run out, and neither a hint nor a reload gives anything away", async ({
  page,
  host,
}) => {
  await page.goto(`${host.site}${fixed}&ask=slope,intercept&attempts=2&solution=never`);
  await page.getByRole("button", { name: "Hint: Intercept" }).dblclick();
  await expect(item(page, 2).locator(".chain")).not.toContainText("1.9");
  await box(page, "Slope").fill("1.9");
  await page.reload();
  await expect(box(page, "Slope")).toHaveValue("1.9");
  await expect(page.locator(".verdict")).toHaveCount(0);
  for (const answer of [2, 3]) await check(page, "Slope", answer);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(box(page, "Slope")).not.toBeEditable();
  await box(page, "Intercept").fill("1.3");
  await button(page, "Finish").click();
  await expect(page.getByText("You answered 1 of 2 correctly.")).toBeVisible();
  await expect(page.getByText("Worked solution")).toHaveCount(0);
});

test("given values are set as an exercise, and are not shown solved", async ({ page, host }) => {
  await page.goto(host.site);
  await button(page, "No raw data").click();
  await page.getByLabel("Regression sum of squares").fill("137.5");
  await page.getByLabel("Total sum of squares").fill("156");
  await button(page, "Make an exercise").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.locator(".problem-data")).toContainText("137.5");
  await expect(page.locator(".sumsq")).not.toContainText(/18\.5|No raw data/);
  await check(page, "Residual sum", 18.5);
  await expect(page.locator(".verdict")).toHaveText("Right.");
});

test("the element reports a finished attempt", async ({ page, host }) => {
  await host.open(`<script>addEventListener("sumsq-attempt", ({ detail }) => { window.reported = detail })</script>
    <script src="${host.site}sumsq-element.js"></script>
    <sumsq-calculator practice="4" vary="none" ask="slope,intercept">x,y\n1,3\n2,5\n3,7\n4,10</sumsq-calculator>`);
  await box(page, "Slope").fill("2.3");
  await box(page, "Intercept").fill("9");
  await button(page, "Finish and see the solution").click();
  await expect
    .poll(() => page.evaluate(() => window.reported))
    .toEqual({
      variant: 4,
      student: null,
      right: 1,
      asked: 2,
      questions: [
        { name: "slope", answer: "2.3", right: true },
        { name: "intercept", answer: "9", right: false },
      ],
    });
});

test("zeros earn nothing, and a decision must follow the student's own p", async ({
  page,
  host,
}) => {
  await page.goto(`${host.site}${fixed}&ask=sxy,slope,ssModel,rSquared,p,decision,meanX`);
  for (const name of ["products", /^Slope/, "Regression sum", "determination"])
    await box(page, name).fill("0");
  await box(page, "p-value").fill("0.0048");
  await box(page, "Mean of x").fill("3 years");
  await page
    .getByRole("radio", { name: /^Do not reject H₀, because the p-value is above/ })
    .check();
  await button(page, "Finish and see the solution").click();
  await expect(page.getByText("You answered 2 of 7 correctly.")).toBeVisible();
  await expect(item(page, 2)).toContainText("does not match any common mistake");
});
