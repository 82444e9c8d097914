// What a printout's labels allow us to say. Percentages come from their closed forms, and the
// sentences are built from the catalogue, so that these tests pin the facts and not the wording.
import { explainGiven, solve, summarizeGiven } from "sumsq";
import { describe, expect, test } from "vitest";
import { defaultChoices, Style } from "../../lib/languages/style.js";

const { words } = await Style.load(defaultChoices);
const { reference } = words.printouts;

const unit = (name) => ({ by: "unit", names: [name], from: [], to: [] });
const percent = (name) => ({ ...unit(name), by: "percent" });
const group = (name, to, from = reference) => ({
  by: "group",
  names: [name],
  from: [from],
  to: [to],
});
const short = (value) => String(Number(Math.abs(value).toPrecision(5)));

function effect(move, amount, more = {}) {
  const facts = { second: undefined, othersAreHeld: true, y: "y", of: "mean", ...more };
  const size = short(amount) + (facts.of === "median" ? "%" : "");
  return words.effect({ ...facts, move, size, sign: Math.sign(amount) });
}

const where = (...conditions) => ` ${words.meanings.holdsWhere(conditions)}`;

// Trailing zeros depend on whether a value is exact, which is not what these tests are about.
const said = async (text) =>
  (await solve(text)).interpretation.join("\n").replace(/(\.\d*?[1-9])0+\b|\.0+\b/g, "$1");

const rows = (terms) => Object.entries(terms).map(([label, b]) => `${label}  ${b}  ?  ?  ?`);

const inR = (terms, formula) =>
  [
    formula ? `Call:\nlm(formula = ${formula}, data = d)\n` : "",
    "Coefficients:\n  Estimate Std. Error t value Pr(>|t|)",
    ...rows({ "(Intercept)": "10.50", ...terms }),
    "---",
  ].join("\n");

const inBook = (terms) =>
  ["Predictor  Coef  SE Coef  T  P", ...rows({ Constant: "10.50", ...terms })].join("\n");

const inPython = (terms) =>
  [
    "OLS Regression Results\nDep. Variable: y",
    "  coef  std err  t  P>|t|",
    ...rows({ Intercept: "10.50", ...terms }),
  ].join("\n");

const stata = `
           y | Coefficient  Std. err.      t    P>|t|
-------------+----------------------------------------
         age |        .25        .05     5.00   0.000
             |
      region |
      South  |       -1.5         .5    -3.00   0.003
       West  |        2.5         .5     5.00   0.000
             |
region#c.age |
      South  |       .125        .05     2.50   0.013
       West  |       -.75        .25    -3.00   0.003
             |
        educ |       1.25        .25     5.00   0.000
       _cons |       10.5        1.5     7.00   0.000`;

const minitab = `Regression Analysis: y versus age, sex
Term      Coef  SE Coef  T-Value  P-Value   VIF
Constant  10.50    1.50     7.00    0.000
age       0.250   0.050     5.00    0.000  1.00
sex
  male    2.500   0.500     5.00    0.000  1.00
age*sex
  male    0.125   0.050     2.50    0.013  1.00`;

const spss = `Parameter\tB\tStd. Error\tt\tSig.
Intercept\t10.500\t1.500\t7.000\t.000
age\t.250\t.050\t5.000\t.000
[sex=1]\t2.500\t.500\t5.000\t.000
[sex=2]\t0a\t.\t.\t.`;

describe("a coefficient is interpreted", () => {
  test.for([
    ["a slope", inR({ age: "0.25", educ: "1.25" }), effect(unit("educ"), 1.25)],
    ["a name within a word", inBook({ age: "0.25", mileage: "-2.5" }), effect(unit("age"), 0.25)],
    ["a numbered name", inBook({ quiz1: "0.25", quiz2: "2.5" }), effect(unit("quiz2"), 2.5)],
    [
      "a name with its unit",
      inBook({ "Age (years)": "0.25", "Schooling (years)": "2.5" }),
      effect(unit("Age (years)"), 0.25),
    ],
    ["a given line", "b0=3, b1=-2.5, k=1", effect(unit("x"), -2.5, { othersAreHeld: false })],
    ["an equation", "ŷ = 3 + 2.5x1 - 4x2", effect(unit("x2"), -4)],
    ["R's sexmale", inR({ age: "0.25", sexmale: "2.5" }), effect(group("sex", "male"), 2.5)],
    [
      "a category that R's Call names",
      inR({ age: "0.25", regionSouth: "-1.5" }, "y ~ age + region"),
      effect(group("region", "South"), -1.5),
    ],
    [
      "a label that may be a number",
      inR({ age: "0.25", regionSouth: "-1.5" }),
      effect(unit("regionSouth"), -1.5),
    ],
    [
      "a logical",
      inR({ age: "0.25", smokerTRUE: "2.5" }),
      effect(group("smoker", "TRUE", "FALSE"), 2.5),
    ],
    ["factor()", inR({ age: "0.25", "factor(cyl)6": "2.5" }), effect(group("cyl", "6"), 2.5)],
    [
      "statsmodels' dummy",
      inPython({ "C(region)[T.South]": "-1.5", age: "0.25" }),
      effect(group("region", "South"), -1.5),
    ],
    [
      "Stata's 2.region",
      inBook({ age: "0.25", "2.region": "2.5" }),
      effect(group("region", "2"), 2.5),
    ],
    ["SPSS's [sex=1]", spss, effect(group("sex", "1", "2"), 2.5)],
    ["Stata's category", stata, effect(group("region", "West"), 2.5) + where(["age", "0"])],
    ["Stata's slope", stata, effect(unit("age"), 0.25) + where(["region", reference])],
    ["Stata's interaction", stata, effect(unit("age"), -0.75, { second: group("region", "West") })],
    ["Stata's row after the categories", stata, effect(unit("educ"), 1.25)],
    [
      "Minitab's interaction",
      minitab,
      effect(unit("age"), 0.125, { second: group("sex", "male"), othersAreHeld: false }),
    ],
    [
      "a slope beside an interaction",
      inR({ u: "2.5", v: "1.5", "u:v": "0.25" }),
      effect(unit("u"), 2.5, { othersAreHeld: false }) + where(["v", "0"]),
    ],
    [
      "a logged predictor",
      inR({ "log(area)": "30.5", age: "0.25" }),
      effect(percent("area"), 30.5 * Math.log(1.01)),
    ],
    [
      "a logarithm to base 10",
      inR({ "log10(area)": "30.5", age: "0.25" }),
      effect(percent("area"), 30.5 * Math.log10(1.01)),
    ],
    [
      "a logarithm to an unknown base",
      inBook({ "log(area)": "30.5", age: "0.25" }),
      effect(unit("log(area)"), 30.5),
    ],
    [
      "a logged response",
      inR({ educ: "0.08", age: "0.25" }, "log(wage) ~ educ + age"),
      effect(unit("educ"), 100 * Math.expm1(0.08), { y: "wage", of: "median" }),
    ],
    [
      "an elasticity, which needs no base",
      "log(pay) = 4.822 + 0.257 log(sales)",
      effect(percent("sales"), 100 * (1.01 ** 0.257 - 1), {
        y: "pay",
        of: "median",
        othersAreHeld: false,
      }),
    ],
    [
      "a slope beside another variable's square",
      inR({ age: "0.25", "I(age^2)": "-0.5", educ: "1.25" }),
      effect(unit("educ"), 1.25),
    ],
  ])("%s", async ([, text, sentence]) => expect(await said(text)).toContain(sentence));
});

describe("no slope is given for age", () => {
  // Whatever else a sentence about the slope says, it must have the slope's value.
  const slope = "0.3125";
  const beside = (label) => inBook({ age: slope, female: "2.5", [label]: "-0.5" });

  test.for([
    ..."age^2 age² AGE^2 age2 agesq age_sq sq_age AgeSquared age*age c.age#c.age ln(age) lage".split(
      " ",
    ),
    ...["Age squared", "femage", "ageXfemale", "female_age", "age(-1)", "Interaction"],
    "Years × female",
  ])("beside %s", async (label) => expect(await said(beside(label))).not.toContain(slope));

  test.for([
    ["R's square", inR({ age: slope, "I(age^2)": "-0.5" })],
    ["a square in statsmodels", inPython({ age: slope, "I(age ** 2)": "-0.5" })],
    ["a power in statsmodels", inPython({ age: slope, "np.power(age, 2)": "-0.5" })],
    ["a polynomial", inR({ "poly(age, 2)1": slope, "poly(age, 2)2": "-0.5" })],
    ["an ordered factor", inR({ "age.L": slope, "age.Q": "-0.5" })],
    ["an abbreviation", inBook({ experience: slope, expsq: "-0.5" })],
    ["a Russian square", inBook({ Возраст: slope, "Возраст в квадрате": "-0.5" })],
    ["a Chinese square", inBook({ 年龄: slope, 年龄平方: "-0.5" })],
    ["an equation", `ŷ = 3 + ${slope}x - 0.5x²`],
    ["an excerpt, which may hide a square", `${inBook({ age: slope })}\nk = 3`],
    ["a table with a row that is not read", `${inBook({ age: slope })}\nage^2 -0.5 (0.1) n.s.`],
    ["a lone coefficient", `b1=${slope}`],
  ])("in %s", async ([, text]) => expect(await said(text)).not.toContain(slope));

  test("and the reason is given", async () =>
    expect(await said(beside("agesq"))).toContain(words.printouts.linkedTerms(["age", "agesq"])));
});

test("sum contrasts are not taken for differences from a reference category", async () => {
  const text = inR({ region1: "2.5", region2: "1.5" }, "y ~ region");
  expect(await said(text)).not.toContain(effect(group("region", "1"), 2.5));
});

// R: summary(lm(score ~ hours)) on hours-score, whose confint() for the slope is 2.5194 to 7.6345.
const hoursScore = `Call:
lm(formula = score ~ hours, data = d)

Coefficients:
            Estimate Std. Error t value Pr(>|t|)
(Intercept)  66.6154     2.8886  23.062 2.09e-05 ***
hours         5.0769     0.9212   5.511  0.00529 **
---
Residual standard error: 3.032 on 4 degrees of freedom
Multiple R-squared:  ?,	Adjusted R-squared:  0.8546
F-statistic: 30.38 on 1 and 4 DF,  p-value: 0.005288`;

test("the intercept, the interval, R², s and both tests are put into words", async () => {
  const text = await said(hoursScore);
  for (const figure of [
    /66\.615/,
    /2\.519\d.*7\.634\d/,
    /88\.\d+%/,
    /3\.032/,
    /0\.00529/,
    /0\.005288/,
  ])
    expect(text).toMatch(figure);
  expect(await explainGiven(hoursScore)).toContain("5.0769");
});

test("a p-value that is printed as a bound decides its test, even without n", async () =>
  expect(await said(spss)).toContain(words.printouts.belowAlpha(["age", "[sex=1]"], "0.05")));

test("a p-value that is printed as α decides nothing", async () => {
  expect(await said("slope=2.5, p1=0.049")).toContain("0.049");
  expect(await said("slope=2.5, p1=0.050")).not.toContain("0.05");
});

test.for(["en", "ru", "zh"])(
  "the summary is short, and has no internal names in %s",
  async (lang) => {
    const internal =
      /dfModel|dfResidual|sigma|adjRSquared|rSquared|ss[A-Z]|stdError|estimate\[|mean[XY]/;
    const sums = "n=6, Σx=17, Σy=486, Σx²=59, Σy²=39682, Σxy=1432";
    for (const given of [hoursScore, sums, "SSR=137.5, SST=156", "k=50, b1=2, x1=3"]) {
      const text = await summarizeGiven(given, { lang });
      expect(text).not.toMatch(internal);
      expect(text.split("\n").length).toBeLessThan(40);
      for (const line of text.split("\n")) expect(line.length).toBeLessThan(700);
    }
    const refusal = await solve("k=3, n=24, df=21", { lang }).catch(({ message }) => message);
    expect(refusal).toMatch(/= 20/);
    expect(refusal).not.toMatch(internal);
  },
);

test("the summary starts with the line, and has a side result only if it is asked for", async () => {
  // By hand: Sxx = 59 − 17²/6 = 10.833, and Sxy = 1432 − 17 × 486/6 = 55.
  const sums = "n=6, Σx=17, Σy=486, Σx²=59, Σy²=39682, Σxy=1432";
  const text = await summarizeGiven(sums);
  expect(text.split("\n")[0]).toMatch(/= 66\.615 \+ 5\.0769 × x$/);
  expect(text).not.toContain("10.833");
  expect(await summarizeGiven(`${sums}, Sxx=?`)).toContain("10.833");
});

test.for(["log(s)", "sqrt(s)", "exp(s)", "scale(s)", "abs(s)", "poly(s, 2)1", "I(1/s)"])(
  "%s in R's Call is not taken for a dummy variable",
  async (label) => {
    const formula = `y ~ ${label.replace(/\)1$/, ")")} + age`;
    const text = await said(inR({ [label]: "2.5", age: "0.25" }, formula));
    expect(text).toContain(effect(unit("age"), 0.25));
    expect(text).not.toMatch(/^When .* rather than/m);
  },
);

test("a logarithm in R's Call is read as one, and an interval as a category", async () => {
  expect(await said(inR({ "log(s)": "2.5", age: "0.25" }, "y ~ log(s) + age"))).toContain(
    effect(percent("s"), 2.5 * Math.log(1.01)),
  );
  expect(await said(inR({ "band(20,30]": "2.5", age: "0.25" }, "y ~ band + age"))).toContain(
    effect(group("band", "(20,30]"), 2.5),
  );
});
