import { regress, solve } from "sumsq";
import { expect, test } from "vitest";
import { hoursScore } from "../samples.js";
import { measureChecker } from "./student.mjs";

const check = async (figure, options = {}, data = hoursScore) =>
  (await regress(data, { check: figure, ...options })).check;
const codes = ({ causes }) => causes.map(({ code }) => code);

test.each([
  "ssModel=279.23",
  "ssModel=279,2",
  "ssModel=3630/13",
  "ssModel=2.8e2",
  "R2=88.36%",
  "residual[1]=−3.69",
  "estimate[hours]=5.077",
  "p=0.005",
])("%s agrees to the digits given", async (figure) =>
  expect(await check(figure)).toMatchObject({ correct: true, causes: [] }),
);

test.each(["ssModel=279.230", "ssModel=300", "p=0.000", "slope=51/10"])(
  "%s does not",
  async (figure) => expect((await check(figure)).correct).toBe(false),
);

test("the tutorial's SSR is traced to its rounded coefficients, in every language", async () => {
  for (const lang of ["en", "ru", "zh"]) {
    const { causes } = await check("ssModel=279.2282", { lang });
    expect(causes).toEqual([
      { code: "roundedCoefficients", message: expect.stringMatching(/66[.,]615\D+5[.,]0769/) },
    ]);
  }
});

// Other programs' figures and slips for hours-score, computed in R.
test.each([
  ["sigma=2.4755", "residualDf"],
  ["aic=31.905", "aicWithoutSigma"],
  ["aic=14.877", "extractAic"],
  ["standardized[1]=-1.218", "plainStandardized"],
  ["studentized[1]=-1.684", "otherResidual"],
  ["rSquared=-14.588", "centredRSquared", { formula: "score ~ 0 + hours" }],
  ["rSquared=0.8546", "adjusted"],
  ["sxx=2.167", "variance"],
  ["meanX=17", "notDivided"],
  ["residual[1]=-13", "fromMean"],
  ["stdError=0.2799", "missedRoot"],
  ["lower=4.156", "noCritical"],
  ["meanX=3.4", "meanDivisor"],
  ["sxx=1.8056", "overN"],
  ["f=15.188", "modelDf"],
  ["f=7.594", "noDf"],
  // 5.076923 + 2.776 × 0.92, and 66.6154 − 2.78 × 2.89.
  ["upper=7.63084", "roundedStep"],
  ["lower[0]=58.5812", "roundedStep"],
  ["a[exponential]=4.2098", "onLogs", { curves: true }],
])("%s is traced to %s", async (figure, code, options) =>
  expect(codes(await check(figure, options))).toEqual([code]),
);

test("a slip is traced together with early rounding, if the answer has the digits for it", async () => {
  // 5.08 / 0.85, with the variance for the error and both rounded.
  const both = await check("t=5.97647");
  expect(codes(both)).toEqual(["missedRoot", "roundedStep"]);
  expect(both.message).toMatch(/together/);
  expect(codes(await check("t=5.97"))).toEqual([]);
});

test("a count that is off by two has no wrong sign", async () => {
  const { check: verdict } = await solve("dfResidual=48, dfModel=1", { check: "n=48" });
  expect(codes(verdict)).toEqual(["dfForN"]);
});

test("weights taken as frequencies are named", async () => {
  const weighted = "hours,score,w\n1,68,2\n2,77,1\n2,81,3\n3,82,1\n4,88,2\n5,90,1";
  expect(codes(await check("stdError=0.798", { weights: "w" }, weighted))).toEqual(["frequencies"]);
});

test("it says so when several slips fit, and when none does", async () => {
  // One tail at 95% is two tails at 90%: qt(0.95, 4).
  const several = await check("critical=2.1318");
  expect(codes(several)).toEqual(["oneTail", "otherLevel"]);
  expect(several.message).toMatch(/Any one of these/);
  expect(await check("slope=7.7123")).toMatchObject({
    causes: [],
    message: expect.stringMatching(/not match any common mistake/),
  });
});

test("an exercise without data is checked along its own steps", async () => {
  const given = "ssModel=137.5, ssTotal=156";
  expect(codes((await solve(given, { check: "rSquared=0.1186" })).check)).toEqual([
    "sumsExchanged",
  ]);
  expect((await solve(given, { check: "f=3" })).check).toMatchObject({
    correct: false,
    value: null,
  });
});

test.each([
  ["RSS=1", "unknownName"],
  ["residual=1", "needsIndex"],
  ["ssTotal=many", "badValue"],
])("%s is refused", (figure, code) => expect(check(figure)).rejects.toMatchObject({ code }));

test("planted slips are named, and random numbers seldom get a cause", async () => {
  const { planted, random } = await measureChecker(regress, 180);
  expect(planted).toBeGreaterThan(0.95);
  expect(random).toBeLessThan(0.05);
}, 60_000);
