// One question must get one answer, however it is asked. Each property draws a table and a question,
// works the answer out with the textbook's formulas, and then asks by every route.
import fc from "fast-check";
import { exercises, regress, solve } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";
import { seeded } from "../random.mjs";

const runs = { seed: 25, numRuns: 30 };
const sum = (values) => values.reduce((a, b) => a + b, 0);

const tables = fc
  .record({
    seed: fc.nat(1e6),
    n: fc.integer({ min: 6, max: 14 }),
    slope: fc.integer({ min: -4, max: 4 }),
  })
  .map(({ seed, n, slope }) => {
    const random = seeded(seed);
    const rows = Array.from({ length: n }, (_, i) => {
      const x = 1 + 2 * i + Math.floor(2 * random());
      const y = Number((150 + slope * x + 12 * random()).toFixed(1));
      return { x, y, w: 1 + Math.floor(9 * random()) };
    });
    return {
      rows,
      data: ["dose,w,effect", ...rows.map(({ x, w, y }) => `${x},${w},${y}`)].join("\n"),
    };
  });
const formula = "effect ~ dose";

function lineThrough(rows, weightOf = () => 1) {
  const total = (term) => sum(rows.map((row) => weightOf(row) * term(row)));
  const size = total(() => 1);
  const [meanX, meanY] = [total(({ x }) => x) / size, total(({ y }) => y) / size];
  const sxx = total(({ x }) => (x - meanX) ** 2);
  const slope = total(({ x, y }) => (x - meanX) * (y - meanY)) / sxx;
  const at = (x) => meanY + slope * (x - meanX);
  const sigma = Math.sqrt(total(({ x, y }) => (y - at(x)) ** 2) / (rows.length - 2));
  const newError = (x, weight) => sigma * Math.sqrt(1 / weight + 1 / size + (x - meanX) ** 2 / sxx);
  return { meanX, meanY, sxx, slope, sigma, at, newError, slopeError: sigma / Math.sqrt(sxx) };
}

const keyOf = async (data, name, options = {}) =>
  (await exercises({ data, formula, ...options, ask: [name] }))[0].questions[0].answer;

const weightings = [
  [undefined, () => 1],
  ["1/dose", ({ x }) => 1 / x],
  ["1/dose^2", ({ x }) => 1 / x ** 2],
  ["w", ({ w }) => w],
  ["100*w/dose", ({ w, x }) => (100 * w) / x],
];

test(
  "a prediction has one error, with a name or without, and as an exercise's key",
  { timeout: 60_000 },
  () =>
    fc.assert(
      fc.asyncProperty(
        tables,
        fc.constantFrom(...weightings),
        fc.integer({ min: 2, max: 30 }),
        async ({ rows, data }, [weights, weightOf], x) => {
          const weight = weightOf({ x, w: 3 });
          const line = lineThrough(rows, weightOf);
          const wanted = line.newError(x, weight);
          const needsColumn = weights?.includes("w");
          const routes = [
            { predict: `dose = ${x}, w = 3` },
            { predict: `w,dose\n3,${x}` },
            ...[`${x}`, `dose = ${x}`, `x = ${x}`, `dose\n${x}`].map((predict) => ({
              predict,
              ...(needsColumn && { newWeight: weight }),
            })),
          ];
          for (const route of routes) {
            const { predictions } = await regress(data, { formula, weights, ...route });
            expectClose(
              predictions[0],
              { fit: line.at(x), newStdError: wanted },
              1e-10,
              route.predict,
            );
          }
          const place = needsColumn ? `dose=${x}, w=3` : x;
          expectClose(await keyOf(data, `newStdError(${place})`, { weights }), wanted, 1e-10);
          const { check, predictions } = await regress(data, {
            formula,
            weights,
            ...routes[0],
            check: `newStdError=${wanted.toPrecision(6)}`,
          });
          expect(check.correct).toBe(true);
          if (weights) return;
          const { meanX, meanY, sxx, slope, sigma } = line;
          const given = await solve(
            `n=${rows.length}, meanX=${meanX}, meanY=${meanY}, sxx=${sxx}, b1=${slope}, sigma=${sigma}, x=${x}`,
          );
          expectClose(given.predictions[0].newUpper, predictions[0].newUpper, 1e-9);
        },
      ),
      runs,
    ),
);

// Each way to write a hypothesis about the slope `b` and the value `v`, by the alternative that it states.
const wordings = {
  greater: (b, v) => [
    `${b} > ${v}`,
    `H0: ${b} <= ${v}`,
    `H₀: ${b} ≤ ${v}`,
    `H1: ${b} > ${v}`,
    `H0: ${b} = ${v}, Ha: ${b} > ${v}`,
    `H0: ${b} ≤ ${v} vs H1: ${b} > ${v}`,
    `H0: ${b} = ${v}\nH1: ${b} > ${v}`,
    `${v} < ${b}`,
  ],
  less: (b, v) => [
    `${b} < ${v}`,
    `H0: ${b} >= ${v}`,
    `H0: ${b} = ${v}; H1: ${b} < ${v}`,
    `H1: ${v} > ${b}`,
  ],
  twoSided: (b, v) => [
    `${b} = ${v}`,
    `H0: ${b} = ${v}`,
    `H1: ${b} != ${v}`,
    `Ho: ${b} = ${v} (no change) HA: ${b} ≠ ${v}`,
  ],
};
const values = [
  ["1.5", 1.5],
  ["1 1/2", 1.5],
  ["3/2", 1.5],
  ["1½", 1.5],
  ["-2", -2],
  ["−2 1/4", -2.25],
  ["0", 0],
  ["1 000", 1000],
];

test("a hypothesis has one p-value, with data and from given values", { timeout: 120_000 }, () =>
  fc.assert(
    fc.asyncProperty(
      tables,
      fc.constantFrom("b1", "β₁", "beta1", "slope", "dose"),
      fc.constantFrom(...values),
      fc.constantFrom(...Object.keys(wordings)),
      async ({ rows, data }, name, [typed, value], side) => {
        const { slope, slopeError } = lineThrough(rows);
        const t = (slope - value) / slopeError;
        const given = `term[1]=dose\nb1=${slope}, se1=${slopeError}, n=${rows.length}, dfModel=1`;
        const twoSided = (await regress(data, { formula, hypothesis: `dose = ${value}` }))
          .hypothesis;
        expectClose(twoSided.restrictions[0].t, t, 1e-9);
        const isOnItsSide = t > 0 === (side === "greater");
        const p =
          side === "twoSided" ? twoSided.p : isOnItsSide ? twoSided.p / 2 : 1 - twoSided.p / 2;
        const alternative = side === "twoSided" ? "two-sided" : side;
        const questions = [
          ...wordings[side](name, typed).map((hypothesis) => ({ hypothesis })),
          { hypothesis: `${name} = ${typed}`, alternative },
        ];
        for (const asked of questions) {
          const where = JSON.stringify(asked);
          const fitted = (await regress(data, { formula, ...asked })).hypothesis;
          // "1 < b1" is stated as −b1 < −1, which has the same p-value.
          expectClose(fitted.p, p, 1e-8, where);
          expectClose((await solve(given, asked)).hypothesis.p, p, 1e-7, where);
          if (!asked.hypothesis.startsWith("H")) continue;
          // Among the given values it may stand first, with more of them on its line.
          const among = await solve(
            `${asked.hypothesis}, n=${rows.length}, dfModel=1\n${given.split(", n=")[0]}`,
          );
          expectClose(among.hypothesis.p, p, 1e-7, where);
        }
        expectClose(await keyOf(data, "hypothesisP", questions[0]), p, 1e-8);
      },
    ),
    runs,
  ),
);

test("an SD is the description's, whatever the weights and their scale", { timeout: 60_000 }, () =>
  fc.assert(
    fc.asyncProperty(tables, fc.constantFrom(...weightings), async ({ rows, data }, [weights]) => {
      const { description } = await regress(data, { formula, weights, describe: true });
      for (const [name, column, key] of [
        ["sdX", "dose", "x"],
        ["sdY", "effect", "y"],
      ]) {
        const mean = sum(rows.map((row) => row[key])) / rows.length;
        const sd = Math.sqrt(sum(rows.map((row) => (row[key] - mean) ** 2)) / (rows.length - 1));
        expectClose(await keyOf(data, name, { weights }), sd, 1e-11);
        expectClose(description.columns.find((each) => each.name === column).sd, sd, 1e-11);
      }
    }),
    runs,
  ),
);

test(
  "lags and Durbin-Watson follow the years, in whatever order the rows stand",
  { timeout: 60_000 },
  () =>
    fc.assert(
      fc.asyncProperty(tables, fc.nat(1e6), fc.boolean(), async ({ rows }, seed, isNewestFirst) => {
        const random = seeded(seed);
        const dated = rows.map((row, i) => ({
          ...row,
          year: 2001 + i,
          place: isNewestFirst ? -i : random(),
        }));
        const lines = dated
          .toSorted((a, b) => a.place - b.place)
          .map(({ year, x, y }) => `${year},${x},${y}`);
        const data = ["year,dose,effect", ...lines].join("\n");
        const { at } = lineThrough(rows);
        const e = rows.map(({ x, y }) => y - at(x));
        const statistic =
          sum(e.slice(1).map((each, i) => (each - e[i]) ** 2)) / sum(e.map((each) => each ** 2));
        for (const route of [{}, { order: "year" }, { time: "year" }]) {
          const { tests } = await regress(data, { formula, diagnostics: true, ...route });
          expectClose(tests.durbinWatson.statistic, statistic, 1e-9);
        }
        expectClose(await keyOf(data, "durbinWatson"), statistic, 1e-9);

        const { slope } = lineThrough(rows.slice(1).map(({ y }, i) => ({ x: rows[i].y, y })));
        const lagged = { formula: "effect ~ lag(effect)" };
        expect((await regress(data, lagged)).coefficients[1].estimate).toBeCloseTo(slope, 9);
        expect(await keyOf(data, "slope", lagged)).toBeCloseTo(slope, 9);
      }),
      runs,
    ),
);
