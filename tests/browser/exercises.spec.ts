// A whole exercise of each kind of course, from the paste to the last part. The tables are made
// up, and the expected figures are R's, with lmtest for the tests of the errors.
import { button, chooseLanguage, dataBox, expect, formulaBox, openTab, test } from "./fixture.js";

const tableOf = (columns) =>
  [
    Object.keys(columns),
    ...Object.values(columns)[0].map((_, i) => Object.values(columns).map((values) => values[i])),
  ]
    .map((cells) => cells.join("\t"))
    .join("\n");

const unfold = (page, title) => page.locator("summary").getByText(title).click();
const enter = async (field, text) => {
  await field.fill(text);
  await field.press("Enter");
};

/** Each answer is in view as a figure that opens its working, to three digits or more. */
async function shows(page, answers) {
  const missing = async () => {
    const texts = await page.locator("[role=tabpanel] button.figure:visible").allTextContents();
    const figures = texts.map((text) =>
      Number(text.replace("±", "").replace("−", "-").replace(",", ".")),
    );
    return Object.entries(answers).filter(
      ([, value]) => !figures.some((figure) => Math.abs(figure / value - 1) < 5e-4),
    );
  };
  await expect.poll(missing).toEqual([]);
}

test("introductory: describe, fit, test r by table, predict, and refit without an outlier", async ({
  page,
}) => {
  await dataBox(page).fill(
    tableOf({
      age: [2, 3, 4, 4, 5, 6, 7, 8, 9, 11],
      price: [21.5, 19.9, 18.1, 17.2, 16.4, 9.1, 12.8, 11.9, 9.7, 6.8],
    }),
  );
  await openTab(page, "Describe");
  await shows(page, { mean: 14.34, sd: 4.97666, median: 14.6, r: -0.930854 });
  await openTab(page, "Fit");
  await shows(page, { intercept: 23.9435, slope: -1.62771 });
  await unfold(page, "Test a hypothesis");
  await page.getByLabel("Test of").selectOption("The correlation, ρ");
  await shows(page, { criticalR: 0.631897 });
  await expect(page.locator(".decision")).toContainText("we reject H₀");
  await openTab(page, "Predict");
  await page.getByLabel("New values").fill("10");
  await shows(page, { prediction: 7.66639 });
  await openTab(page, "Diagnostics");
  await expect(page.locator(".assumption", { hasText: "unusual" })).toContainText(/\b6\b/);
  await enter(page.getByLabel("Row", { exact: true }), "6");
  await button(page, "Refit without row 6").click();
  await openTab(page, "Fit");
  await shows(page, { intercept: 24.462, slope: -1.61997 });
});

test("Kutner: a one-sided test, joint intervals, the mean of three, and the assumptions", async ({
  page,
}) => {
  await dataBox(page).fill(
    tableOf({
      lot: [20, 20, 30, 40, 40, 50, 60, 60, 70, 80, 90, 90],
      hours: [113, 98, 141, 160, 182, 211, 224, 262, 270, 322, 331, 377],
    }),
  );
  await shows(page, { slope: 3.54885, stdError: 0.184275 });
  await unfold(page, "Test a hypothesis");
  await page.getByPlaceholder("lot = 1").fill("lot > 3");
  await shows(page, { t: 2.97844, critical: 1.81246 });
  await unfold(page, "Joint confidence intervals");
  await shows(page, { interceptFrom: 3.27346, slopeTo: 4.03419 });
  await openTab(page, "Predict");
  await page.getByLabel("New values").fill("35 65");
  await unfold(page, "Mean of several observations");
  await enter(page.getByLabel("New observations to average"), "3");
  await shows(page, { errorOfMean: 5.65477, meanOfThreeTo: 285.143 });
  await page.getByLabel("Confidence level applies to").selectOption("workingHotelling");
  await shows(page, { first: 140.032, second: 248.813 });
  await openTab(page, "Diagnostics");
  await page.locator(".assumption > details > summary").first().click();
  await shows(page, { lackOfFit: 0.064249 });
  await unfold(page, "other tests of constant variance");
  await page.getByLabel("Test", { exact: true }).selectOption("brownForsythe");
  await shows(page, { brownForsythe: -2.7117 });
  await page.getByLabel("Test", { exact: true }).selectOption("breuschPaganOriginal");
  await shows(page, { breuschPagan: 2.641 });
});

test("Wooldridge: logarithms, a joint test, White's test, a subsample and partialling out", async ({
  page,
}) => {
  await dataBox(page).fill(
    tableOf({
      educ: [16, 11, 11, 15, 11, 14, 13, 18, 11, 16, 14, 10, 16, 9, 12, 11],
      exper: [13, 16, 16, 5, 2, 15, 12, 5, 15, 22, 5, 16, 17, 22, 11, 16],
      female: [0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
      wage: [
        10.98, 5.77, 6.68, 5.25, 5.58, 7, 5.88, 8.64, 6.13, 9.85, 5.74, 3.48, 11.12, 4.22, 5.85,
        5.47,
      ],
    }),
  );
  await formulaBox(page).fill("log(wage) ~ educ + exper + female");
  await shows(page, { educ: 0.110854, female: -0.240433 });
  await unfold(page, "Test a hypothesis");
  await page.getByPlaceholder("female = 1").fill("exper = 0, female = 0");
  await shows(page, { f: 8.762, critical: 3.88529 });
  await openTab(page, "Diagnostics");
  await unfold(page, "other tests of constant variance");
  await page.getByLabel("Test", { exact: true }).selectOption("whiteSpecial");
  await shows(page, { white: 5.499 });

  await openTab(page, "Fit");
  await formulaBox(page).fill("log(wage) ~ educ * female");
  await expect(page.locator(".meaning", { hasText: "increase in educ" }).first()).toContainText(
    "female is 0",
  );
  await formulaBox(page).fill("educ ~ exper + female");
  await unfold(page, "Save fitted values");
  await button(page, "Add to the data").click();
  await expect(dataBox(page)).toHaveValue(/residual/);
  await formulaBox(page).fill("log(wage) ~ residual");
  await shows(page, { intercept: 1.85679, educ: 0.110854 });

  await formulaBox(page).fill("log(wage) ~ educ + exper");
  await unfold(page, "Model options");
  await unfold(page, "Use only some rows");
  await page.getByLabel("Rows where").selectOption("female");
  await page.getByLabel("Value", { exact: true }).fill("1");
  await button(page, "Use these rows").click();
  await shows(page, { educ: 0.122387, exper: 0.0274927 });
});

test("парная регрессия: the curves, Ā, the elasticity, F by table and a forecast", async ({
  page,
}) => {
  const table = tableOf({
    x: [42.3, 57.1, 55.8, 63.4, 59.2, 46.9, 52.6, 68.5],
    y: [70.2, 60.4, 62.1, 55.3, 57.9, 64.8, 59.6, 54.1],
  });
  await dataBox(page).fill(table.replaceAll(".", ","));
  await chooseLanguage(page, "ru");
  await page.keyboard.press("Escape");
  await unfold(page, "Другие показатели");
  await shows(page, { a: 93.2891, error: 2.07817, elasticity: -0.540696 });
  await unfold(page, "Проверить гипотезу");
  await page.getByLabel("Что проверить").selectOption({ index: 3 });
  await shows(page, { f: 62.3136, critical: 5.98738 });
  await openTab(page, "Прогноз");
  await page.getByLabel("Новые значения").fill("61,2975");
  await shows(page, { forecast: 57.2761, from: 52.8226, to: 61.7295 });
  await openTab(page, "Сравнение");
  await unfold(page, "Ошибка аппроксимации");
  await shows(page, { a: 488.296, b: -0.521364, index: 0.964742 });
  await page
    .getByRole("row", { name: "Степенная" })
    .getByRole("button", { name: "Выбрать" })
    .click();
  await openTab(page, "Модель");
  await expect(button(page, "В исходных единицах")).toBeVisible();
  await shows(page, { a: 488.296, b: -0.521364 });
});

test("一元线性回归: intervals, an estimate of the mean, Durbin-Watson and Spearman's test", async ({
  page,
}) => {
  await dataBox(page).fill(
    tableOf({
      距离: [1.2, 1.8, 2.3, 3.1, 3.5, 4.2, 4.8, 5.5, 6.1, 6.6, 7.4, 8],
      损失: [15.1, 19.4, 21.2, 24.9, 28.8, 30.1, 32.2, 38.9, 41.5, 40.3, 48.9, 47.2],
    }),
  );
  await chooseLanguage(page, "zh");
  await page.keyboard.press("Escape");
  await shows(page, { slope: 4.90919, sigma: 1.64545, t: 22.0797, from: 4.41379 });
  await openTab(page, "预测");
  await page.getByLabel("自变量的取值").fill("4.5");
  await shows(page, { mean: 32.1705, from: 31.1119 });
  await openTab(page, "诊断");
  await unfold(page, "残差图与 DW 临界值");
  await shows(page, { durbinWatson: 2.914, p: 0.918, lower: 0.971, upper: 1.331 });
  await unfold(page, "残差图与其他异方差检验");
  await page.locator("select:has([value=spearman])").selectOption("spearman");
  await shows(page, { t: 4.61947 });
});

test("calibration: a sample's content from three readings, and the limits", async ({ page }) => {
  await dataBox(page).fill(
    tableOf({ mg: [0, 2, 4, 6, 8, 10], absorbance: [0.004, 0.127, 0.251, 0.368, 0.495, 0.611] }),
  );
  await openTab(page, "Predict");
  await unfold(page, "x from y");
  await page.getByLabel("Readings of absorbance").fill("0.301 0.305 0.298");
  await shows(page, { x: 4.86842, error: 0.0310696, from: 4.78216, to: 4.95468 });
  await unfold(page, "Limits of detection");
  await shows(page, { detection: 0.144963, quantification: 0.439281 });
});
