import { OptionError, regress, summarize } from "sumsq";
import { expect, test } from "vitest";
import { fieldsOf, lessonOf } from "../../lib/lesson/fields.js";
import { libraryCore } from "../../wasm/library.js";
import { Workspace } from "../../wasm/workspace.js";
import { seeded } from "../random.mjs";
import { work } from "./student.mjs";

const random = seeded(18);
const noise = () => random() + random() + random() - 1.5;
const csv = (head, rows) => [head, ...rows.map((cells) => cells.join())].join("\n");
const rows = Array.from({ length: 24 }, (_, i) => [
  i + 1,
  "abc"[i % 3],
  1 + (i % 4),
  (20 + 0.4 * i + 3 * (i % 3) + 6 * noise()).toFixed(1),
]);
const table = csv("x,g,w,y", rows);
const line = { x: rows.map(([x]) => x), y: rows.map((row) => Number(row[3])) };

const simulated = async (data, options) => (await regress(data, options)).simulation;
/** Within four standard errors of simulation. */
const expectNear = (got, wanted, error) => expect(Math.abs(got - wanted)).toBeLessThan(4 * error);

function* orders(items) {
  if (items.length === 0) yield [];
  for (const [i, item] of items.entries())
    for (const rest of orders(items.toSpliced(i, 1))) yield [item, ...rest];
}

test("every permutation is counted as whole numbers count it, ties included", async () => {
  const [x, y] = [
    [1, 2, 2, 3, 5, 8],
    [4, 4, 7, 1, 9, 7],
  ];
  // n Σxy − Σx Σy
  const tilt = (order) => 6 * order.reduce((sum, value, i) => sum + value * x[i], 0) - 21 * 32;
  const all = [...orders(y)].map(tilt);
  const share = (holds) => all.filter(holds).length / 720;
  const data = csv(
    "x,y",
    x.map((each, i) => [each / 10, y[i] / 10 + 1000]),
  );
  expect(await simulated(data, { simulate: "shuffle" })).toMatchObject({
    exact: true,
    replicates: 720,
    p: share((each) => Math.abs(each) >= tilt(y)),
    pDoubled: 2 * share((each) => each >= tilt(y)),
    coefficients: [{}, { mean: 0 }],
  });
  expect(await simulated(data, { simulate: "shuffle", replicates: 719 })).toMatchObject({
    exact: false,
    replicates: 719,
  });
});

test("a shuffle of groups counts by F", async () => {
  // Of the 720 orders, the 3! × 2³ that keep the pairs together part the groups as well.
  const data = "g,y\na,1\na,2\nb,11\nb,12\nc,21\nc,22";
  expect(await simulated(data, { formula: "y ~ g", simulate: "shuffle" })).toMatchObject({
    p: 48 / 720,
    pDoubled: null,
  });
});

test("under the null, a shuffle's p is uniform", async () => {
  const ps = [];
  for (let seed = 0; seed < 200; seed++) {
    const data = csv(
      "x,y",
      Array.from({ length: 12 }, (_, i) => [i, Math.exp(2 * noise()).toFixed(3)]),
    );
    ps.push((await simulated(data, { simulate: "shuffle", replicates: 200, seed })).p);
  }
  // Kolmogorov's distance, at the 0.1% level.
  const distance = Math.max(
    ...ps.sort((a, b) => a - b).map((p, i) => Math.abs(p - (i + 0.5) / 200)),
  );
  expect(distance).toBeLessThan(1.95 / Math.sqrt(200));
});

const replicates = 40_000;

test("the residual bootstrap's variance is SSE / n over Sxx", async () => {
  const { slope, ssResidual, sxx } = work(line);
  const error = Math.sqrt(ssResidual / 24 / sxx);
  const { mean, stdError } = (
    await simulated(table, { formula: "y ~ x", simulate: "residuals", replicates })
  ).coefficients[1];
  expectNear(mean, slope, error / Math.sqrt(replicates));
  expectNear(stdError, error, error / Math.sqrt(2 * replicates));
});

test.for([
  { formula: "y ~ x" },
  { formula: "log(y) ~ poly(x, 2) + g", weights: "w" },
  { formula: "y ~ 0 + x", frequencies: "w", level: 0.8 },
])("a population's intervals cover as they claim: %j", async (model) => {
  const { coefficients, simulation } = await regress(table, {
    ...model,
    simulate: "population",
    replicates,
  });
  const { level = 0.95 } = model;
  for (const [j, { estimate, stdError }] of coefficients.entries()) {
    expectNear(
      simulation.coefficients[j].coverage,
      level,
      Math.sqrt((level * (1 - level)) / replicates),
    );
    expectNear(simulation.coefficients[j].mean, estimate, stdError / Math.sqrt(replicates));
    expectNear(simulation.coefficients[j].stdError, stdError, stdError / Math.sqrt(2 * replicates));
  }
});

test("a population has the line, σ, n and spread that are set, whatever its errors' shape", async () => {
  const set = {
    formula: "y ~ x",
    simulate: "population",
    replicates,
    truth: [5, -2],
    sigma: 3,
    sampleSize: 10,
    spread: 2,
  };
  for (const errors of ["normal", "skewed"]) {
    const { mean, stdError } = (await simulated(table, { ...set, errors })).coefficients[1];
    // σ / (SD of x × √(n − 1))
    expectNear(mean, -2, 0.5 / Math.sqrt(replicates));
    expectNear(stdError, 0.5, 0.5 / Math.sqrt(replicates));
  }
  expect(
    (await simulated(table, { ...set, errors: "fanning" })).coefficients[1].coverage,
  ).toBeLessThan(0.93);
});

test("a resample that cannot be fitted is counted", async () => {
  // A sample of 8 lacks the one b with chance (7/8)⁸.
  const data = csv(
    "g,y",
    Array.from({ length: 8 }, (_, i) => [i ? "a" : "b", i * i]),
  );
  const lacking = (7 / 8) ** 8;
  const { discarded } = await simulated(data, {
    formula: "y ~ g",
    simulate: "bootstrap",
    replicates,
  });
  expectNear(discarded / replicates, lacking, Math.sqrt(lacking / replicates));
  // Without the far row, a sample is still a line.
  const far = csv(
    "x,y",
    Array.from({ length: 12 }, (_, i) => [i ? i : 1e9, (i * i) % 7]),
  );
  expect((await simulated(far, { simulate: "bootstrap" })).discarded).toBe(0);
});

test("a count of none is a bound, and never 0", async () => {
  const steep = csv(
    "x,y",
    rows.map(([x]) => [x, 3 * x + (x % 2)]),
  );
  expect(await summarize(steep, { simulate: "shuffle" })).toMatch(
    /In 0 of 1,000 shuffles.*p < 0\.001\./,
  );
});

test.for([
  [{ simulate: "shuffle", weights: "w" }, "precisions"],
  [{ simulate: "shuffle", formula: "y ~ 0 + x" }, "noIntercept"],
  [{ simulate: "shuffle", formula: "y ~ 1" }, "noPredictor"],
  [{ simulate: "shuffle", formula: "y ~ x + g", statistic: "estimate[x]" }, "statistic"],
  [{ simulate: "bootstrap", formula: "y ~ lag(x)" }, "lagged"],
  [{ simulate: "residuals", formula: "I(2 * x) ~ x" }, "noScatter"],
  [{ simulate: "population", truth: [1] }, "truth"],
  [{ simulate: "population", formula: "y ~ g", sampleSize: 9 }, "ownDesign"],
])("%j is refused as %s", async ([options, fault]) => {
  await expect(regress(table, { formula: "y ~ x", ...options })).rejects.toMatchObject({
    issue: { fault },
  });
});

test("a population is not described for another method", async () => {
  await expect(regress(table, { simulate: "shuffle", sigma: 2 })).rejects.toThrow(OptionError);
});

async function withFit(data, request, use) {
  const workspace = new Workspace(await libraryCore());
  workspace.ask("read", { data: new TextEncoder().encode(data) });
  workspace.ask("fit", request);
  try {
    return await use((name, asked) => workspace.ask(name, asked));
  } finally {
    workspace.close();
  }
}

const methods = ["shuffle", "bootstrap", "residuals", "population"];
const drawn = (method, count, statistic = null, population = {}) => ({
  drawing: { method, seed: 7, population },
  replicates: count,
  statistic,
  strict: true,
});

test.for(methods)("%s gives the same draws however they are batched", async (method) => {
  const after = (counts) =>
    withFit(table, { formula: "y ~ x" }, (ask) =>
      counts.map((count) => ask("simulate", drawn(method, count))).at(-1),
    );
  expect(await after([1, 2, 102, 40, 300])).toEqual(await after([300]));
});

// Powers of x near 1000 are far too collinear for normal equations in doubles.
const collinear = csv(
  "x,y",
  rows.map(([x, , , y]) => [1000 + x / 8, y]),
);

test.for([
  ...methods.map((method) => [
    method,
    table,
    { formula: "y ~ x", weights: { by: "w", frequencies: true } },
    "r",
  ]),
  [
    "bootstrap",
    table,
    { formula: "log(y) ~ x + g", weights: { by: "w", frequencies: false } },
    "f",
  ],
  [
    "residuals",
    table,
    { formula: "log(y) ~ x + g", weights: { by: "w", frequencies: false } },
    "rSquared",
  ],
  ["shuffle", table, { formula: "y ~ . - w" }, "f"],
  ["bootstrap", collinear, { formula: "y ~ x + I(x^2) + I(x^3)" }, "estimate[3]"],
  ["population", table, { formula: "y ~ log(x)" }, "estimate[1]", { size: 9, spread: 4 }],
])(
  "a sample, fitted exactly, has its dot's value: %s",
  async ([method, data, model, statistic, population]) => {
    const request = { simulation: drawn(method, 5, statistic, population), replicate: 3 };
    const [{ value }, { text, reading, model: own }] = await withFit(data, model, (ask) => [
      ask("sample", request),
      ask("sampleAsData", request),
    ]);
    const { summary, coefficients } = await regress(text, {
      formula: own.formula,
      weights: own.weights?.by,
      decimal: reading.decimalMark,
    });
    // A new response is written to five digits of its errors.
    const digits = method === "shuffle" || method === "bootstrap" ? 9 : 3;
    expect((summary[statistic] ?? coefficients.at(-1).estimate) / value).toBeCloseTo(1, digits);
  },
);

// Lessons store a seed, so none of what follows may change.

test("a seed's draws never change", async () => {
  const data = "x,y\n1,68\n2,77\n2,73\n3,82\n4,88\n5,90\n6,91\n7,99";
  const slopes = await withFit(data, {}, (ask) =>
    [
      ...methods.map((method) => drawn(method, 9)),
      drawn("population", 9, null, { errors: "skewed" }),
      drawn("population", 9, null, { errors: "fanning", size: 5 }),
    ].map((simulation) => ask("sample", { simulation, replicate: 8 }).value.toFixed(8)),
  );
  expect(slopes.join(" ")).toMatchInlineSnapshot(
    `"-0.44444444 6.16666667 4.63492063 4.54600057 5.01381805 5.15565678"`,
  );
});

test("a simulation's fields never change", () => {
  const fields = {
    lang: "en",
    simulate: "population",
    replicates: "50",
    seed: "7",
    statistic: "r",
    tails: "doubled",
    truth: "5,-2",
    sigma: "3",
    errors: "skewed",
    "sample-size": "10",
    spread: "2",
  };
  const lesson = lessonOf(fields, "en");
  expect(lesson.practice).toBeNull();
  expect(lesson.inputs.simulation).toEqual({
    method: "population",
    replicates: 50,
    seed: 7,
    statistic: "r",
    tails: "doubled",
    truth: [5, -2],
    sigma: 3,
    errors: "skewed",
    size: 10,
    spread: 2,
  });
  expect(fieldsOf(lesson)).toEqual(fields);
});
