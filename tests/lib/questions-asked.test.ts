// Where an answer depends on something that the user has not said, they are asked for it.
import { exercises, regress, solve, summarize } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";
import { hoursScore } from "../samples.js";

const weighted = {
  x: [1, 2, 4, 5, 7, 9, 10],
  w: [5, 4, 4, 2, 3, 1, 2],
  y: [3.1, 4.4, 8.6, 9.1, 15.2, 16.9, 22.3],
};
const formula = "y ~ x";
const refusal = (code) => ({ issue: { code } });

// The limits are from R's predict.lm, with the weights 1/6 and 2.5.
test("a new observation's weight comes from the rule, the user, or else a question", async () => {
  const at = async (options) =>
    (await regress(weighted, { formula, predict: "6", ...options })).predictions[0];
  expectClose(
    await at({ weights: "1/x" }),
    { newLower: 9.02393042282, newUpper: 15.9290403023 },
    1e-10,
  );
  expectClose(await at({ weights: "w", newWeight: 2.5 }), { newLower: 9.73587125447 }, 1e-10);
  for (const weights of ["w", "1/y^2"]) {
    expect(await at({ weights })).toMatchObject({
      meanLower: expect.any(Number),
      newLower: null,
      newStdError: null,
    });
  }
  expect(await summarize(weighted, { formula, predict: "6", weights: "w" })).toContain(
    "or give w along with",
  );
});

test("an exercise states the weight that its key depends on", async () => {
  const set = { data: weighted, formula, weights: "w" };
  await expect(exercises({ ...set, ask: ["newLower(6)"] })).rejects.toMatchObject({
    issue: { fault: "needsWeight" },
  });
  for (const [options, said] of [
    [{ ask: ["newLower(x=6, w=2.5)"] }, "w = 2.5"],
    [{ ask: ["newLower(6)"], newWeight: 2.5 }, "w₀ = 2.5"],
  ]) {
    const [{ questions }] = await exercises({ ...set, ...options });
    expect(questions[0].text).toContain(said);
    expectClose(questions[0].answer, 9.73587125447, 1e-10);
  }
});

test.for([
  [{ inverse: "0,412" }, "ambiguousComma"],
  [{ inverse: "77,5" }, "ambiguousComma"],
  [{ predict: "0,5" }, "ambiguousComma"],
  [{ predict: "2,75" }, "ambiguousComma"],
  [{ predict: "107%" }, "ambiguousPercent"],
  [{ predict: "hours = 7 %" }, "ambiguousPercent"],
  [{ inverse: "80%" }, "ambiguousPercent"],
  [{ hypothesis: "hours = 1 2" }, "badHypothesis"],
  [{ hypothesis: "hours = 1 3/2" }, "badHypothesis"],
  [{ hypothesis: "H0: hours <= 1, H1: hours < 1" }, "badHypothesis"],
  [{ hypothesis: "ρ = 0.5" }, "badHypothesis"],
])("%j is not guessed at", async ([options, code]) => {
  await expect(regress(hoursScore, options)).rejects.toMatchObject(refusal(code));
});

test("a percentage is taken as it stands where the column is in percent", async () => {
  for (const data of ["rate (%),y\n10,2\n20,4\n30,6", "rate,y\n10%,2\n20%,4\n30%,6"])
    expect((await regress(data, { predict: "107%" })).predictions[0].fit).toBe(21.4);
});

test.for([
  "H0: b1 = 0, b2 = 0",
  "H0: b1 = b2",
  "H0: b1 <= 4\nH1: b1 < 4",
  "H1: b1 > 0\nH1: b2 < 0",
])("without data, %j is refused and not read in part", async (text) => {
  await expect(solve(`b1=5.7, se1=0.65, n=9, dfModel=2\n${text}`)).rejects.toMatchObject({
    issue: { wanted: "hypothesis" },
  });
});

test("a level or a value after a hypothesis on its line is read", async () => {
  const { level, coefficients } = await solve(
    "H0: b1 = 4, b1 = 5.7, H1: b1 > 4, alpha = 0.01, se1 = 0.65",
  );
  expect([level, coefficients[1].estimate, coefficients[1].stdError]).toEqual([0.99, 5.7, 0.65]);
});

test.for(["stata", "gretl", "statsmodels", "excel", "spss", "sas", "minitab", "eviews"])(
  "%s's layout is refused where that program's figures may not be ours",
  async (layout) => {
    const data = { ...weighted, g: [..."aabbbab"] };
    for (const model of [
      { formula, robust: "HC1" },
      { formula, weights: "w" },
      { formula: "y ~ 0 + g" },
    ])
      await expect(regress(data, { ...model, layout })).rejects.toMatchObject({
        issue: { need: "checkedLayout" },
      });
    const { printout } = await regress(data, { formula, frequencies: "w", layout });
    expect(printout).not.toContain("Durbin");
  },
);
