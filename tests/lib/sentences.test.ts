// Each fact that a sentence rests on is tried against the model's own predictions.
import { explain, regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import { comparisonSheets } from "../../lib/tables/nested.js";
import { seeded } from "../random.mjs";
import { fitted, workspace } from "./fitted.js";

function tableOf(seed) {
  const random = seeded(seed);
  const draw = () => (2 + 8 * random()).toFixed(2);
  const rows = Array.from({ length: 36 }, (_, i) => {
    const x = draw();
    return [x, draw(), 2 * x, "pqr"[i % 3], "uv"[i % 2], 1 + (i % 4), draw()];
  });
  return { text: ["x,z,twice,a,b,w,y", ...rows].join("\n"), x: rows.map(([x]) => Number(x)) };
}

// Each has the number of its coefficients that should get a sentence.
const models = {
  "y ~ 1": 1,
  "y ~ x": 2,
  "y ~ 0 + x": 1,
  "y ~ x + z": 3,
  "y ~ x * z": 4,
  "y ~ x:z": 2,
  "y ~ a": 3,
  "y ~ 0 + a + x": 4,
  "y ~ 0 + a + b": 4,
  "y ~ a + b + x": 5,
  "y ~ a * b": 6,
  "y ~ a:b": 6,
  "y ~ 0 + a:b": 6,
  "y ~ a / b": 6,
  "y ~ a * x": 6,
  "y ~ a / x": 6,
  "y ~ a:x": 4,
  "y ~ b * x * z": 7,
  "y ~ log(x)": 2,
  "y ~ 0 + log(x)": 1,
  "y ~ log10(x + 1) * b": 4,
  "log(y) ~ x + b": 3,
  "log2(y) ~ log(x)": 2,
  "y ~ scale(x) * z": 4,
  "y ~ I(x - 5) + I((x - 5)^2) + z": 2,
  "y ~ x + I(x^2)": 1,
  "y ~ poly(x, 2) + b": 1,
  "y ~ poly(x, 2, raw = TRUE)": 1,
  "y ~ sqrt(x)": 2,
  "y ~ I(1/x)": 1,
  "y ~ x + twice + z": 2,
  "y ~ x + factor(w)": 5,
};

/** The column, and its value once the quantity has made the move. */
const strides = (spread) => ({
  "unit x": ({ x }) => ({ x: x + 1 }),
  "unit z": ({ z }) => ({ z: z + 1 }),
  "unit sqrt(x)": ({ x }) => ({ x: (Math.sqrt(x) + 1) ** 2 }),
  "unit 1/x": ({ x }) => ({ x: 1 / (1 / x + 1) }),
  "percent x": ({ x }) => ({ x: 1.01 * x }),
  "percent x + 1": ({ x }) => ({ x: 1.01 * (x + 1) - 1 }),
  "deviation x": ({ x }) => ({ x: x + spread }),
});

test.for(Object.keys(models))("what is said of %s is true", async (formula) => {
  for (const [seed, options] of [{}, { weights: "w" }, { baseline: { a: "q" } }].entries()) {
    if (options.baseline && !/\ba\b/.test(formula)) continue;
    const { text, x } = tableOf(seed);
    const mean = x.reduce((sum, value) => sum + value) / x.length;
    const spread = Math.sqrt(
      x.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (x.length - 1),
    );
    const report = await regress(text, { ...options, formula, rows: true });
    const predicted = async (row) => {
      const point = { ...row, twice: 2 * row.x };
      const predict = [Object.keys(point), Object.values(point)].join("\n");
      return (await regress(text, { ...options, formula, predict })).predictions[0];
    };
    const levels = (names, values) => Object.fromEntries(names.map((name, i) => [name, values[i]]));
    const ends = (row, { by, names, from, to }) =>
      by === "group"
        ? [from, to].map((values) => ({ ...row, ...levels(names, values) }))
        : [row, { ...row, ...strides(spread)[`${by} ${names}`](row) }];
    const difference = async (row, [move, ...rest]) => {
      if (!move) return (await predicted(row)).fit;
      const [before, after] = ends(row, move);
      return (await difference(after, rest)) - (await difference(before, rest));
    };

    const { ofTerms, spansConstant, throughOrigin } = report.meanings;
    expect(ofTerms).toHaveLength(models[formula]);
    for (const { moves, where, amount, percent } of ofTerms) {
      const fixed = Object.fromEntries(
        where.map(({ name, level, value }) => [name, level ?? value]),
      );
      for (const free of [
        { x: 3, z: 7, a: "r", b: "u", w: 2 },
        { x: 8.5, z: 2, a: "p", b: "v", w: 4 },
      ]) {
        const row = { ...free, ...fixed };
        expect(await difference(row, moves)).toBeCloseTo(amount, 9);
        if (percent === null) continue;
        const [before, after] = await Promise.all(ends(row, moves[0]).map(predicted));
        expect(100 * (after.median / before.median - 1)).toBeCloseTo(percent, 9);
      }
    }
    const { residual, weight } = report.rows;
    const total = residual.reduce((sum, value, i) => sum + value * (weight[i] ?? 1), 0);
    expect(Math.abs(total) < 1e-9).toBe(spansConstant);
    const atZero = await predicted({ x: 0, z: 0, a: "q", b: "v", w: 1 });
    expect(atZero.fit === 0).toBe(throughOrigin);
  }
});

const { text } = tableOf(1);

test.for([
  [
    { formula: "y ~ x", weights: "w" },
    / \/ √w, where/,
    /same variance|values of y typically differ/,
  ],
  [{ formula: "y ~ x", robust: "HC1" }, /do not need assumption \(3\)/, /in its place/],
  [{ formula: "y ~ x", frequencies: "w" }, /n is the sum of the weights/, /√w|Rows used/],
  [
    { formula: "y ~ 0 + a + x" },
    /When a is p and x is 0, the predicted/,
    /must predict|need not add up to 0/,
  ],
  [{ formula: "y ~ 0 + x" }, /must predict that y is 0/, /we expect y to/],
  [{ formula: "y ~ a:b" }, /When a is r and b is v, the predicted/, /[Bb]aseline|reference/],
  [{ formula: "y ~ log(x)" }, /each 1% increase in x.*When x is 1, the/s, /is 0, the predicted/],
  [{ formula: "y ~ poly(x, 2)" }, /is different from 0/, /predicted value of y is|one-unit/],
  [{ formula: "y ~ b" }, /difference in the mean of y when b is v rather than u/, /between bv and/],
  [
    { formula: "y ~ b * x" },
    /This applies when b is u\..*Because of the interaction/s,
    /association between/,
  ],
  [
    { formula: "log(y) ~ x" },
    /the median of y to (increase|decrease) by [\d.]+%/,
    /expect log\(y\) to/,
  ],
  [
    { formula: "y ~ x + z", notation: "ax+b" },
    /coefficients, β̂, equals/,
    /coefficients, b, equals/,
  ],
])("the solution for %o says what is so", async ([options, said, unsaid]) => {
  const solution = await explain(text, options);
  expect(solution).toMatch(said);
  expect(solution).not.toMatch(unsaid);
  for (const lang of ["ru", "zh"])
    expect(await explain(text, { ...options, lang })).not.toMatch(/undefined|\[object|NaN/);
});

test("an interval is called wider only where it is", async () => {
  expect(await summarize("x,y\n1,2\n2,4\n3,7", { predict: "2" })).toContain("wider");
  expect(await summarize("x,y\n1,2\n2,4\n3,6", { predict: "2" })).not.toContain("wider");
});

test.for([
  ["y ~ z", ["AIC", "Adjusted R²"]],
  ["y ~ 0 + x", ["AIC"]],
  ["log(y) ~ x", []],
])("beside %s, only what can be compared is shown", ([compare, shown]) => {
  const { report, style } = fitted(text, { formula: "y ~ x", compare });
  const [{ body }] = comparisonSheets(report, workspace.ask("comparison"), style);
  const names = body.map(([name]) => name.text);
  expect(["AIC", "Adjusted R²"].filter((name) => names.includes(name))).toEqual(shown);
});
