// The worked solution as a teacher would mark it. Critical values are from printed t and F tables,
// and the sums of the six-row example were worked by hand.
import { expect, test } from "vitest";
import { plainDocument } from "../../lib/documents/plain.js";
import { usualNotation } from "../../lib/languages/style.js";
import { examples } from "../../web/panels/data/examples.js";
import { hoursScore } from "../samples.js";
import { findings, fitted, solve } from "./fitted.js";

function solution(data, request = {}, choices = {}, asked = []) {
  const setting = fitted(data, request, choices);
  const found = Object.entries(findings()).filter(([name]) => asked.includes(name));
  return plainDocument("", solve(setting, Object.fromEntries(found)), setting.style);
}

function expectInOrder(text, parts) {
  let from = 0;
  for (const part of parts) {
    expect(text.slice(from), part).toContain(part);
    from = text.indexOf(part, from) + part.length;
  }
}

test("a line is solved in the order of a course, and the derivation comes last", () => {
  expectInOrder(solution(hoursScore, { newData: "hours\n4" }, {}, ["predictions"]), [
    "very strong, positive, linear association",
    "Sxy",
    "ŷ = 66.615 + 5.0769x",
    "one-unit increase in hours",
    "R² = r²",
    "R² always lies between 0 and 1",
    "SST = SSR + SSE",
    "= n − 2 = 6 − 2 = 4",
    "ANOVA",
    "The overall F test",
    "The t tests",
    "We are 95% confident that the true value of the slope",
    "When hours is 4, the predicted value of score is 86.923.",
    "Why this works",
    "∂SSE",
    "for a line n − k − 1 is n − 2",
    "t = Z / √(s² / σ²)",
    "independent χ² variables",
  ]);
});

test.for([
  [
    "the slope",
    {},
    [],
    [
      "H₀: β₁ = 0",
      "H₁: β₁ ≠ 0",
      "t₀.₀₂₅(4) = 2.776",
      "≈ 0.005",
      "we reject H₀",
      "between hours and score",
    ],
  ],
  ["the model", {}, [], ["H₀: β₁ = 0", "F₀.₀₅(1, 4) = 7.70", "we reject H₀", "variation in score"]],
  ["a 99% level", { level: 0.99 }, [], ["F₀.₀₁(1, 4) = 21.19", "t₀.₀₀₅(4) = 4.604"]],
  [
    "an upper tail",
    { alternative: "greater" },
    ["tableTests"],
    ["H₁: β₁ > 0", "t₀.₀₅(4) = 2.131", "positive linear association"],
  ],
  [
    "a lower tail",
    { alternative: "less" },
    ["tableTests"],
    ["H₁: β₁ < 0", "−t₀.₀₅(4) = −2.131", "do not reject H₀", "not enough evidence of a negative"],
  ],
  [
    "a claim",
    { hypothesis: "hours = 5" },
    ["hypothesis"],
    ["H₀: β(hours) = 5", "t₀.₀₂₅(4) = 2.776", "do not reject H₀", "β(hours) ≠ 5"],
  ],
  [
    "two claims",
    { hypothesis: "hours = 0, (Intercept) = 0" },
    ["hypothesis"],
    [
      "H₀: β(hours) = 0; β₀ = 0",
      "V⁻¹",
      "F₀.₀₅(2, 4) = 6.94",
      "we reject H₀",
      "these equations is false: β(hours) = 0",
    ],
  ],
  [
    "nested models",
    { compare: "score ~ hours + I(hours^2)" },
    ["comparison"],
    [
      "H₀: the reduced model, score ~ hours,",
      "F₀.₀₅(1, 3) = 10.12",
      "do not reject H₀",
      "variation in score than the reduced model",
    ],
  ],
  [
    "lack of fit",
    {},
    ["anova", "checks"],
    ["H₀: the mean of score has the form", "F₀.₀₅(3, 1) = 215.7", "do not reject H₀"],
  ],
  [
    "constant variance",
    {},
    ["anova", "checks", "spreads"],
    ["χ₀.₀₅²(1) = 3.841", "heteroscedasticity"],
  ],
])(
  "the test of %s has hypotheses, a table's value and a conclusion",
  ([, request, asked, parts]) => {
    expectInOrder(solution(hoursScore, request, {}, asked), parts);
  },
);

const column = (f, n = 9) =>
  `x,y\n${Array.from({ length: n }, (_, i) => `${i},${f(i)}`).join("\n")}`;

test.for([
  ["Anscombe's line", examples.anscombe1.text, "a strong, positive, linear", false],
  ["Anscombe's curve", examples.anscombe2.text, "a strong, positive association", true],
  ["Anscombe's outlier", examples.anscombe3.text, "a strong, positive, linear", false],
  ["two values of x", examples.anscombe4.text, "the point in row 8 lies far", false],
  // Without the last row, r is −0.72 instead of 0.98.
  [
    "one far point",
    "x,y\n1,5\n2,4\n3,5\n4,3\n5,4\n6,3\n30,40",
    "the point in row 7 lies far",
    false,
  ],
  [
    "a far point on the line",
    "x,y\n1,1\n2,3\n3,2\n4,4\n5,6\n6,5\n30,29",
    "very strong, positive, linear",
    false,
  ],
  ["a symmetric parabola", column((x) => (x - 4) ** 2), "little or no linear", true],
  ["an exact line", column((x) => 7 - 2 * x), "very strong, negative, linear", false],
  ["three points", column((x) => x * x, 3), "very strong, positive, linear", false],
  [
    "a curve far from 0",
    column((x) => x * x).replace(/^\d/gm, "170000000$&"),
    "very strong, positive association",
    true,
  ],
  // The square is significant here, but it accounts for only about 1% of the residual variation.
  [
    "a slight bend in many rows",
    column((x) => x + (x % 2) * 1000 + 3e-5 * x * x, 5000),
    "very strong, positive, linear",
    false,
  ],
])("the scatterplot of %s is described", ([, data, words, isCurved]) => {
  const text = solution(data, { formula: "y ~ x" });
  expect(text).toContain(words);
  expect(text.includes("follow a curve")).toBe(isCurved);
});

test("two groups are not described as a rising or falling scatterplot", () => {
  expect(solution("g,y\na,1\na,2\nb,4\nb,6", { formula: "y ~ g" })).not.toMatch(
    /tends to (rise|fall) as/,
  );
});

test("a Russian course gets one table with its row of means, and Chaddock's scale", () => {
  const text = solution(hoursScore, {}, { language: "ru", ...usualNotation("ru") });
  expect(text).toMatch(/17 +486 +1432 +59 +39682 +486 +0 +36,77/);
  expect(text).toMatch(/Среднее +2,8333 +81 +238,67 +9,8333 +6613,7/);
  expectInOrder(text, [
    "b = (ср(xy) − x̄ · ȳ) / (ср(x²) − x̄²)",
    "a = ȳ − bx̄",
    "по шкале Чеддока весьма высокая",
    "SSфакт = SSобщ − SSост",
    "Fфакт = 30,377 > Fтабл = 7,7086",
    "tтабл",
  ]);
});

test.for([
  [{ line: "bx+a" }, ["b̂ = Sxy / Sxx", "â = ȳ − b̂x̄", "ŷ = 5.0769x + 66.615"]],
  [{ deviations: "lxx" }, ["b₁ = Lxy / Lxx"]],
  [{ sums: "rss-ess" }, ["TSS = RSS + ESS = 279.23 + 36.77"]],
  [{ sums: "u-q" }, ["b₁ = Lxy / Lxx", "Lyy = U + Q = 279.23 + 36.77"]],
])("the notation %j is followed", ([choices, parts]) => {
  expectInOrder(solution(hoursScore, {}, choices), parts);
});

test.for([
  ["a falling line", "x,y\n1,5\n2,2\n3,2", {}, /ŷ = 6 − 1\.5x/, /\+ \(−1\.5\)x\n/],
  [
    "a logged predictor",
    hoursScore,
    { formula: "score ~ log(hours)" },
    /association between log\(hours\) and score/,
    /linear association between hours/,
  ],
  [
    "a square",
    hoursScore,
    { formula: "score ~ hours + I(hours^2)" },
    /no simple interpretation/,
    /one-unit/,
  ],
  ["a perfect fit", "x,y\n1,3\n2,5\n3,7", {}, /The fit is perfect/, /between 2 and 2/],
  [
    "a constant response",
    "x,y\n1,4\n2,4\n3,4",
    {},
    /same in every row/,
    /between 0 and 0|squaring r/,
  ],
  // At the mean of x, the prediction is exp((ln 2 + ln 5 + ln 8) / 3), the cube root of 80.
  [
    "a logged response",
    "x,y\n1,2\n2,5\n3,8",
    { formula: "log(y) ~ x", newData: "x\n2" },
    /median of y is 4\.3089\. In those units/,
    /undefined/,
  ],
  // The weights add up to 6. Σwx is 14, which the column of x does not add up to.
  [
    "weights",
    "x,y,w\n1,2,1\n2,5,2\n3,6,3",
    { formula: "y ~ x", weights: { by: "w", frequencies: false } },
    /Sum +6 /,
    /Sum +6 +14|matrix W/,
  ],
])("the solution for %s says only what is true of it", ([, data, request, said, unsaid]) => {
  const text = solution(data, request, {}, ["predictions"]);
  expect(text).toMatch(said);
  expect(text).not.toMatch(unsaid);
});
