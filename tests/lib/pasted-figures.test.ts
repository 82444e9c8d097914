// Printouts and summary figures as a PDF or an exam sheet gives them. The figures are R's for
// hours-score, unless a test works out its own.
import { regress, solve } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";

const line = [
  { estimate: 66.6154, stdError: 2.8886 },
  { estimate: 5.0769, stdError: 0.9212 },
];
const codesOf = ({ notices }) => notices.map(({ code }) => code);
const noticeOf = ({ notices }, code) => notices.find((notice) => notice.code === code)?.message;

const excelRows = `Intercept 66.6154 2.8886 23.062 2.09E-05 58.595 74.635
hours 5.0769 0.9212 5.511 0.00529 2.5194 7.6345`;
const spssRows = "1 (Constant) 66.615 2.889 23.062 .000\nhours 5.077 .921 .940 5.511 .005";

test.for([
  `Standard Lower Upper\nCoefficients Error t Stat P-value 95% 95%\n${excelRows}`,
  `Coefficients\nStandard\nError t Stat P-value Lower 95%\nUpper\n95%\n${excelRows}`,
  `Model\nUnstandardized\nCoefficients\nStandardized\nCoefficients\nB Std. Error Beta t Sig.\n${spssRows}`,
  `Standardized\nUnstandardized Coefficients Coefficients\nModel B Std. Error Beta t Sig.\n${spssRows}`,
])("a heading is read in whatever order its wrapped words come: %#", async (given) => {
  const report = await solve(given);
  expectClose(report.coefficients, line, 3e-4);
  expect(codesOf(report)).not.toContain("unread");
});

test("a label that wraps keeps its figure", async () => {
  const { summary } = await solve(
    "Regression Statistics\nMultiple R 0.94002\nAdjusted R\nSquare 0.85455\nStandard\nError\n3.0319\nObservations 6",
  );
  expectClose(summary, { adjRSquared: 0.85455, sigma: 3.0319, n: 6 }, 1e-9);
});

const journal = (brackets, note) => `
hours        5.077***
             (${brackets[0]})

Constant    66.615***
             (${brackets[1]})
---------------------
Observations     6
R2             0.884
---------------------
${note}`;

test("a journal's brackets hold what its note says", async () => {
  for (const given of [
    journal(["0.921", "2.889"], "Standard errors in parentheses"),
    journal(["5.511", "23.06"], "t statistics in parentheses"),
    `   Dependent variable:\n      score${journal(["0.921", "2.889"], "Note: *p<0.1; **p<0.05")}`,
  ])
    expectClose(await solve(given), { coefficients: line, summary: { n: 6 } }, 3e-4);
});

test("brackets that no note explains are named, and are not used", async () => {
  const report = await solve(journal(["5.511", "23.06"], ""));
  expect(report.coefficients[1].estimate).toBe(5.077);
  expect(noticeOf(report, "unread")).toContain("5.511");
});

test("a journal's table of two models is refused", async () => {
  await expect(
    solve("a 1.50 2.50\n(0.50) (0.25)\n_cons 3.10 4.10\n(1.10) (1.20)\nN 24 24"),
  ).rejects.toThrow(/one model/);
});

test.for(["Q1", "(ii)", "(a) ____", "A = ?"])("%s is a blank", async (blank) => {
  const { summary } = await solve(
    `Source df SS MS F\nRegression 1 279.23 279.23 30.376\nError 4 ${blank} 9.1923\nTotal 5 316`,
  );
  expectClose(summary.ssResidual, 36.769, 1e-4);
});

// The slope is r × sy / sx = 0.5 × 12 / 2 = 3, and the intercept is 40 − 3 × 10 = 10.
test.for([
  "In a study of 18 shops it was found that x̄ = 10, ȳ = 40, sx = 2, sy = 12 and r = 0.5. Find the line.",
  "Problem 4.\nx̄ = 10, ȳ = 40\nsx = 2, sy = 12, r = 0.5\n(a) Test whether b1 = 0.\n(b) What is R²?",
  "Известно, что x̄ = 10, ȳ = 40, sx = 2, sy = 12, r = 0.5. Постройте уравнение регрессии.",
  "已知 x̄ = 10，ȳ = 40，sx = 2，sy = 12，r = 0.5。求回归方程。",
])("values are found among sentences: %#", async (given) => {
  expectClose((await solve(given)).coefficients, [{ estimate: 10 }, { estimate: 3 }], 1e-12);
});

test("a sentence's other numbers are named, and are not used", async () => {
  const report = await solve("In 2019 a sample of 18 shops gave r = 0.5.");
  expect(report.summary.n).toBe(18);
  expect(noticeOf(report, "unread")).toContain("2019");
});

test("one impossible figure is named and set aside, and the blanks are filled", async () => {
  const report = await solve(
    "Source df SS MS F\nRegression 1 279.23 279.23 30.73\nError 4 36.769 ?\nTotal 5 316.00",
  );
  expectClose(report.summary, { f: 30.376, msResidual: 9.1923 }, 1e-4);
  expect(noticeOf(report, "setAside")).toMatch(/gives F as 30\.73.* 30\.37/);
});

test.for([
  ["en", 1250],
  ["zh", 1250],
  ["ru", 1.25],
])("in %s, 1,250 is %d wherever it is typed", async ([lang, value]) => {
  const data = "x\ty\n0\t1\n1000\t2000\n2000\t4001\n3500\t6900";
  const options = { lang, predict: "x = 1,250", hypothesis: "x = 1,250" };
  const [typed, plain] = await Promise.all([
    regress(data, options),
    regress(data, { predict: `x = ${value}`, hypothesis: `x = ${value}` }),
  ]);
  expect(typed.predictions[0].fit).toBe(plain.predictions[0].fit);
  expect(typed.hypothesis.f).toBe(plain.hypothesis.f);
  expect((await solve("ssTotal = 1,250; n = 6", { lang })).summary.ssTotal).toBe(value);
});

// The slope is Sxy / Sxx, and t is (2.5 − 1) / 0.5.
test.for([
  ["n = 12, Sxx = 1 250, Sxy = 2 500, Syy = 6 000. Find the slope.", 2],
  ["For n = 10 pairs, ∑x = 80, ∑y = 20, ∑xy = 184, ∑x² = 720.", 24 / 80],
  ["已知n=10，∑x=80，∑y=20，∑xy=184，∑x²=720", 24 / 80],
])("figures are read whole, whatever words stand beside them: %s", async ([given, slope]) => {
  expectClose((await solve(given)).coefficients[1], { estimate: slope }, 1e-12);
});

test("a hypothesis may stand in a sentence, with its level", async () => {
  const inProse = await solve(
    "A study found b1 = 2.5 and se1 = 0.5 with n = 15. Test H0: β1 = 1 at α = 0.01.",
  );
  expectClose(inProse, { hypothesis: { value: 1, t: 3 }, level: 0.99 }, 1e-12);
});

test("a number is not taken without the word that scales it", async () => {
  const report = await solve("For n = 12 firms, SST = 5 million and SSE = 900.");
  expect(report.summary).toMatchObject({ n: 12, ssTotal: null, ssResidual: 900 });
  expect(noticeOf(report, "unread")).toContain("5");
});
