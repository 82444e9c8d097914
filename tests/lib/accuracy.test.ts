import fc from "fast-check";
import { regress } from "sumsq";
import { test } from "vitest";
import { expectClose } from "../close.js";
import { seeded } from "../random.mjs";
import { exactFit, rational } from "./exact.js";

const tolerance = 1e-14;

/** `terms` pairs each term's text with its exact column. */
async function expectExact(columns, terms, intercept = true) {
  const lines = columns.y.map((_, i) => Object.values(columns).map((column) => column[i]));
  const text = [Object.keys(columns), ...lines].join("\n");
  const formula = `y ~ ${Number(intercept)} + ${terms.map(([name]) => name).join(" + ")}`;
  const report = await regress(text, { formula, rows: true });
  const exact = exactFit(
    terms.map(([, values]) => values),
    columns.y.map(rational),
    intercept,
  );
  const { df, ssTotal, ssModel, ssResidual, estimates, variances } = exact;
  const coefficients = estimates.map((estimate, k) => ({
    estimate,
    stdError: variances[k] && Math.sqrt(variances[k]),
  }));
  const summary = { dfResidual: df, ssTotal, ssModel, ssResidual };
  expectClose(report, { coefficients, summary }, tolerance);
  expectClose(report.rows.residual.at(-1), exact.residualAt(lines.length - 1), 1e-12, "residual");
}

const plain = (columns, names) => names.map((name) => [name, columns[name].map(rational)]);

/** Decimals of any length, offset and unit. Narrow spreads give ties, constants and exact zeros. */
const column = (rows) =>
  fc
    .record({
      offset: fc.constantFrom(0n, 0n, 2000n, 1750000000000n),
      spread: fc.constantFrom(1n, 3n, 100n, 10n ** 6n, 10n ** 13n),
      exponent: fc.oneof(fc.integer({ min: -6, max: 2 }), fc.integer({ min: -60, max: 60 })),
    })
    .chain(({ offset, spread, exponent }) =>
      fc.array(
        fc.bigInt({ min: -spread, max: spread }).map((value) => `${offset + value}e${exponent}`),
        { minLength: rows, maxLength: rows },
      ),
    );

test("random tables agree with rational arithmetic to 14 digits, zeros and aliases included", async () => {
  const tables = fc
    .integer({ min: 1, max: 14 })
    .chain((rows) =>
      fc.record({ a: column(rows), b: column(rows), c: column(rows), y: column(rows) }),
    );
  const names = fc.subarray(["a", "b", "c"], { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(tables, names, fc.boolean(), (columns, used, intercept) =>
      expectExact(columns, plain(columns, used), intercept),
    ),
    { seed: 1, numRuns: 600 },
  );
});

test.for([
  { degree: 10, from: -9, width: 6 },
  { degree: 4, from: 850, width: 1.5 },
  { degree: 5, from: 1990, width: 30 },
  { degree: 2, from: 1750000000, width: 3600 },
])("a polynomial of degree $degree from $from keeps 14 digits", async ({ degree, from, width }) => {
  const random = seeded(degree);
  const x = Array.from({ length: 24 }, () =>
    (from + width * random()).toPrecision(degree > 5 ? 4 : 12),
  );
  const y = x.map(() => random().toFixed(4));
  const terms = Array.from({ length: degree }, (_, k) => [
    `I(x^${k + 1})`,
    x.map((text) => rational(text).pow(k + 1)),
  ]);
  await expectExact({ x, y }, terms);
});

test("a long, nearly collinear, nearly perfect table keeps 14 digits", async () => {
  const random = seeded(7);
  const draw = (most) => Math.floor(most * random());
  const columns = { a: [], b: [], y: [] };
  for (let i = 0; i < 20_000; i++) {
    const a = 1e13 + draw(1e12);
    const b = a + draw(5);
    columns.a.push(`${a}e-7`);
    columns.b.push(`${b}e-7`);
    columns.y.push(`${2 * a + 3 * b + draw(3)}e-9`);
  }
  await expectExact(columns, plain(columns, ["a", "b"]));
});

// Past 24 coefficients the solve starts in double-double, and must notice when that will not do.
test.for([
  ["ordinary", (own) => own],
  ["far from zero", (own) => 1e6 + own],
  ["nearly collinear", (own, shared) => 1e9 * shared + own],
])("26 predictors that are %s keep 14 digits, their alias and their zeros", async ([, cell]) => {
  const random = seeded(3);
  const draw = () => Math.floor(10 * random());
  const shared = Array.from({ length: 32 }, draw);
  const xs = Array.from({ length: 26 }, () => shared.map((each) => cell(draw(), each)));
  xs[20] = xs[3].map((value, i) => 2 * value - xs[7][i]);
  const predictors = Object.fromEntries(xs.map((x, j) => [`x${j}`, x.map(String)]));
  const terms = plain(predictors, Object.keys(predictors));
  await expectExact({ ...predictors, y: shared.map(() => `${draw()}.${draw()}`) }, terms);
  const perfect = xs[1].map((value, i) => String(3 * value - xs[25][i]));
  await expectExact({ ...predictors, y: perfect }, terms);
});

test("a factor with slopes of its own agrees with its columns written out", async () => {
  const random = seeded(4);
  const levels = [..."abcdefghijklmn"];
  const g = Array.from({ length: 70 }, (_, i) => levels[i % levels.length]);
  const [x, y] = [0, 1].map(() => g.map(() => (9 * random()).toFixed(1)));
  const report = await regress({ x, g, y }, { formula: "y ~ x * g", diagnostics: true });

  const within = (values) =>
    levels.slice(1).map((level) => g.map((own, i) => rational(own === level ? values[i] : "0")));
  const columns = [x.map(rational), ...within(g.map(() => "1")), ...within(x)];
  const fits = [1, 14, 27].map((end) => exactFit(columns.slice(0, end), y.map(rational), true));
  const { estimates, variances } = fits[2];
  expectClose(
    report.coefficients,
    estimates.map((estimate, k) => ({ estimate, stdError: Math.sqrt(variances[k]) })),
    tolerance,
  );
  const gains = fits.map(({ ssModel }, k) => ({ ss: ssModel - (fits[k - 1]?.ssModel ?? 0) }));
  expectClose(report.anova.typeI.slice(0, 3), gains, 1e-13);
});

test("200 weighted groups have their means, with exact zeros and a leverage of 1", async () => {
  // Group k has k % 7 - 0.1 at weight 2 and k % 7 + 0.2 at weight 1. The last has one row.
  const rows = Array.from({ length: 200 }, (_, k) => [
    `${k},${(k % 7) - 0.1},2`,
    `${k},${(k % 7) + 0.2},1`,
  ]);
  const report = await regress(["g,y,w", ...rows.flat(), "200,3,5"].join("\n"), {
    formula: "y ~ factor(g)",
    weights: "w",
    rows: true,
    diagnostics: true,
  });
  const variance = 0.06;
  const means = rows.map((_, k) => ({
    estimate: k % 7,
    stdError: Math.sqrt((variance * (k === 0 ? 1 : 2)) / 3),
  }));
  expectClose(report.coefficients, [...means, { estimate: 3 }], tolerance);
  expectClose(report.summary, { ssResidual: 200 * variance }, tolerance);
  expectClose(report.rows.leverage, [...rows.flatMap(() => [2 / 3, 1 / 3]), 1], tolerance);
  expectClose(report.rows.residual, [...rows.flatMap(() => [-0.1, 0.2]), 0], tolerance);
  expectClose(report.rows.cooksDistance.at(-1), null);
});

test("cells of 15 to 21 digits, as R and pandas write them, are taken as typed", async () => {
  const random = seeded(9);
  const cells = (digits) => Array.from({ length: 12 }, () => (random() - 0.5).toPrecision(digits));
  for (let digits = 15; digits <= 21; digits++) {
    const x = cells(digits);
    const { rows } = await regress(`x,y\n${x.map((cell, i) => `${i},${cell}`).join("\n")}`, {
      rows: true,
    });
    expectClose(rows.observed, x.map(Number), 0);
    // These residuals lie in the last digits of x.
    const columns = { x, y: x.map((cell) => Number(cell).toPrecision(13)) };
    await expectExact(columns, plain(columns, ["x"]));
  }
});

test("a term's sum given the rest counts an alias only where it takes the term's place", async () => {
  const random = seeded(6);
  const [a, b, c, y] = [0, 1, 2, 3].map(() =>
    Array.from({ length: 9 }, () => Math.floor(50 * random())),
  );
  const sum = a.map((value, i) => value + b[i]);
  const { anova } = await regress({ a, b, sum, c, y }, { diagnostics: true });
  const exact = (values) => values.map((value) => rational(String(value)));
  const left = (...columns) => exactFit(columns.map(exact), exact(y), true).ssResidual;
  const none = { df: 0, ss: 0 };
  expectClose(anova.typeII, [none, none, none, { df: 1, ss: left(a, b) - left(a, b, c) }], 1e-12);
});
