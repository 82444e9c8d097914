import { readFileSync } from "node:fs";
import { explain, regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import { differences } from "../reference/findings/differences.mjs";
import { hoursScore } from "../samples.js";

const cases = readFileSync("tests/reference/findings/sample.jsonl", "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const everything = { rows: true, diagnostics: true };

// R was told that each new observation has a weight of 1.
test.for(cases)("case $seed has R's figures", async ({ data, options, expected }) => {
  expect(
    differences(await regress(data, { ...options, ...everything, newWeight: 1 }), expected),
  ).toEqual([]);
});

test.for(["en", "ru", "zh"])("every finding has its words in %s", async (lang) => {
  for (const { data, options } of cases.filter(({ seed }) => seed % 6 === 0)) {
    const asked = { ...options, ...everything, lang };
    const text = (await summarize(data, asked)) + (await explain(data, asked));
    expect(text).not.toMatch(/NaN|undefined[^.]|\[object|= *\n(?! *\[)/);
  }
});

const groups = "id,g,one,x,w,y\nA,a,u,1,1,2\nB,a,u,2,-1,5\nC,b,u,3,1,4\nD,b,u,4,2,9\nE,b,u,6,1,8\n";

test.for([
  [{ formula: "y ~ id" }, "tooManyLevels"],
  [{ formula: "y ~ x + one" }, "oneLevel"],
  [{ formula: "y ~ x", weights: "w" }, "badWeight"],
  [{ formula: "y ~ x", frequencies: "x/2" }, "badWeight"],
  [{ formula: "y ~ poly(x, 5)" }, "degreeTooHigh"],
  [{ formula: "y ~ g", baseline: { g: "c" } }, "unknownLevel"],
  [{ formula: "y ~ g", baseline: { G: "b" } }, "notACategory"],
  [{ formula: "y ~ g + x", predict: "x\n1" }, "missingPredictors"],
  [{ formula: "y ~ x", compare: "y ~ g" }, "notComparable"],
  [{ formula: "y ~ x", hypothesis: "z = 1" }, "badHypothesis"],
  [{ formula: "y ~ x", hypothesis: "x = 1, 2*x = 3" }, "untestableHypothesis"],
])("%j is refused as %s", async ([options, code]) => {
  await expect(regress(groups, options)).rejects.toMatchObject({ code });
});

test("a baseline is the level whose mean is the intercept", async () => {
  const { coefficients } = await regress(groups, { formula: "y ~ g", baseline: { g: "b" } });
  expect(coefficients).toMatchObject([{ estimate: 7 }, { term: "ga", estimate: -3.5 }]);
});

test("a category is read as groups", async () => {
  const text = await explain(groups, { formula: "y ~ g" });
  expect(text).toContain("When g is b rather than a, we expect y to be 3.5 higher on average.");
  expect(text).toContain("When g is a, the predicted value of y is 3.5.");
});

test("a row with leverage 1 has no influence measures, and the others keep theirs", async () => {
  const { rows, summary } = await regress("x,y\n8,1\n8,2\n8,6\n19,9", everything);
  expect(rows.leverage).toEqual([1 / 3, 1 / 3, 1 / 3, 1]);
  expect(rows.cooksDistance.map((value) => value === null)).toEqual([false, false, false, true]);
  expect(summary.press).toBeNull();
});

test("the two one-sided tests split the two-sided one", async () => {
  const p = async (hypothesis) => (await regress(hoursScore, { hypothesis })).hypothesis.p;
  const [above, below, either] = await Promise.all(["hours > 4", "hours < 4", "hours = 4"].map(p));
  expect(above).toBeCloseTo(either / 2, 14);
  expect(below).toBeCloseTo(1 - either / 2, 14);
});

test("a logged response is predicted on its own scale, and extrapolation is marked", async () => {
  const options = { formula: "log2(y) ~ x", predict: "2\n10" };
  const { predictions } = await regress("x,y\n1,2\n2,4\n3,8\n4,16", options);
  expect(predictions).toMatchObject([
    { median: 4, extrapolated: [] },
    { median: 1024, extrapolated: ["x"] },
  ]);
});
