// Tests by table, and intervals that hold together.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enDecisions = {
  decisions: {
    title: "Tests by table",
    test: "Test",
    of: "Test of",
    correlation: "The correlation, ρ",
    model: "The whole model, by F",
    alternative: "Alternative",
    alternatives: { twoSided: "≠ 0, two-sided", greater: "> 0", less: "< 0" },
    alpha: "Significance level, α",
    allZero: (intercept: boolean): string =>
      intercept ? "every coefficient but the intercept is 0" : "every coefficient is 0",
    notAll: "at least one is not",
    statistic: "Statistic",
    df: "Degrees of freedom",
    critical: "Critical value",
    criticalR: "Critical r",
    decision: "Decision",
    inBrief: (rejects: boolean): string => (rejects ? "reject H₀" : "do not reject H₀"),
    verdict: (comparison: string, rejects: boolean, alpha: string) =>
      `${comparison}, so H₀ is ${rejects ? "" : "not "}rejected at α = ${alpha}.`,
    atLevel: (alpha: string) => `At α = ${alpha}.`,
    classical: "The tests of ρ and of the whole model do not use the robust errors.",
    own: "Another hypothesis",
  },
  joint: {
    title: "Joint intervals for the coefficients",
    count: "Intervals to hold together",
    multiplier: "Multiplier",
    note: (count: number, percent: string) =>
      `By Bonferroni's method, any ${count} of these that were chosen beforehand all hold with confidence at least ${percent}%.`,
  },
};

export const enDecisionsSteps = {
  decisionCritical: () => [
    "Critical value",
    "A table's value. If H₀ is true, the statistic falls in the shaded area with chance α, which is 1 minus the level.",
  ],
  decisionP: () => [
    "p-value of the test",
    "The chance of a statistic at least this extreme, if H₀ were true.",
  ],
  sidedP: (s) => [
    `p-value of ${s.term === 0 ? "the intercept" : s.x}`,
    "The chance of a t at least this extreme in the alternative's direction, if the true coefficient were 0.",
  ],
  correlationT: () => [
    "t statistic of the correlation",
    "It tests ρ = 0, and equals the slope's classical t.",
  ],
  criticalR: () => [
    "Critical r",
    "The correlation at which t reaches its critical value. One that is further from 0 is significant.",
  ],
  jointCritical: () => [
    "Bonferroni's multiplier",
    "The chance α of a miss is shared out among the intervals.",
  ],
  jointLower: () => ["Lower joint limit", "The estimate minus Bonferroni's margin."],
  jointUpper: () => ["Upper joint limit", "The estimate plus Bonferroni's margin."],
} satisfies Partial<StepSentences>;
