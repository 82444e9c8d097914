// Tables on which arithmetic can give a plausible wrong answer.
import { regress } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";
import { seeded } from "../random.mjs";
import { exactFit, rational } from "./exact.js";
import { fitted, workspace } from "./fitted.js";

const tableOf = (columns) =>
  [
    Object.keys(columns),
    ...columns.y.map((_, i) => Object.values(columns).map((each) => each[i])),
  ].join("\n");
const codes = ({ notices }) => notices.map(({ code }) => code);
const dropped = ({ coefficients }) =>
  coefficients.filter(({ estimate }) => estimate === null).map(({ term }) => term);

function temperatures(rows, print) {
  const random = seeded(rows);
  const F = Array.from({ length: rows }, () => 40 + Math.floor(60 * random()));
  const g = F.map((_, i) => "ab"[i % 2]);
  const y = F.map((f) => (f + 9 * random()).toFixed(1));
  return tableOf({ F, C: F.map((f) => print((f - 32) / 1.8)), g, w: F.map((f) => 1 + (f % 3)), y });
}

const printings = {
  "9 digits": (value) => value.toPrecision(9),
  "10 digits, trimmed": (value) => Number(value.toPrecision(10)),
  "8 places": (value) => value.toFixed(8),
  "15 digits": (value) => Number(value.toPrecision(15)),
  "17 digits": String,
};
const inEveryTerm = {
  "y ~ F + C": ["C"],
  "y ~ C + g + F": ["F"],
  "y ~ scale(F) + scale(C)": ["scale(C)"],
  "y ~ g * F + g * C": ["C", "gb:C"],
  "y ~ poly(F, 2) + poly(C, 2)": ["poly(C, 2)1", "poly(C, 2)2"],
  "y ~ log(F - 32) + log(C)": ["log(C)"],
  "y ~ F + I(F^2) + F:C": ["F:C"],
};

test.for(Object.keys(printings))(
  "one temperature in two units, at %s, is aliased",
  async (name) => {
    for (const rows of [12, 3000]) {
      const text = temperatures(rows, printings[name]);
      for (const [formula, terms] of Object.entries(inEveryTerm)) {
        expect(dropped(await regress(text, { formula })), formula).toEqual(terms);
        expect(dropped(await regress(text, { formula, weights: "w" })), formula).toEqual(terms);
      }
    }
  },
);

test("the notice of such an alias has no noise in it, and a prediction may be as rounded", async () => {
  const text = temperatures(12, printings["9 digits"]);
  const predict = "F,C,g\n57,13.8888889,a\n57,15,a";
  const { notices, predictions } = await regress(text, { formula: "y ~ g + F + C", predict });
  expect(notices[0].message).toContain(
    "C = −17.778 + 0.55556 × F in every row, to the digits given",
  );
  expect(predictions.map(({ reasons }) => reasons.fit)).toEqual([undefined, "notEstimable"]);
});

test("a column that is rounded too coarsely for R to drop keeps its coefficient", async () => {
  const report = await regress(
    temperatures(12, (value) => value.toFixed(2)),
    { formula: "y ~ F + C" },
  );
  expect([dropped(report), codes(report)]).toEqual([[], []]);
});

test.for([
  ["y ~ t", { t: [0, 1, 1, 0, 1, 0, 0].map((i) => 1_750_000_000 + i) }, ["t"]],
  [
    "y ~ t + I(t^2) + I(t^3) + I(t^4)",
    { t: [0, 1, 2, 3, 4, 5, 6].map((i) => 2000 + i) },
    ["I(t^3)", "I(t^4)"],
  ],
  [
    "y ~ s + t",
    { s: [1, 2, 3, 4, 5, 6, 7], t: [1.000000003, 2, 2.999999996, 4.000000002, 5, 6.000000005, 7] },
    ["t"],
  ],
])(
  "%s keeps what its digits tell apart, and says that R would not",
  async ([formula, columns, terms]) => {
    const report = await regress(tableOf({ ...columns, y: [3, 1, 4, 1, 5, 9, 2] }), { formula });
    expect(dropped(report)).toEqual([]);
    expect(report.notices.find(({ code }) => code === "droppedByR").terms).toEqual(terms);
  },
);

test.for([4, 15, 30, 100])("x over 2 × %i orders, weighted by 1/x², is exact", async (orders) => {
  const x = [-1, -0.6, -0.2, 0, 0.2, 0.6, 1].map((share) => `1.5e${Math.round(share * orders)}`);
  const y = x.map((text, i) =>
    text.replace("1.5", ["3.1", "2.9", "3.3", "2.7", "3", "2.8", "3.2"][i]),
  );
  const options = { weights: "1/x^2", rows: true, diagnostics: true };
  const report = await regress(tableOf({ x, y }), { ...options, formula: "y ~ x" });
  // Dividing each row by x gives the same fit without weights.
  const ratios = y.map((text, i) => rational(text).div(rational(x[i])));
  const exact = exactFit([x.map((text) => rational(text).inverse())], ratios, true);
  expectClose(
    report.coefficients.map(({ estimate }) => estimate),
    exact.estimates.toReversed(),
    1e-14,
  );
  expectClose(report.summary.ssResidual, exact.ssResidual, 1e-14);
  expectClose(report.rows.residual[1], exact.residualAt(1) * Number(x[1]), 1e-13);

  const robust = await regress(tableOf({ x, y }), {
    ...options,
    formula: "y ~ 0 + x",
    robust: "HC0",
  });
  expectClose(robust.rows.leverage, Array(7).fill(1 / 7), 1e-14);
  expectClose(
    robust.coefficients[0].stdError,
    Math.sqrt(exactFit([], ratios, true).ssResidual) / 7,
    1e-14,
  );
});

test.for([20, 25, 30])("one row of 1e%i hides none of the others", async (power) => {
  const columns = {
    x: ["1", "2", "3", "4", "5", `1.1e${power}`],
    y: ["2.1", "4.3", "6.2", "8.9", "9.7", `2.3e${power}`],
  };
  const report = await regress(tableOf(columns), { formula: "y ~ x", rows: true });
  const exact = exactFit([columns.x.map(rational)], columns.y.map(rational), true);
  expectClose(report.summary.ssResidual, exact.ssResidual, 1e-13);
  expectClose(
    report.coefficients.map(({ estimate }) => estimate),
    exact.estimates,
    1e-13,
  );
  expectClose(report.rows.residual[0], exact.residualAt(0), 1e-13);
  expect(codes(report)).toEqual([]);
  const robust = await regress(tableOf(columns), { formula: "y ~ x", robust: "HC0" });
  expect(robust.coefficients.every(({ stdError }) => stdError > 0)).toBe(true);
});

test("a huge group does not make a small group's mean 0, and a perfect fit stays perfect", async () => {
  const groups = await regress("g,y\na,2\na,4\nb,1e30\nb,3e30", { formula: "y ~ g", rows: true });
  expectClose(
    groups,
    { coefficients: [{ estimate: 3 }, {}], rows: { residual: [-1, 1, -1e30, 1e30] } },
    1e-14,
  );
  const perfect = await regress("x,y\n1.1e-15,3.3e-15\n1.1,3.3\n1.1e15,3.3e15\n7e15,21e15");
  expectClose(
    perfect,
    { coefficients: [{ estimate: 0 }, { estimate: 3 }], summary: { ssResidual: 0 } },
    0,
  );
});

test.for([
  ["x,y\n1,2.1\n2,4.3\n3,6.2\n4,8.9\n1e50,2e50", "y ~ x"],
  ["x,z,y\n1,5,2.1\n2,3,4.3\n3,4,6.2\n4,1,8.9\n1e40,1e40,3", "y ~ x + z"],
])("what cannot be vouched for is refused, with its row", async ([text, formula]) => {
  await expect(regress(text, { formula })).rejects.toMatchObject({
    issue: { code: "beyondPrecision", row: 5 },
  });
});

test.for([
  ["log(y + 1)", (v) => Math.exp(v) - 1, "y"],
  ["log10(2 * y + 3)", (v) => (10 ** v - 3) / 2, "y"],
  ["log(100 - y)", (v) => 100 - Math.exp(v), "y"],
  ["log((y + 1)/x)", Math.exp, "(y + 1)/x"],
])("the median for %s is of what it says", ([response, undo, name]) => {
  fitted("x,y\n1,0\n2,1\n3,1\n4,3\n5,4\n6,8", { formula: `${response} ~ x`, newData: "2" });
  const {
    rows: [row],
    medianOf,
  } = workspace.ask("predictions");
  const [medianLower, medianUpper] = [row.newLower, row.newUpper].map(undo).sort((a, b) => a - b);
  expectClose(row, { median: undo(row.fit), medianLower, medianUpper }, 1e-12);
  expect(medianOf).toBe(name);
});

const mostInfluential = (text, request) =>
  fitted(text, request) &&
  workspace.ask("plot", { kind: "leverage", term: 0, row: 0 }).mostInfluential;

test("a category's only row is not the most influential, but a line's only lever is", () => {
  const text = "x,g,y\n1,a,1\n2,a,2.1\n3,a,2.9\n4,a,4.2\n12,a,3\n3,b,7";
  expect(mostInfluential(text, { formula: "y ~ x + g" })).toBe(5);
  expect(mostInfluential("x,y\n8,6\n8,5\n8,9\n19,12", {})).toBe(4);
});

test("with frequencies, the most influential row is the one whose removal moves the fit most", async () => {
  const random = seeded(5);
  for (let trial = 0; trial < 20; trial++) {
    const draw = () => Array.from({ length: 7 }, () => 1 + Math.floor(20 * random()));
    const columns = { x: draw(), f: draw(), y: draw() };
    const text = tableOf(columns);
    const line = async (exclude) =>
      (await regress(text, { formula: "y ~ x", frequencies: "f", exclude })).coefficients.map(
        ({ estimate }) => estimate,
      );
    const [a, b] = await line(null);
    const moves = [];
    for (let row = 1; row <= 7; row++) {
      const [c, d] = await line([row]);
      moves.push(
        columns.x.reduce((sum, x, i) => sum + columns.f[i] * (a - c + (b - d) * x) ** 2, 0),
      );
    }
    const request = { formula: "y ~ x", weights: { by: "f", frequencies: true } };
    expect(mostInfluential(text, request)).toBe(moves.indexOf(Math.max(...moves)) + 1);
  }
});

test("levels in place of an intercept do not inflate another term", async () => {
  const text = temperatures(12, String);
  const [usual, other] = await Promise.all(
    ["y ~ g + F", "y ~ 0 + g + F"].map((formula) => regress(text, { formula, diagnostics: true })),
  );
  expectClose(other.vif, [{ gvif: null }, { gvif: usual.vif[1].gvif }], 1e-14);
});

test("a degree that is too high is not blamed on a row", async () => {
  const x = Array.from({ length: 977 }, (_, i) => i);
  const fitting = regress({ x, y: x.map((i) => (i * i) % 1000) }, { formula: "y ~ poly(x, 100)" });
  await expect(fitting).rejects.toMatchObject({ issue: { code: "beyondPrecision", row: null } });
});
