// The parts of an exercise beyond the fit. tests/reference/ holds them against R on random models;
// these are the cases at their edges. Expected values are R's, a printed table's or worked by hand.
import { describe, regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import { seeded } from "../random.mjs";
import { hoursScore } from "../samples.js";

const series = `t,g,x,y,day
1,a,2,3,2020-01-01
2,b,NA,7,2020-02-01
3,a,5,8,2020-03-01
4,NA,4,14,2020-04-01
5,b,9,13,2020-05-01
6,c,7,21,2020-06-01
7,a,12,22,2020-07-01
8,c,10,30,2020-08-01`;

const rowsOf = async (options) =>
  (await regress(series, { formula: "y ~ t", rows: true, ...options })).rows.row;
const refusal = (options, data = series) =>
  regress(data, { formula: "y ~ t", ...options }).then(
    () => "not refused",
    (error) => error.code,
  );

function randomTable(seed, rows, columns, response) {
  const random = seeded(seed);
  const names = Array.from({ length: columns }, (_, j) => `x${j + 1}`);
  const lines = Array.from({ length: rows }, (_, i) => {
    const xs = names.map(() => Number((10 * random()).toFixed(2)));
    return [...xs, response(xs, random, i).toFixed(3)];
  });
  return `${names},y\n${lines.join("\n")}`;
}

test.for([
  ['g == "a"', [1, 3, 7]],
  ["g != 'a'", [2, 5, 6, 8]],
  ['g = "a" or x >= 9', [1, 3, 5, 7, 8]],
  ['!(g %in% c("a", "b"))', [4, 6, 8]],
  ["x > 4 | t < 3", [1, 2, 3, 5, 6, 7, 8]],
  ["!(x > 4)", [1, 4]],
  ["is.na(x) | is.na(g)", [2, 4]],
  ["t %in% c(2, 3, 5) & y > 0", [2, 3, 5]],
  ["x > mean(x)", [5, 7, 8]],
  ["t / 10 + 0.2 <= 0.3 || t == 8", [1, 8]],
  ['day >= "2020-06-01"', [6, 7, 8]],
  ["diff(y) > 5", [4, 6, 8]],
  ["t > 6 & log(t - 6) >= 0", [7, 8]],
])("the rows where %s", async ([subset, rows]) => {
  expect(await rowsOf({ subset })).toEqual(rows);
});

test.for([
  ["t", "badCondition"],
  ["2 < t < 5", "badCondition"],
  ["t == 1 | 2", "badCondition"],
  ["t > 99", "noRowMeets"],
  ['g != "A"', "unknownLevel"],
  ["g == a", "unquotedWord"],
  ['g > "a"', "textColumn"],
  ['t == "one"', "notLikeColumn"],
  ["day > 2020-03-01", "notLikeColumn"],
  ["z > 1", "unknownColumn"],
])("the condition %s is refused", async ([subset, code]) => {
  expect(await refusal({ subset })).toBe(code);
});

test("a condition is a term with R's name, and a random effect is still refused", async () => {
  const terms = async (formula) =>
    (await regress(series, { formula })).coefficients.map(({ term }) => term);
  expect(await terms("y ~ t + (t>=5)")).toEqual(["(Intercept)", "t", "I(t >= 5)TRUE"]);
  expect(await terms("y ~ ifelse(g=='a',1,0)")).toEqual(["(Intercept)", 'ifelse(g == "a", 1, 0)']);
  expect(await refusal({ formula: "y ~ t + (1 | g)" })).toBe("notATerm");
  expect(await refusal({ formula: "y ~ t > 3" })).toBe("formulaSyntax");
});

test("a missing value drops its row only where the term needs it", async () => {
  expect(await rowsOf({ formula: "y ~ ifelse(t < 3, 0, x)" })).toHaveLength(8);
  expect(await rowsOf({ formula: "y ~ ifelse(is.na(x), 0, x)", diagnostics: true })).toHaveLength(
    8,
  );
  expect(await rowsOf({ formula: "y ~ ifelse(t < 2, 0, x)" })).not.toContain(2);
});

test("lags follow the table, whatever is left out, and a prediction asks for them", async () => {
  const options = { formula: "diff(y) ~ lag(x)", exclude: [4], rows: true, predict: "6" };
  const { rows, predictions } = await regress(series, options);
  expect(rows).toMatchObject({
    row: [2, 5, 6, 7, 8],
    predictors: [[2, 4, 9, 7, 12]],
    observed: [4, -1, 8, 1, 8],
  });
  // The means are 6.8 and 4, Sxx is 62.8 and Sxy is 43.
  expect(predictions[0].fit).toBeCloseTo(4 - (0.8 * 43) / 62.8, 13);
  expect(await rowsOf({ formula: "y ~ lag(y, 6)" })).toEqual([7, 8]);
  expect(await refusal({ formula: "y ~ lag(y, -1)" })).toBe("wrongArguments");
  expect(await refusal({ formula: "y ~ lag(scale(t))" })).toBe("notArithmetic");
});

test("a full period of a sine is exactly 0, so it is no predictor", async () => {
  const { coefficients } = await regress(series, { formula: "y ~ sin(2 * pi * t) + cos(pi * t)" });
  // The odd rows have a mean of 11.5 and the even ones of 18.
  expect(coefficients.map(({ estimate }) => estimate)).toEqual([14.75, null, 3.25]);
});

test("a new row with an unseen level has its own reason, and the others stand", async () => {
  const options = { formula: "y ~ g", predict: "g\nz\na" };
  const { predictions } = await regress(series, options);
  expect(predictions).toMatchObject([{ fit: null, reasons: { fit: "newLevel" } }, { fit: 11 }]);
  expect(await summarize(series, options)).toMatch(/New row 1: .*z.*a, b, c/);
});

test.for([
  [15, 1, 0.95, 1.077, 1.361],
  [20, 3, 0.95, 0.998, 1.676],
  [100, 5, 0.95, 1.571, 1.78],
])("Savin and White's bounds for n = %i and k = %i", async ([n, k, level, lower, upper]) => {
  const { tests } = await regress(
    randomTable(n, n, k, (_, random) => random()),
    { diagnostics: true, level },
  );
  expect(tests.durbinWatson.lower).toBeCloseTo(lower, 3);
  expect(tests.durbinWatson.upper).toBeCloseTo(upper, 3);
});

test("Durbin-Watson's p with two residual df is an arctangent, however far out", async () => {
  // About a mean, three rows have the eigenvalues 1 and 3.
  for (const last of [2.000001, 2.5, 0.1]) {
    const { tests } = await regress(`y\n0\n1\n${last}`, { formula: "y ~ 1", diagnostics: true });
    const tangent = Math.abs(last - 2) / (Math.sqrt(3) * last);
    const expected = (2 / Math.PI) * Math.atan(tangent);
    expect(tests.durbinWatson.p / expected).toBeCloseTo(1, last === 2.000001 ? 1 : 9);
  }
});

test("past 3,000 rows, the approximate p and bound are close to the exact ones", async () => {
  const table = randomTable(1, 3001, 2, (_, random, i) => random() + 0.07 * Math.sin(i / 9));
  const { durbinWatson } = (await regress(table, { diagnostics: true })).tests;
  // R: Imhof's integral on the eigenvalues, as in tests/reference/findings/textbook.R.
  expect(durbinWatson).toMatchObject({
    isExact: false,
    p: expect.closeTo(0.02384046, 6),
    lower: expect.closeTo(1.938633338, 8),
  });
});

test("the critical r of ten rows is 0.632, and 0.549 on one side", async () => {
  const table = randomTable(2, 10, 1, ([x], random) => x + random());
  const { summary, tableTests } = await regress(table, { diagnostics: true, alternative: "less" });
  expect(summary.criticalR).toBeCloseTo(0.632, 3);
  expect(tableTests.criticalR).toBeCloseTo(-0.549, 3);
  expect(tableTests.correlation).toMatchObject({
    rejects: false,
    critical: expect.closeTo(-1.86, 2),
  });
});

test("every search finds three planted terms among twenty, and says when there are too many", async () => {
  const planted = ([a, , b, , c], random) => a - b + c + random();
  const table = randomTable(3, 60, 20, planted);
  const { selection } = await regress(table, { select: "subsets" });
  expect(selection.models[2].terms).toEqual(["x1", "x3", "x5"]);
  for (const select of ["forward", "backward", "stepwise"]) {
    const { chosen } = (await regress(table, { select, by: "p" })).selection;
    expect(chosen).toEqual(expect.arrayContaining(["x1", "x3", "x5"]));
  }
  expect(
    await refusal({ formula: "y ~ .", select: "subsets" }, randomTable(3, 60, 25, planted)),
  ).toBe("unsuited");
});

test("a search takes out a term that later ones have made needless", async () => {
  // y is a + b with little error, and c is a rough copy of that sum.
  const data = {
    a: [1, 5, 2, 8, 3, 9, 4, 7, 6, 2],
    b: [7, 2, 3, 6, 9, 1, 4, 8, 3, 1],
    c: [6, 8, 7, 12, 10, 11, 10, 17, 10, 5],
    y: [8.1, 7, 4.8, 14.1, 11.9, 10, 8.2, 14.9, 9.1, 3],
  };
  const path = async (select, by) =>
    (await regress(data, { select, by })).selection.models
      .slice(1)
      .map(({ added, removed }) => added ?? `-${removed}`);
  // R: step(lm(y ~ 1), ~ a + b + c, k = log(10)), and drop1(lm(y ~ a + b + c), test = "F").
  expect(await path("stepwise", "bic")).toEqual(["c", "b", "a", "-c"]);
  expect(await path("backward", "p")).toEqual(["-c"]);
});

test("an exact power curve is found exactly, and one that cannot be fitted says why", async () => {
  const { curves } = await regress({ x: [1, 4, 9, 16], y: [3, 6, 9, 12] }, { curves: true });
  expect(curves[4]).toMatchObject({ a: 3, b: 0.5, ssResidual: 0, rSquared: 1, elasticity: 0.5 });
  const through = (await regress({ x: [0, 1, 2, 3], y: [1, 2, 4, 8] }, { curves: true })).curves;
  expect(through.map(({ reasons }) => reasons.a)).toEqual([
    undefined,
    "notPositive",
    "noValue",
    undefined,
    "notPositive",
    undefined,
  ]);
  expect(await refusal({ formula: "y ~ t + x", curves: true })).toBe("unsuited");
});

test("x from y undoes the line, in any form of readings, and owns up to a weak slope", async () => {
  // b₁ = 66/13 and b₀ = 866/13.
  for (const inverse of ["79 81", [79, 81], 80]) {
    expect((await regress(hoursScore, { inverse })).inverse.estimate).toBeCloseTo(174 / 66, 13);
  }
  const logged = await regress(
    { x: [1, 10, 100], y: [5, 7, 9] },
    { formula: "y ~ log10(x)", inverse: 11 },
  );
  expect(logged.inverse).toMatchObject({
    estimate: 3,
    unlogged: { estimate: 1000 },
    isExtrapolated: true,
    detectionLimit: null,
  });
  expect(await summarize({ x: [1, 2, 3, 4], y: [2, 5, 1, 4] }, { inverse: 3 })).toContain(
    "not reliable",
  );
  expect(await refusal({ formula: "y ~ t + x", inverse: 3 })).toBe("unsuited");
  expect(await refusal({ inverse: "3 x" })).toBe("notANumber");
  expect(await refusal({ inverse: "about 3" })).toBe("notANumber");
});

test("a table is described without a model, by its frequencies, and around a typo", async () => {
  const alone = JSON.parse(await summarize("x\n1\n2\n4\n9", { describe: true, json: true }));
  expect(alone.description.columns).toMatchObject([
    { n: 4, mean: 4, firstQuartile: 1.75, median: 3 },
  ]);
  const counted = await describe("x,n\n1,3\n5,1", { frequencies: "n" });
  expect(counted.description.columns).toMatchObject([{ n: 4, mean: 2, sd: 2, thirdQuartile: 2 }]);
  const { description } = await describe("a,b\n1,2\n2,4\n3,5o\n4,7\n5,9");
  expect(description.columns).toMatchObject([
    { mean: 3 },
    { mean: null, reasons: { mean: "unread" } },
  ]);
});

test.for([
  ["mean[hours]=2.83", { describe: true }],
  ["r[score,hours]=0.94", { describe: true }],
  ["a[linear]=66.615", { curves: true }],
  ["criticalF=7.71", {}],
  ["criticalT=2.776", {}],
  ["elasticity=0.1776", {}],
  ["elasticity=0.178%", {}],
  ["critical=-2.776", {}],
  ["dL=0.610", {}],
  ["inverseEstimate=2.636", { inverse: 80 }],
])("%s is checked as right", async ([check, options]) => {
  expect((await regress(hoursScore, { check, ...options })).check.correct).toBe(true);
});

test("a first column of years is a predictor only when there is no other", async () => {
  const sales = { Year: [2018, 2019, 2020, 2021, 2022], sales: [30, 40, 60, 50, 70] };
  expect((await regress(sales)).formula).toBe("sales ~ Year");
  const { formula, notices } = await regress({ Year: sales.Year, ads: [2, 4, 5, 6, 8], ...sales });
  expect(formula).toBe("sales ~ ads");
  expect(notices).toMatchObject([{ code: "columnsPassedOver" }]);
});
