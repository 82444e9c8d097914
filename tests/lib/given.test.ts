import fc from "fast-check";
import { explainGiven, regress, solve } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";
import { seeded } from "../random.mjs";

// R 4.2, on hours-score.
const printed = `
Call:
lm(formula = score ~ hours, data = d)

Residuals:
      1       2       3       4       5       6 
-3.6923  0.2308  4.2308  0.1538  1.0769 -2.0000 

Coefficients:
            Estimate Std. Error t value Pr(>|t|)    
(Intercept)  66.6154     2.8886  23.062 2.09e-05 ***
hours         5.0769     0.9212   5.511  0.00529 ** 
---
Signif. codes:  0 ‘***’ 0.001 ‘**’ 0.01 ‘*’ 0.05 ‘.’ 0.1 ‘ ’ 1

Residual standard error: 3.032 on 4 degrees of freedom
Multiple R-squared:  0.8836,	Adjusted R-squared:  0.8546 
F-statistic: 30.38 on 1 and 4 DF,  p-value: 0.005288
`;

const notices = async (given) =>
  (await solve(given)).notices.map(({ message }) => message).join("\n");

test("two sums give the third and R², and no more", async () => {
  const { summary, coefficients, unlocks } = await solve("ssModel=137.5, ssTotal=156");
  expect(summary).toMatchObject({
    ssResidual: 18.5,
    rSquared: 275 / 312,
    r: null,
    n: null,
    f: null,
  });
  expect(coefficients).toEqual([]);
  expect(unlocks).toEqual([{ names: ["n", "dfModel"], gives: ["sigma", "adjRSquared", "f", "p"] }]);
});

test("R² gives r only together with a sign", async () => {
  expect((await solve("rSquared=0.64, dfModel=1")).summary.r).toBeNull();
  expect(await notices("rSquared=0.64, dfModel=1")).toMatch(/does not give the sign of r/);
  for (const sign of ["slope=-2", "sxy=-3", "t1=-4, dfModel=1"])
    expect((await solve(`rSquared=0.64, ${sign}`)).summary.r).toBe(-0.8);
});

test("one coefficient does not make the model a line", async () => {
  expect((await solve("b1=5, se1=2, n=10")).summary.dfResidual).toBeNull();
  expect((await solve("slope=5, se1=2, n=10")).summary.dfResidual).toBe(8);
});

test.each([
  ["plain", printed],
  ["knitted", printed.replace(/^/gm, "## ").replaceAll("\n", "\r\n")],
  [
    "with blanks",
    printed.replace("0.9212", "?").replace("23.062", "____").replace("0.8836", "XXXX"),
  ],
])("R's summary, %s, leads on to a prediction", async (_, text) => {
  const report = await solve(`${text}\nx1=3.5, meanX=2.8333`);
  const wanted = {
    summary: { n: 6, ssTotal: 316, rSquared: 0.88364 },
    coefficients: [
      { term: "(Intercept)", t: 23.062 },
      { term: "hours", stdError: 0.92115 },
    ],
    predictions: [{ fit: 84.38462, newLower: 75.13381, newUpper: 93.63542 }],
  };
  expectClose(report, wanted, 1e-3);
});

test("a row of R's table with an unmarked blank is refused", () =>
  expect(solve(printed.replace("0.9212", ""))).rejects.toThrow(/Type a question mark/));

test.each([
  ["ssModel=200, ssResidual=50, ssTotal=156, n=9", /SSR = 200 and SSE = 50 .* SST = 250.*156/],
  ["ssModel=200, ssTotal=156", /SSE = −44, which is impossible/],
  ["ssModel=137.5, ssResidual=18.3, ssTotal=156.0", /155\.8/],
  ["n=24, dfModel=3, dfResidual=21", /residual degrees of freedom = 20/],
  ["r=-0.5, slope=2", /r = -0.5 and b₁ = 2/],
  ["sxx=2, sxy=10, syy=3", /impossible/],
  ["n=5, n=6", /n = 5 and n = 6/],
  ["r=1.2", /impossible/],
  ["level=0.05", /looks like α/],
  ["n=5.5", /whole number/],
  ["f=4,965", /decimal mark or a thousands/],
  ["SSQ=4", /“SSQ” was not recognized/],
  [printed.replace("5.511", "6.511").replace("30.38", "20.38"), /contradict/],
])("%s is refused", (given, message) => expect(solve(given)).rejects.toThrow(message));

test("values that differ only by rounding do not clash", async () => {
  expect((await solve("ssModel=137.5, ssResidual=18.3, ssTotal=156")).summary.ssResidual).toBe(
    18.3,
  );
  // No negative sum comes of it, either.
  expect((await solve("ssModel=156.2, ssTotal=156")).summary.ssResidual).toBeNull();
});

test("a critical value from a table sets the level, unless one is asked for", async () => {
  const given = "slope=2.5, se1=0.8, n=20, critical=2.878";
  expect((await solve(given)).level).toBe(0.99);
  await expect(solve(given, { level: 0.95 })).rejects.toThrow(/contradict/);
});

test("the number of predictors is asked for when a line would give the prediction", async () => {
  const { unlocks } = await solve("b0=12.3, b1=2.5, x1=4, p1=<0.001");
  expect(unlocks).toContainEqual({ names: ["dfModel"], gives: ["prediction"] });
});

test("a whole coefficient table counts the predictors, and a part of one does not", async () => {
  expect((await solve(printed.split("Signif")[0])).summary.dfModel).toBe(1);
  expect((await solve(printed.split("---")[0])).summary.dfModel).toBeNull();
});

test("a perfect fit has a residual sum of exactly 0, and no F", async () => {
  const { summary } = await solve("n=3, sumX=0.6, sumY=1.8, sumXX=0.14, sumXY=0.42, sumYY=1.26");
  expect(summary).toMatchObject({ ssResidual: 0, rSquared: 1, f: null });
});

test("decimal commas, full-width marks and fractions are read", async () => {
  for (const given of ["ssModel = 137,5; ssTotal = 156", "ssModel＝275/2，SST＝156"])
    expect((await solve(given)).summary.ssResidual).toBe(18.5);
});

test.each(["en", "ru", "zh"])("every step is worked in %s", async (lang) => {
  const text = await explainGiven(`${printed}\nx1=3.5, meanX=2.8333`, { lang });
  expect(text).toMatch(/= 84[.,]385/);
  expect(text).not.toMatch(/undefined|NaN|null/);
});

function figuresOf({ summary, moments, coefficients, predictions: [{ fit, ...limits } = {}] }) {
  const { meanLower, meanUpper, newLower, newUpper } = limits;
  const { reasons: _, log10P: __, dropped: ___, ...figures } = summary;
  const terms = coefficients.flatMap((row, j) =>
    ["estimate", "stdError", "t", "p", "lower", "upper"].map((key) => [`${key}[${j}]`, row[key]]),
  );
  const all = {
    ...figures,
    ...moments,
    ...Object.fromEntries(terms),
    prediction: fit,
    meanLower,
    meanUpper,
    newLower,
    newUpper,
  };
  return Object.entries(all).filter(([, value]) => typeof value === "number");
}

async function realFit(seed) {
  const random = seeded(seed);
  const predictors = seed % 3 === 0 ? 2 : 1;
  const draw = () => Number((20 * random() - 6).toFixed(2));
  const slope = draw() / 8;
  const rows = Array.from({ length: 5 + (seed % 17) }, () => [draw(), draw()]).map(([a, b]) => [
    a,
    b,
    Number((slope * a + draw()).toFixed(2)),
  ]);
  const report = await regress(`a,b,y\n${rows.join("\n")}`, {
    formula: predictors > 1 ? "y ~ a + b" : "y ~ a",
    predict: "a,b\n3,4",
  });
  const sum = (term) => rows.reduce((total, [x, , y]) => total + term(x, y), 0);
  const [n, sumX, sumY] = [rows.length, sum((x) => x), sum((_, y) => y)];
  const [meanX, meanY] = [sumX / n, sumY / n];
  const [sxx, syy] = [sum((x) => (x - meanX) ** 2), sum((_, y) => (y - meanY) ** 2)];
  const ofY = {
    sumY,
    meanY,
    syy,
    sdY: Math.sqrt(syy / (n - 1)),
    sumYY: sum((_, y) => y * y),
    "newX[1]": 3,
  };
  const ofX = {
    sumX,
    meanX,
    sxx,
    sdX: Math.sqrt(sxx / (n - 1)),
    sumXX: sum((x) => x * x),
    sumXY: sum((x, y) => x * y),
    sxy: sum((x, y) => (x - meanX) * (y - meanY)),
  };
  const figures = new Map(
    figuresOf({
      ...report,
      moments: predictors > 1 ? { ...ofY, "newX[2]": 4 } : { ...ofX, ...ofY },
    }),
  );
  // An r on its own is taken to be Pearson's.
  return { figures, hidden: predictors > 1 ? ["r"] : [] };
}

const subsets = fc.record({
  seed: fc.integer({ min: 1, max: 1e6 }),
  share: fc.constantFrom(0.08, 0.15, 0.25, 0.5),
});

async function subsetOf({ seed, share }) {
  const { figures, hidden } = await realFit(seed);
  const random = seeded(seed + 1);
  return {
    figures,
    shown: [...figures].filter(([name]) => random() < share && !hidden.includes(name)),
  };
}

test("whatever follows from some of a real fit's values is true of that fit", async () => {
  let derived = 0;
  const holds = async (subset) => {
    const { figures, shown } = await subsetOf(subset);
    const given = shown.map(([name, value]) => `${name}=${value.toPrecision(13)}`).join();
    const found = figuresOf(await solve(given));
    for (const [name, value] of found)
      expectClose(value, figures.get(name), 1e-5, `${name} from ${given}`);
    derived += found.length - shown.length;
  };
  await fc.assert(fc.asyncProperty(subsets, holds), { seed: 8, numRuns: 400, endOnFailure: true });
  expect(derived).toBeGreaterThan(4000);
}, 60_000);

test("a real fit's values never clash, however they are rounded", async () => {
  const holds = async (subset, digits) => {
    const { shown } = await subsetOf(subset);
    const written = (value) => (Number.isInteger(value) ? value : value.toPrecision(digits));
    await expect(
      solve(shown.map(([name, value]) => `${name}=${written(value)}`).join("; ")),
    ).resolves.toBeDefined();
  };
  await fc.assert(fc.asyncProperty(subsets, fc.integer({ min: 1, max: 6 }), holds), {
    seed: 9,
    numRuns: 300,
    endOnFailure: true,
  });
}, 60_000);

// By hand: 1 − 19.77/316 = 0.937437.
test.for([
  ["TSS=316; ESS=19,77", "rss-ess"],
  ["RSS=296.23, ESS=19.77", "rss-ess"],
  ["Lyy=316, Q=19.77", "u-q"],
  ["SST=316, Q=19.77", "u-q"],
  ["SSобщ=316; SSост=19,77", "fakt-ost"],
  ...["ssr-sse", "ess-rss", "u-q", "fakt-ost"].flatMap((notation) =>
    [
      "U=296.23, Q=19.77",
      "Lyy=316, U=296.23",
      "Q=316, Qe=19.77",
      "Q_R=296.23, Q_e=19.77",
      "SSфакт = 296,23; SSост = 19,77",
      "SS общ. = 316; SS факт. = 296,23",
    ].map((given) => [given, notation]),
  ),
])("%s is read in the notation %s", async ([given, notation]) =>
  expectClose((await solve(given, { notation })).summary.rSquared, 0.937437, 1e-6),
);

test.for(["u-q", "fakt-ost"])(
  "SSR, SSE and MSE keep their usual meanings in %s",
  async (notation) => {
    const report = await solve("SSR=80, SST=100, MSE=2", { notation, check: "SSE=20" });
    expect(report).toMatchObject({
      summary: { rSquared: 0.8, dfResidual: 10 },
      check: { correct: true },
    });
    expect(report.notices[0].message).toMatch(/^SSR .* SSE /);
  },
);

test("Q counts restrictions beside a reduced model, and is refused where nothing explains it", async () => {
  expect((await solve("SSE(R)=300, SSE(F)=200, Q=2, df=20")).comparison.f).toBe(5);
  await expect(solve("SST=316, Q=19")).rejects.toThrow(/notation/);
});

// R: 2 * pt(-1.875, 18).
test.for(["b0-b1", "bx+a"])("b̂ is the slope and â the intercept in %s", async (notation) => {
  const report = await solve("b̂=2.5, â=12, se1=0.8, n=20, x=4\nH0: b̂ = 1", {
    notation,
    check: "â=12",
  });
  expectClose(report, { predictions: [{ fit: 22 }], hypothesis: { p: 0.07711268 } }, 1e-6);
  expect(report.check.correct).toBe(true);
  expect((await solve("R²=0.64, b̂<0", { notation })).summary.r).toBe(-0.8);
});
