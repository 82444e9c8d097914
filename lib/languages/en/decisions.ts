// Hypothesis tests by the critical-value approach, and joint confidence intervals.
import { listed, type StepSentences } from "../../phrasing/phrasing.js";
import type { Hypotheses } from "../../phrasing/subject.js";
import { coefficientName } from "./steps.js";

export const enDecisions = {
  decisions: {
    title: "Tests with critical values",
    test: "Test",
    of: "Test of",
    coefficient: (name: string, isIntercept: boolean): string =>
      isIntercept ? "The intercept" : `The coefficient of ${name}`,
    correlation: "The correlation, ρ",
    model: "The model as a whole",
    alternative: "Alternative hypothesis",
    alternatives: { twoSided: "≠ 0, two-sided", greater: "> 0", less: "< 0" },
    alpha: "Significance level, α",
    hypothesesTitle: "Hypotheses",
    conclusionTitle: "Conclusion",
    hypotheses: (held: string, alternative: string) =>
      `The null hypothesis is H₀: ${held}. The alternative hypothesis is H₁: ${alternative}.`,
    ofModel: (intercept: boolean): Hypotheses =>
      intercept
        ? ["all the slopes are 0", "at least one slope is not 0"]
        : ["all the coefficients are 0", "at least one coefficient is not 0"],
    ofComparison: (reduced: string, full: string): Hypotheses => [
      `the reduced model, ${reduced}, is adequate`,
      `at least one of the extra coefficients in the full model, ${full}, is not 0`,
    ],
    ofTerm: (name: string, before: string[]): Hypotheses => [
      `every coefficient of ${name} is 0 when it is ${before.length > 0 ? `added to ${listed(before)}` : "the only predictor"}`,
      `at least one coefficient of ${name} is not 0`,
    ],
    ofLackOfFit: (y: string): Hypotheses => [
      `the mean of ${y} has the form that the model gives it`,
      `the mean of ${y} has some other form`,
    ],
    ofNormality: [
      "the errors are normally distributed",
      "the errors are not normally distributed",
    ] as Hypotheses,
    ofIndependence: [
      "consecutive errors are uncorrelated",
      "consecutive errors are positively correlated",
    ] as Hypotheses,
    notAll: "at least one of the equations in H₀ is false",
    statistic: "Test statistic",
    df: "Degrees of freedom",
    critical: "Critical value",
    criticalR: "Critical value of r",
    /** These two follow t or F, to tell the observed value from the critical one. */
    statisticMark: "",
    criticalMark: "*",
    decision: "Decision",
    inBrief: (rejects: boolean): string => (rejects ? "reject H₀" : "do not reject H₀"),
    verdict: (comparison: string, rejects: boolean, alpha: string) =>
      `Since ${comparison}, we ${rejects ? "" : "do not "}reject H₀ at α = ${alpha}.`,
    atLevel: (alpha: string) => `The significance level is α = ${alpha}.`,
    classical:
      "The test of the correlation ρ and the overall F test do not use the robust standard errors.",
    own: "Another hypothesis",
  },
  joint: {
    title: "Joint confidence intervals for the coefficients",
    count: "Number of intervals",
    multiplier: "Multiplier",
    note: (count: number, percent: string) =>
      `These intervals use Bonferroni's method. If you choose ${count} of the coefficients before you see the data, you can be at least ${percent}% confident that all of their intervals contain the true values.`,
  },
};

const fromTable =
  "The critical value can be looked up in a statistical table. The subscript in the formula gives the area under the curve to the right of the critical value, and the brackets give the degrees of freedom.";

export const enDecisionsSteps = {
  decisionCritical: () => ["Critical value", fromTable],
  testCritical: () => ["Critical value", fromTable],
  decisionP: () => [
    "p-value of the test",
    "The p-value is the probability of getting a test statistic at least as extreme as the observed one if the null hypothesis were true.",
  ],
  sidedP: (s) => [
    `p-value of ${coefficientName(s)}`,
    "The p-value is the probability of getting a t statistic at least this extreme, in the direction of the alternative hypothesis, if the true coefficient were 0.",
  ],
  correlationT: () => [
    "t statistic of the correlation",
    "This statistic tests the null hypothesis that the population correlation ρ is 0. It equals the usual t statistic of the slope.",
  ],
  criticalR: () => [
    "Critical value of r",
    "A sample correlation is statistically significant if it lies beyond the critical value of r. This critical value is calculated from the critical value of t, so both lead to the same decision.",
  ],
  jointCritical: () => [
    "Bonferroni multiplier",
    "Divide α by the number of intervals. The Bonferroni multiplier is the two-sided critical value of t at that smaller significance level.",
  ],
  jointLower: () => [
    "Lower joint confidence limit",
    "Multiply the standard error by the Bonferroni multiplier, and subtract the product from the estimate.",
  ],
  jointUpper: () => [
    "Upper joint confidence limit",
    "Multiply the standard error by the Bonferroni multiplier, and add the product to the estimate.",
  ],
} satisfies Partial<StepSentences>;
