import { exercises, OptionError } from "sumsq";
import { expect, test } from "vitest";
import { variantOf } from "../../lib/exercise/student.js";
import { fieldsOf, lessonOf } from "../../lib/lesson/fields.js";
import { seeded } from "../random.mjs";
import { exactFit, rational } from "./exact.js";
import { work } from "./student.mjs";

const table = (head, count, row) =>
  [head, ...Array.from({ length: count }, (_, i) => row(i))].join("\n");
const random = seeded(17);
const noise = (size) => size * (random() + random() + random() - 1.5);
const scores = table(
  "name,hours,score",
  12,
  (i) => `s${i},${i + 1},${Math.min(100, Math.round(62 + 3.2 * i + noise(9)))}`,
);
const prices = table(
  "age,price",
  40,
  (i) => `${(1 + i / 4).toFixed(2)},${(31 - 0.55 * i + noise(6)).toFixed(1)}`,
);
const years = table(
  "year,sales",
  10,
  (i) => `${2011 + i},${(140 + 7.3 * i + noise(12)).toFixed(1)}`,
);

const rowsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(","));
const lineOf = ({ data }, at) => ({
  x: rowsOf(data).map(([x]) => Number(x)),
  y: rowsOf(data).map(([, y]) => Number(y)),
  at,
});

const names =
  "meanX meanY sxx sxy slope intercept ssTotal ssModel ssResidual r rSquared dfResidual sigma stdError t p f lower upper".split(
    " ",
  );
const studentsName = (name) => (name === "p" ? "p1" : name.split("(")[0]);
const askAt = (at) => [...names, `prediction(${at})`, `newUpper(${at})`];

const keep = (digits) => (value) => Number(value.toPrecision(digits));
const steps =
  "meanX meanY sxx sxy ssTotal slope intercept r msResidual sigma stdError t critical prediction".split(
    " ",
  );
const slips = [
  { dfResidual: (df) => df + 1 },
  { exchange: true },
  { slope: (b) => -b },
  { rSquared: (_, v) => v.r },
  { critical: () => 1.96 },
  { otherInterval: true },
  { meanX: (mean, { n }) => (mean * n) / (n - 1) },
];

test.for([
  ["fresh errors", { data: scores, vary: "errors", count: 80 }, 7.5],
  ["samples", { data: prices, vary: "rows", size: 9, count: 80 }, 4],
  ["years", { data: years, vary: "errors", count: 40 }, 2021],
])(
  "every key is right, and its tolerance fair: %s",
  { timeout: 120_000 },
  async ([, options, at]) => {
    const variants = await exercises({ ...options, ask: [...askAt(at), "decision"] });
    expect(new Set(variants.map(({ data }) => data)).size).toBe(options.count);
    const original = work(lineOf({ data: options.data.replace(/^(name|s\d+),/gm, "") }, at));
    const places = new Set();
    let [planted, accepted] = [0, 0];
    for (const variant of variants) {
      const line = lineOf(variant, at);
      const truth = work(line);
      expect(Math.sign(truth.slope)).toBe(Math.sign(original.slope));
      expect(truth.p1).toBeLessThan(0.04);
      const { choices, answer: place } = variant.questions.at(-1);
      expect(choices[place - 1]).toMatch(/^Reject H₀, because the p-value is below/);
      places.add(place);

      // Years need more digits, and the statement asks for them.
      const digits = at > 2000 ? 7 : 5;
      const careful = work(line, Object.fromEntries(steps.map((name) => [name, keep(digits)])));
      const wrong = slips.map((slip) => work(line, slip));
      for (const { name, answer, tolerance, slips: listed } of variant.questions.slice(0, -1)) {
        const key = studentsName(name);
        const label = `${name} of variant ${variant.variant}`;
        expect(Math.abs(answer - truth[key]), label).toBeLessThan(1e-9 * Math.abs(answer) + 1e-13);
        expect(Math.abs(keep(at > 2000 ? 5 : 4)(careful[key]) - answer), label).toBeLessThanOrEqual(
          tolerance,
        );
        for (const { value, within } of listed)
          expect(Math.abs(value - answer) - within, label).toBeGreaterThan(tolerance);
        // A slip that is nearer than this is lost in the rounding of an answer.
        const far = wrong
          .map((each) => Math.abs(each[key] - answer))
          .filter((gap) => gap > 0.03 * Math.abs(answer) && gap > 1e-3);
        planted += far.length;
        accepted += far.filter((gap) => gap <= tolerance).length;
      }
    }
    expect(places.size).toBe(4);
    expect(accepted / planted).toBeLessThan(0.002);
  },
);

test("a student who rounds the coefficients to two decimals is accepted", async () => {
  const toTwo = (value) => Number(value.toFixed(2));
  for (const variant of await exercises({
    data: scores,
    vary: "errors",
    count: 20,
    ask: ["slope", "intercept", "prediction(9)"],
  })) {
    const rounded = work(lineOf(variant, 9), { slope: toTwo, intercept: toTwo });
    for (const { name, answer, tolerance } of variant.questions)
      expect(Math.abs(rounded[studentsName(name)] - answer), name).toBeLessThanOrEqual(tolerance);
  }
});

test("fresh errors keep x, the decimals and the range, and no other column is given out", async () => {
  for (const { data } of await exercises({ data: scores, vary: "errors", count: 40, ask: ["n"] })) {
    expect(data).toMatch(/^hours,score\n(\d+,(100|\d\d)\n){12}$/);
    expect(rowsOf(data).map(([x]) => Number(x))).toEqual(
      Array.from({ length: 12 }, (_, i) => i + 1),
    );
  }
  const growth = table(
    "t,count",
    9,
    (i) => `${i},${(0.5 * Math.exp(0.6 * i + noise(0.8))).toFixed(2)}`,
  );
  for (const { data } of await exercises({
    data: growth,
    formula: "log(count) ~ t",
    vary: "errors",
    count: 10,
    ask: ["n"],
  }))
    expect(data).toMatch(/^t,count\n(\d,(?!0\.00)\d+\.\d\d\n){9}$/);
});

test("a sample has the table's own rows, with the one whose residual is asked", async () => {
  for (const variant of await exercises({
    data: prices,
    vary: "rows",
    size: 6,
    count: 10,
    ask: ["residual(3.5)"],
  })) {
    expect(prices.split("\n")).toEqual(expect.arrayContaining(variant.data.trim().split("\n")));
    const line = lineOf(variant, 3.5);
    expect(line.x).toHaveLength(6);
    expect(variant.questions[0].answer).toBeCloseTo(
      line.y[line.x.indexOf(3.5)] - work(line).prediction,
      10,
    );
  }
});

test("several predictors, a category and a dot", async () => {
  const data = table(
    "note;size;area;price",
    14,
    (i) =>
      `n${i};${40 + 5 * i},5;${i % 3 ? "north" : "south"};${Math.round(90 + 11 * i + (i % 3 ? 0 : 40) + noise(15))}`,
  );
  const ask = [
    "estimate[size]",
    "stdError[areasouth]",
    "prediction(size=70, area=south)",
    "ssResidual",
  ];
  for (const variant of await exercises({
    data,
    formula: "price ~ . - note",
    vary: "errors",
    count: 5,
    ask,
  })) {
    const column = (j, read = (text) => text) =>
      rowsOf(variant.data).map((cells) => rational(read(cells[j])));
    const fit = exactFit(
      [column(0), column(1, (area) => String(Number(area === "south")))],
      column(2),
      true,
    );
    const [b0, b1, b2] = fit.estimates;
    const wanted = [b1, Math.sqrt(fit.variances[2]), b0 + 70 * b1 + b2, fit.ssResidual];
    expect(variant.questions.map(({ answer }) => answer)).toEqual(
      wanted.map((value) => expect.closeTo(value, 9)),
    );
  }
});

test("given values are asked what follows, and a printout its blanks", async () => {
  const keys = async (options) =>
    Object.fromEntries(
      (await exercises(options))[0].questions.map(({ name, answer }) => [name, answer]),
    );
  expect(
    await keys({ given: "slope=2.5, intercept=10", ask: ["prediction(4)", "residual(4, 23)"] }),
  ).toEqual({ "prediction(4)": 20, "residual(4, 23)": 3 });
  expect(
    await keys({ given: "Source df SS MS F\nRegression 2 ? 45 ?\nError ? 110 ?\nTotal 24 ?" }),
  ).toEqual({ ssTotal: 200, ssModel: 90, dfResidual: 22, msResidual: 5, f: 9 });
  const inference = await keys({ given: "b2=2, se2=0.5, n=20, k=3" });
  expect(inference).toMatchObject({ "t[2]": 4, "upper[2]": expect.closeTo(3.05995, 5) });
});

test("a printout's blanks come in the order of working, and its terms go by name", async () => {
  const [table] = await exercises({
    given: "Source df SS MS\nRegression 3 ? 450\nError 20 620 31\nTotal 23 ?",
  });
  expect(table.questions.map(({ name }) => name)).toEqual(["ssModel", "ssTotal"]);
  const given =
    "Estimate Std. Error t value Pr(>|t|)\n(Intercept) 30.0 2.0 15.0 0.000\nwt -4.000 0.500 ? ?";
  expect((await exercises({ given, ask: ["t[wt]"] }))[0].questions[0].answer).toBe(-8);
});

test.for([
  [{ ask: ["prediction"] }, "needsPlace"],
  [{ ask: ["prediction(many)"] }, "needsPlace"],
  [{ ask: ["residual(99)"] }, "noSuchRow"],
  [{ ask: ["fitted[99]"] }, "noValue"],
  [{ formula: "score ~ hours + I(hours^2)", ask: ["t"] }, "needsIndex"],
  [{ formula: "score ~ hours + I(hours^2)", ask: ["slopeMeaning[hours]"] }, "noPlainMeaning"],
  [{ vary: "rows", size: 12 }, "sampleSize"],
  [{ vary: "rows", formula: "score ~ lag(hours)" }, "lagged"],
  [{ vary: "errors", formula: "I(score / hours) ~ hours" }, "response"],
  [{ vary: "errors", data: "x,y\n1,2\n2,4\n3,6\n4,8" }, "noScatter"],
  [{ vary: "errors", data: undefined, given: "r=0.5, n=9" }, "noTable"],
  [{ data: table("x,y", 1001, (i) => `${i},${i % 7}`) }, "tooManyShown"],
  [
    {
      vary: "rows",
      size: 4,
      level: 0.999999,
      data: table("x,y", 3000, (i) => `${i},${i + ((i * i) % 9001)}`),
    },
    "noVariants",
  ],
])("%j is refused as %s", async ([options, fault]) => {
  await expect(exercises({ data: scores, ...options })).rejects.toMatchObject({ issue: { fault } });
});

test.for([{ ask: ["all"] }, { size: 5 }, { pattern: "weak" }, { given: "n=3" }])(
  "%j is a wrong option",
  async (options) => {
    await expect(exercises({ data: scores, ...options })).rejects.toThrow(OptionError);
  },
);

// What follows is stored by users. A change to any of it gives their students other numbers.

test("a variant's data and its order of choices never change", async () => {
  const data = "x,y\n1,6.8\n2,7.7\n2,7.3\n3,8.2\n4,8.8\n5,9.0\n6,9.1\n7,9.9";
  const pinned = async (options) => {
    const [{ data: csv, questions }] = await exercises({
      data,
      seed: 7,
      ask: ["decision", "slopeMeaning"],
      ...options,
    });
    return [rowsOf(csv).join(" "), ...questions.map(({ answer }) => answer)];
  };
  expect(await pinned({ vary: "errors" })).toMatchInlineSnapshot(`
    [
      "1,7.2 2,7.3 2,7.7 3,7.9 4,8.3 5,9.2 6,9.0 7,9.9",
      2,
      3,
    ]
  `);
  expect(
    await pinned({ vary: "errors", formula: "log(y) ~ x", weights: "x", seed: 999_999_999 }),
  ).toMatchInlineSnapshot(`
    [
      "1,7.2 2,7.9 2,7.9 3,7.7 4,8.9 5,8.8 6,9.2 7,9.7",
      2,
      3,
    ]
  `);
  expect(await pinned({ vary: "rows" })).toMatchInlineSnapshot(`
    [
      "2,7.3 3,8.2 4,8.8 5,9.0 6,9.1 7,9.9",
      2,
      3,
    ]
  `);
  expect(
    await pinned({ vary: "rows", size: 4, ask: ["residual(3)", "decision"] }).then(
      ([rows]) => rows,
    ),
  ).toMatchInlineSnapshot(`"2,7.7 2,7.3 3,8.2 4,8.8"`);
});

test("a name's variant never changes", () => {
  // FNV-1a gives 0xbf9cf968 for foobar.
  expect(["foobar", " FooBar ", "ｆｏｏｂａｒ"].map(variantOf)).toEqual(
    Array(3).fill(0xbf9cf968 % 1e9),
  );
  expect([variantOf("0042"), variantOf("Ann  Lee")]).toEqual([42, variantOf("ann lee")]);
});

test("an exercise's fields never change", () => {
  const fields = {
    data: "x,y\n1,2",
    lang: "en",
    practice: "3",
    vary: "rows",
    size: "8",
    ask: "t[a,b],prediction(a=1, b=2),decision",
    title: "T",
    text: "a\n\nb",
    units: "x=m/s\ny (net)=kg",
    wording: "prediction(a=1, b=2)=Is y = 3?",
    hints: "no",
    attempts: "0",
    solution: "each",
    personal: "yes",
  };
  const lesson = lessonOf(fields, "ru");
  expect(lesson).toMatchObject({ panels: ["practice"], editable: false });
  expect(lesson.practice).toEqual({
    seed: 3,
    vary: "rows",
    size: 8,
    pattern: null,
    ask: ["t[a,b]", "prediction(a=1, b=2)", "decision"],
    title: "T",
    text: "a\n\nb",
    units: [
      ["x", "m/s"],
      ["y (net)", "kg"],
    ],
    wording: [["prediction(a=1, b=2)", "Is y = 3?"]],
    hints: false,
    attempts: 0,
    solution: "each",
    personal: true,
  });
  expect(fieldsOf(lesson)).toEqual(fields);
});
