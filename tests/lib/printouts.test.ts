// Other programs' printouts. Those written out here have R's figures for hours-score, or for a
// small table with a second predictor, in the program's layout.
import { regress, solve, summarize, summarizeGiven } from "sumsq";
import { expect, test } from "vitest";
import { expectClose } from "../close.js";
import { seeded } from "../random.mjs";
import { hoursScore } from "../samples.js";

const layouts = "r excel spss minitab stata sas statsmodels gretl eviews ti84".split(" ");

function tableOf(seed) {
  const random = seeded(seed);
  const scale = 10 ** ((seed % 4) - 1);
  const rows = Array.from({ length: 9 + ((7 * seed) % 60) }, (_, i) => {
    const [x, z] = [random(), random()].map((value) => Number((10 * value).toFixed(2)));
    const y = scale * (20 + (seed % 2 ? 3 : -3) * x + z + 12 * random());
    return [x, z, "pqr"[i % 3], 1 + (i % 4), y.toFixed(3)];
  });
  return `x,z,g,w,y\n${rows.join("\n")}`;
}

const models = [
  { formula: "y ~ x" },
  { formula: "y ~ x + z", level: 0.9 },
  { formula: "y ~ x * g + I(z^2)" },
  { formula: "y ~ 0 + x + z" },
  { formula: "y ~ x", weights: "w" },
  { formula: "y ~ x", robust: "HC1" },
];
const plainModels = models.filter(({ weights, robust }) => !weights && !robust);

const clipboards = {
  "as printed": (text) => text,
  "with tabs and CRLF": (text) =>
    text
      .replace(/^ +(?=\S.* {2})/gm, "")
      .replace(/ {2,}/g, "\t")
      .replaceAll("\n", "\r\n"),
  "with single spaces": (text) => text.replace(/[ \t]+/g, " "),
  typeset: (text) =>
    text
      .replaceAll(" ", "\u00a0")
      .replace(/-(?=[\d.])/g, "−")
      .replaceAll("*", "∗"),
  knitted: (text) => text.replace(/^/gm, "## "),
};

const isMissed = ({ code }) => code === "unread";

test.for(
  layouts.flatMap((layout) =>
    (layout === "excel" ? ["en", "ru", "zh"] : ["en"]).map((lang) => [layout, lang]),
  ),
)(
  "a fit that is printed as %s does it, in %s, is read back",
  { timeout: 60_000 },
  async ([layout, lang]) => {
    for (let seed = 0; seed < 18; seed++) {
      const offered = layout === "r" ? models : plainModels;
      const model = offered[layout === "ti84" ? 0 : seed % offered.length];
      const fit = await regress(tableOf(seed), { ...model, layout, lang });
      for (const [how, copied] of Object.entries(clipboards)) {
        const text = copied(fit.printout);
        const where = `${how}, seed ${seed}:\n${text}\n`;
        const read = await solve(text).catch((error) => expect.unreachable(where + error.message));
        expect(read.printout.program, where).toBe(layout);
        expect(read.notices.filter(isMissed), where).toEqual([]);
        const { n, dfModel, dfResidual, ssResidual } = fit.summary;
        expect(read.summary, where).toMatchObject({ n, dfModel, dfResidual });
        expectClose(read.summary.ssResidual, ssResidual, 0.01, where);
        expect(read.coefficients, where).toHaveLength(fit.coefficients.length);
        for (const [j, { estimate, stdError }] of fit.coefficients.entries())
          expect(Math.abs(read.coefficients[j].estimate - estimate), where).toBeLessThan(
            0.01 * stdError + 6e-4,
          );
      }
    }
  },
);

test.for(layouts)(
  "any one figure of %s's printout can be left blank",
  { timeout: 60_000 },
  async (layout) => {
    const { printout } = await regress(hoursScore, { layout });
    const { read } = (await solve(printout)).printout;
    let filled = 0;
    for (const { name, text } of read.filter(
      (each) => /^-?\d*\.\d+/.test(each.text) && each.name !== "level",
    )) {
      const at = new RegExp(`(?<![\\d.])${text.replaceAll(".", "\\.")}(?!\\d)`, "g");
      for (const blank of ["?", "___", "(a)"]) {
        if (blank !== "?" && layout === "minitab" && name.startsWith("estimate")) continue;
        const { printout: back, notices } = await solve(
          printout.replace(at, blank.padStart(layout === "ti84" ? 0 : text.length)),
        );
        expect(notices.filter(isMissed), name).toEqual([]);
        if (
          back.text.includes(blank.repeat(1)) &&
          back.text.split(blank).length > printout.split(blank).length
        )
          continue;
        const numbers = back.text.match(/-?\d*\.?\d+(e[-+]?\d+)?/gi).map(Number);
        const wanted = Number.parseFloat(text);
        expect(
          numbers.some((value) => Math.abs(value - wanted) <= 0.012 * Math.abs(wanted) + 6e-4),
          `${name}:\n${back.text}`,
        ).toBe(true);
        filled++;
      }
    }
    expect(filled).toBeGreaterThan(10);
  },
);

test("each program's own criteria are printed", async () => {
  // R: logLik is −13.9523 and AIC is 33.905, on 6 rows.
  const printed = (layout) => summarize(hoursScore, { layout });
  expect(await printed("statsmodels")).toMatch(/AIC: +31\.9[01]/);
  expect(await printed("eviews")).toMatch(/Akaike info criterion +5\.317/);
  expect(await printed("minitab")).toContain("R-Sq = 88.4%");
  expect(await printed("spss")).toMatch(/\(Constant\) +66\.615 +2\.889 +23\.062 +\.000/);
  expect(await printed("gretl")).toMatch(/0\.0053 +\*\*\*/);
  await expect(summarize(tableOf(1), { layout: "ti84", formula: "y ~ x + z" })).rejects.toThrow(
    /straight-line/,
  );
});

const anova = { n: 6, dfModel: 1, ssResidual: 36.77, f: 30.376, p: 0.005288 };

test.for([
  "Source df SS MS F\nRegression 1 279.23 ? ?\nError ? ? ?\nTotal 5 316",
  "Source of Variation Sum of Squares Degrees of Freedom Mean Square F\nModel 279.23 A B C\nResidual D 4 E\nTotal 316.00 5",
  "| Source | df | SS | MS | F |\n|---|---|---|---|---|\n| **Regression** | 1 | | 279.23 | |\n| Error | | | | |\n| Total | 5 | 316.00 | | |",
  "Source       df       SS       MS      F\nRegression    1\nError                      9.1923\nTotal         5   316.00",
  "df\tSS\tMS\tF\nRegression\t\t279.23\t\t\nResidual\t4\t\t\t\nTotal\t5\t316.00",
  "Источник\tdf\tSS\tMS\tF\nРегрессия\t1\t279,231\t__\t__\nОстаток\t__\t36,7692\t__\nИтого\t5\t__",
  "来源　平方和　自由度　均方　F值\n回归　279.23　1　（1）　（2）\n残差　（3）　4　（4）\n总计　316.00　5",
  "Response: score\n          Df  Sum Sq Mean Sq F value   Pr(>F)\nhours      1 279.231 279.231  30.377 0.005288 **\nResiduals  4  36.769   9.192",
  "Source\tDF\tSum of\nSquares\tMean\nSquare\tF Value\tPr > F\nModel\t1\t279.23077\t\t30.38\t?\nError\t4\t36.76923\t9.19231\t \t ",
])("the table %j is completed", async (text) => {
  const { summary, notices } = await solve(text);
  expectClose(summary, anova, 1e-3);
  expect(notices.filter(isMissed)).toEqual([]);
});

test("a blank is filled where it stood", async () => {
  const text =
    "Source       df       SS       MS        F\nRegression    1   279.23        ?        ?\nError         4    36.77        ?";
  expect((await solve(text)).printout.text).toBe(
    "Source       df       SS       MS        F\nRegression    1   279.23  279.230   30.376\nError         4    36.77  9.19250",
  );
});

test("sums that are taken in turn add up to the model's, and adjusted ones do not", async () => {
  const rows = "a 1 40.0 40.0 ? ?\nmodel 2 ? 10.0 ? ?\nResiduals 10 50.0 5.0";
  const { summary } = await solve(
    `Analysis of Variance Table\nDf Sum Sq Mean Sq F value Pr(>F)\n${rows}`,
  );
  expect(summary).toMatchObject({ ssModel: 60, dfModel: 3, n: 14, f: 4 });
  const adjusted = await solve(
    "Sum Sq Df F value Pr(>F)\na 40.0 1 ? ?\nb 20.0 2 ? ?\nResiduals 50.0 10",
  );
  expect(adjusted.summary).toMatchObject({ ssModel: null, n: null, msResidual: 5 });
});

test("newer Minitab has figures under their headings, and an equation that wraps", async () => {
  const { summary, coefficients, notices } = await solve(`Model Summary
      S    R-sq  R-sq(adj)  R-sq(pred)
3.03188  88.36%     85.46%      65.98%

Regression Equation

score = 66.62
        + 5.077 hours`);
  expect(summary).toMatchObject({ dfModel: 1, sigma: 3.03188, rSquared: 0.8836 });
  expect(coefficients).toMatchObject([{ estimate: 66.62 }, { term: "hours", estimate: 5.077 }]);
  expect(notices.filter(isMissed)).toEqual([]);
});

test("Excel's second interval sets the level, unless another is asked for", async () => {
  const text = `\tCoefficients\tStandard Error\tt Stat\tP-value\tLower 95%\tUpper 95%\tLower 99.0%\tUpper 99.0%
Intercept\t66.61538\t2.888561\t23.06179\t2.09E-05\t58.59545\t74.63532\t53.31617\t79.9146
X Variable 1\t5.076923\t\t5.511494\t0.005288\t2.519396\t7.634451\t0.835853\t9.317994`;
  expect(await solve(text)).toMatchObject({ level: 0.99, coefficients: [{}, { lower: 0.835853 }] });
  expect((await solve(text, { level: 0.95 })).coefficients[1].lower).toBe(2.519396);
});

test("a calculator's a, b and p mean what its screen says", async () => {
  const sided = await solve(
    "LinRegTTest\ny=a+bx\nβ>0 and ρ>0\nt=5.511495\np=.002644\ndf=4\na=66.61538\nb=5.076923",
  );
  expectClose(
    sided,
    { summary: { n: 6, p: 0.005288 }, hypothesis: { p: 0.002644, critical: 2.1318 } },
    1e-3,
  );
  for (const [text, options] of [
    ["LinReg\ny=ax+b\na=5\nb=66"],
    ["a=66, b=5"],
    ["a=5, b=66", { notation: "ax+b" }],
  ])
    expect((await solve(text, options)).coefficients).toMatchObject([
      { estimate: 66 },
      { estimate: 5 },
    ]);
});

test("a number that is not understood is named, and a row's label is not one", async () => {
  const text =
    "In 27 towns:\nPredictor Coef SE Coef T P\nConstant 12.5 3.1 ? ?\nzone 2 0.42 O.12 3.50 0.002\nS = 4.2 Foo = 77.7";
  expect(await summarizeGiven(text.replace("O.12", "0.1x2"))).toContain(
    "not used: 27, 0.1x2, 77.7.",
  );
  expect((await solve(text.replace("O.12", "0.12"))).coefficients[1].term).toBe("zone 2");
});

test("an excerpt without the intercept's row keeps its intercept", async () => {
  const { summary } = await solve(
    "Predictor Coef SE Coef T P\nhours 5.0769 0.9212 5.51 0.005\nn=6, dfModel=1",
  );
  expect(summary.dfResidual).toBe(4);
});

test.for([
  [
    "Source df SS MS F\nRegression 1 279.23\nError 4 9.19",
    /Regression 1 279.23.*Type a question mark/,
  ],
  [
    "Model\t\tSum of Squares\tdf\n1\tRegression\t279.231\t1\n\tResidual\t36.769\t4\n2\tRegression\t290.5\t2",
    /second model/,
  ],
  [
    "Estimate Std. Error z value Pr(>|z|)\n(Intercept) 1.20 0.45 2.67 0.0076\nx -4.02 1.44 -2.80 0.0051",
    /least-squares/,
  ],
  ["ESS=3, RSS=4", /notation/],
  ["b1=2, se1=1\nH1: b1 + b2 > 0", /hypothesis/],
  ["R²=0.64, r<0, slope=2", /clash|impossible for any regression/],
  ["n=6 ".repeat(300_000), /1 MB/],
])("%.60s is refused", ([text, message]) => expect(solve(text)).rejects.toThrow(message));

test("a printout is not fitted as a table, unless a formula says so", async () => {
  for (const layout of layouts)
    await expect(
      regress((await regress(hoursScore, { layout })).printout),
      layout,
    ).rejects.toMatchObject({ code: "notATable" });
  await expect(regress("n=8, Σx=64, Σy=399")).rejects.toThrow(/values given in an exercise/);
  const studies = "study\tb\tt\tp\nA\t1\t2\t0.5\nB\t2\t5\t0.3\nC\t4\t6\t0.1\nD\t5\t9\t0.2";
  expect((await regress(studies)).summary.n).toBe(4);
});

test.for([
  "n=6, Σx=17, Σy=486, Σx²=59, Σy²=39682, Σxy=1432",
  "n = 6; ∑xᵢ = 17; ∑yᵢ = 486; Σ x^2 = 59; Σ y^2 = 39682; Σxᵢyᵢ = 1432",
  "N: 6\nx̄: 17/6\nȳ: 81\nΣ(x − x̄)²: 65/6\nΣ(x − x̄)(y − ȳ): 55\nSSTO: 316",
  "n=6, xbar=2.833333, y-bar=81, s_x=1.471960, sy=7.949843, r=0.9400222",
  "n=6, Lxx=10.83333, β̂₁=5.076923, b₀=66.61538, SSR=279.2308, SSE=36.76923",
])("the symbols of %s are names", async (text) =>
  expectClose(
    await solve(text),
    {
      summary: { rSquared: 0.883642 },
      coefficients: [{ estimate: 66.6154 }, { stdError: 0.921152 }],
    },
    1e-5,
  ),
);

test("SSR follows the notation, and says so", async () => {
  const { summary, notices } = await solve("SSR=20, SST=100", { notation: "sse-ssr" });
  expect(summary.rSquared).toBe(0.8);
  expect(notices[0].message).toContain("SSR as the residual sum of squares");
});

test("an equation and a point give a residual, and a sign gives r", async () => {
  const { predictions } = await solve("ŷ = 12.5 − 2.5x\nx = 4, y = 3");
  expect(predictions).toMatchObject([{ fit: 2.5, residual: 0.5 }]);
  for (const sign of ["r < 0", "slope<0", "sign=negative"])
    expect((await solve(`R² = 0.64, ${sign}`)).summary.r).toBe(-0.8);
});

// R: pt(1.875, 18), qt(0.975, 18) and qt(0.95, 18).
test.for([
  ["H0: β1 = 1", {}, 0.07711268, 2.100922],
  ["H0: β₁ ≤ 1 vs H1: β₁ > 1", {}, 0.03855634, 1.734064],
  ["", { hypothesis: "slope < 1" }, 0.9614437, -1.734064],
  ["", { hypothesis: "b1 = 1", alternative: "greater" }, 0.03855634, 1.734064],
])("a slope is tested by %s %o", async ([claim, options, p, critical]) => {
  const { hypothesis } = await solve(`slope=2.5, se1=0.8, n=20\n${claim}`, options);
  expectClose(hypothesis, { value: 1, t: 1.875, p, critical }, 1e-6);
});

// R: pf(5, 2, 20, lower.tail = FALSE) and qf(0.95, 2, 20).
test.for([
  "SSE(R) = 300, SSE(F) = 200, df(R) = 22, df(F) = 20",
  "SSR_r = 300, SSR_ur = 200, q = 2, n = 25, k = 4",
  "R²_r = 0.25, R²_ur = 0.5, q = 2, df = 20",
  "  Res.Df RSS Df Sum of Sq F Pr(>F)\n1 22 300\n2 20 200 ? ? ? ?",
])("a restricted model is tested from %j", async (text) =>
  expectClose(
    (await solve(text)).comparison,
    { df: 2, f: 5, p: 0.01734153, critical: 3.492828 },
    1e-6,
  ),
);

test.for([
  ["ŷ = 2 + 3x2 + 4x1\nx1 = 10, x2 = 1", 45],
  ["ŷ = 2 + 3x1 + 4x3\nx3 = 1, x1 = 10", 36],
  ["ŷ = 2 + 3 ln(x)\nx = 10", 2 + 3 * Math.log(10)],
  ["ŷ = 2 + 1x + 1x²\nx = 4", 22],
  ["ŷ = 50 + 2(x - 10)\nx = 12", 54],
  ["ŷ = 1 + 2x1 + 3x2 + 1x1x2\nx1 = 4, x2 = 2", 23],
  ["price = 20,000 - 1,500 age\nage = 2", 17_000],
  [
    "Estimate Std. Error t value Pr(>|t|)\n(Intercept) 1.0 ? ? ?\nlog(u) 2.0 ? ? ?\nu:v 3.0 ? ? ?\n---\nu = 1, v = 5",
    16,
  ],
  ["ŷ = 2 + 3 log(x)\nx = 10", null],
  ["y = 2.5e0.3x\nx = 2", null],
])("%j predicts %s", async ([text, fit]) =>
  expectClose((await solve(text)).predictions[0]?.fit ?? null, fit, 1e-12),
);

test.for([
  ["ŷ = 2 + 3 ln(speed)\nx = 10", /not clear which term/],
  ["ln(y) = 2 + 0.3x\nx = 10, y = 150", /not clear which term/],
  ["y=a*x^b\na=1.6\nb=.48", /least-squares/],
  ["n=10, Sxy=3, Sx=2, Sy=2", /either the covariance or the sum/],
  [
    "Source DF SS MS\nRegression 1 90.0 90.0\nError 9 9.0 1.0\nTotal 10 99.0\nTerm Coef SE Coef\nx 2.0 ?",
    /constant=no/,
  ],
  ["Predictor Coef SE Coef T\nConstant 1.0 0.5 2.00\nx - 2.0 0.5 ?", /for each column/],
])("%j could mean two things, and is refused", ([text, message]) =>
  expect(solve(text)).rejects.toThrow(message),
);

test.for([
  ["n=10, sxy=3, sx=2, sy=2", { summary: { r: 0.75 } }],
  ["n=10, sxy=27, sdX=2, sdY=2", { summary: { r: 0.75 } }],
  ["cov(x,y)=3, s_x²=4, sy=2, α=0.01", { level: 0.99, summary: { r: 0.75 } }],
  [
    "              5 %  95 %\n(Intercept) 1.00  3.00\nx           4.00  8.00",
    { level: 0.9, coefficients: [{ estimate: 2 }, { estimate: 6 }] },
  ],
  ["m=2, b=5", { coefficients: [{ estimate: 5 }, { estimate: 2 }] }],
  ["n=20, r=0.5\nH0: ρ = 0", { hypothesis: { t: Math.sqrt(6) } }],
  ["ŷ = 3 + 2x\nse = (1.5) (0.5)", { coefficients: [{ t: 2 }, { t: 4 }] }],
  [
    "Predictor   Coef  SE Coef\nConstant  – 17.5      3.5\nx           4.0      2.0",
    { coefficients: [{ t: -5 }, { t: 2 }] },
  ],
  [
    "Df Sum Sq Mean Sq F value Pr(>F)\nx 1 3333 3333 1433 ?\nResiduals 13 30.2 2",
    { summary: { sigma: 1.525 } },
  ],
  [
    "Df Sum Sq Mean Sq F value Pr(>F)\nTotal 1 90.0 ? ? ?\nz 1 0.0 ? ? ?\nResiduals 9 10.0 ?",
    { summary: { rSquared: 0.9 } },
  ],
  [
    "Df Sum Sq Mean Sq F value Pr(>F)\nx 1 2.3650e-10 ? 7.0934 ?\nResiduals 8 2.6676e-10 ?",
    { summary: { n: 10 } },
  ],
])("%j is read as books mean it", async ([text, wanted]) =>
  expectClose(await solve(text), wanted, 1e-3),
);

test("SPSS's part correlations are known, and are left unused", async () => {
  const { coefficients, notices } = await solve(`Coefficients
Model\t\tUnstandardized Coefficients\t\tStandardized Coefficients\tt\tSig.\tCorrelations
\t\tB\tStd. Error\tBeta\t\t\tZero-order\tPartial\tPart
1\t(Constant)\t66.615\t2.889\t\t23.062\t.000
\thours\t5.077\t.921\t.940\t5.511\t.005\t.940\t.940\t.940`);
  expect(coefficients[1]).toMatchObject({ estimate: 5.077, stdError: 0.921 });
  expect(notices.filter(isMissed)).toEqual([]);
});
