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
    ["H₀: hours = 5", "t₀.₀₂₅(4) = 2.776", "do not reject H₀", "hours ≠ 5"],
  ],
  [
    "two claims",
    { hypothesis: "hours = 0, (Intercept) = 0" },
    ["hypothesis"],
    [
      "H₀: hours = 0; ",
      "F₀.₀₅(2, 4) = 6.94",
      "we reject H₀",
      "these equations is false: hours = 0",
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
  ["two values of x", examples.anscombe4.text, "a strong, positive, linear", false],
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
