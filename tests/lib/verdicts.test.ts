// What the page concludes must be true of all the evidence that it has.
import { explainGiven, regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import {
  collinearityVerdict,
  independenceVerdict,
  rowsVerdict,
  shapeVerdict,
  spreadVerdict,
} from "../../lib/tables/verdicts.js";
import { expectClose } from "../close.js";
import { hoursScore } from "../samples.js";
import { fitted, workspace } from "./fitted.js";

const table = (head, count, row) =>
  [head, ...Array.from({ length: count }, (_, i) => row(i))].join("\n");
const wobble = (i) => [1, -1, -1, 1][i % 4];

function verdictsOn(data, formula) {
  const { report, style } = fitted(data, { formula });
  const checks = workspace.ask("checks");
  return {
    shape: shapeVerdict(report, workspace.ask("lackOfFit"), workspace.ask("boxCox"), style),
    spread: spreadVerdict(workspace.ask("spreads"), style),
    order: independenceVerdict(report, checks, style),
    rows: rowsVerdict(workspace.ask("unusual"), style),
    overlap: collinearityVerdict(checks, style),
  };
}

test.for([
  // As in Anscombe's fourth set, one row alone fixes the slope, and its residual is 0.
  [
    "rows",
    /high leverage.*: 9\..*leverage 1.*: 9\./,
    table("x,y", 9, (i) => (i < 8 ? `8,${7 + wobble(i)}` : "19,12.5")),
  ],
  [
    "rows",
    /possible outliers: 6\./,
    table("x,y", 12, (i) => `${i},${i + wobble(i) + (i === 5 ? 20 : 0)}`),
  ],
  ["rows", /^No observation exceeds/, table("x,y", 12, (i) => `${i % 2},${wobble(i)}`)],
  // A spread that is widest at both ends has no trend for Breusch and Pagan's test to find.
  ["spread", /disagree.*White/, table("x,y", 40, (i) => `${i},${i + wobble(i) * (i - 19.5) ** 2}`)],
  [
    "spread",
    /^There is evidence of heteroscedasticity/,
    table("x,y", 40, (i) => `${i},${i + wobble(i) * i}`),
  ],
  ["spread", /no clear evidence/, table("x,y", 40, (i) => `${i},${i + wobble(i) * (1 + (i % 3))}`)],
  [
    "shape",
    /Box-Cox/,
    table("x,y", 20, (i) => `${i},${Math.exp(i / 3 + wobble(i) / 20).toFixed(3)}`),
  ],
  [
    "order",
    /is evidence.*positive autocorrelation/,
    table("x,y", 20, (i) => `${i},${(i - 10) ** 2}`),
  ],
  ["order", /is evidence of negative/, table("x,y", 20, (i) => `${i},${i % 2}`)],
  ["order", /^There is no evidence/, table("x,y", 20, (i) => `${i},${wobble(i)}`)],
  ["overlap", /^Yes.*serious/, table("x,z,y", 20, (i) => `${i},${i + wobble(i)},${i % 3}`)],
  ["overlap", /^Yes.*perfect/, table("x,z,y", 20, (i) => `${i},${2 * i},${i % 3}`)],
  ["overlap", /not a concern/, table("x,z,y", 20, (i) => `${i},${wobble(i)},${i % 3}`)],
])("%s: %s", ([question, verdict, data]) => {
  expect(verdictsOn(data, "y ~ .")[question]).toMatch(verdict);
});

// From R's qf and qbeta. With 5 residual degrees of freedom, F's variance is 200 / 9.
test.for([
  ["f", { stdError: Math.sqrt(200 / 9), lower: 0.00108477764762, upper: 10.00698219661358 }],
  [
    "rSquared",
    { stdError: Math.sqrt(10 / 8) / 6, lower: 0.000216908470031, upper: 0.666821754401209 },
  ],
])(
  "in a population without a slope, %s has the test's distribution",
  async ([statistic, formula]) => {
    const options = { simulate: "population", truth: [60, 0], statistic, replicates: 50 };
    const data = `${hoursScore}6,91`;
    expectClose((await regress(data, options)).simulation.statistic.formula, formula, 1e-9);
    expect(await summarize(data, options)).toContain("Every slope in this population is 0");
    expect(await summarize(data, { ...options, truth: [60, 2] })).toContain(
      "No theoretical curve is drawn",
    );
  },
);

test("a calibration speaks of its limits, and of standard additions only where they may be meant", async () => {
  // The slope is 0.1 and s is 0.0126, so the limits are 0.417 and 1.26.
  const standards = "conc,signal\n0,0.03\n1,0.11\n2,0.22\n3,0.32\n4,0.41\n5,0.53";
  const notes = (inverse) => summarize(standards, { inverse });
  expect(await notes("0.04")).toContain("Report the substance as “not detected”");
  expect(await notes("0.09")).toContain("below the quantification limit");
  expect(await notes("0.3")).not.toMatch(/below the|standard additions/);
});

test("a formula names a quantity that has no symbol", async () => {
  const text = await explainGiven("lower1=2.5, upper1=7.6, n=6, dfModel=1");
  expect(text).toMatch(/b₁ = \(Lower.* \+ Upper.*\) ?\/ ?2/);
});

test("a given coefficient is not said to come from its limits", () => {
  const id = { kind: "estimate", row: 0, term: 1, other: 0 };
  const { step, isGiven } = workspace.ask("explainGiven", {
    given: { text: "b1=5.1, se1=0.9" },
    id,
  });
  expect([isGiven, step.formula]).toEqual([true, null]);
});

// R gives the slope 5.076923 with the error 0.921152, and these are its t values for 3, 5 and 6 df.
test.for(
  [3.182, 2.571, 2.447, 2.57, 2.45].flatMap((t) => [
    [t, 3],
    [t, 4],
  ]),
)(
  "a limit from t = %s, to %i digits, is put down to the wrong row of the table",
  async ([t, digits]) => {
    for (const [name, sign] of [
      ["lower", -1],
      ["upper", 1],
    ]) {
      const limit = (5.076923 + sign * t * 0.921152).toPrecision(digits);
      const { check } = await regress(hoursScore, { check: `${name}[1]=${limit}` });
      expect(check.causes.map(({ code }) => code)).toContain("tableRow");
      expect(check.text).not.toContain("method is right");
    }
  },
);

// The total is a + b, so it has no coefficient. The noise is orthogonal to both x and z.
test("backward selection drops the aliased term, and best subsets may keep no term", async () => {
  const sums = table(
    "a,b,total,y",
    12,
    (i) => `${i},${(i * 5) % 7},${i + ((i * 5) % 7)},${3 * i + wobble(i)}`,
  );
  const { selection } = await regress(sums, { formula: "y ~ .", select: "backward" });
  expect(selection.models[1].removed).toBe("total");
  const noise = table("x,z,y", 12, (i) => `${i},${i % 3},${wobble(i)}`);
  for (const by of ["aic", "bic"])
    expect(
      (await regress(noise, { formula: "y ~ .", select: "subsets", by })).selection.chosen,
    ).toEqual([]);
});
