// The sentences that interpret results and conclude tests, in the names of the data's variables.
import type { Alternative } from "../../../wasm/workspace.js";
import type { Conditions } from "../../phrasing/effect.js";
import { gradeOf, listed } from "../../phrasing/phrasing.js";
import type { Subject, Tested, TestOutcome } from "../../phrasing/subject.js";
import { coefficientName } from "./steps.js";

const evidence = ({ p, alpha, rejects }: TestOutcome, claim: string): string =>
  `The p-value is ${p}, so at the ${alpha}% significance level there is ${rejects ? "" : "not enough "}evidence ${claim}.`;

const where = (conditions: Conditions): string =>
  conditions.map(([name, value]) => `${name} is ${value}`).join(" and ");

// Books draw these lines in slightly different places. Below the last, r counts as about 0.
const strengths: [number, string][] = [
  [0.9, "very strong"],
  [0.7, "strong"],
  [0.4, "moderate"],
  [0.2, "weak"],
];
const directionOf = (r: number): string => (r > 0 ? "positive" : "negative");
const relations = { twoSided: "different from", greater: "greater than", less: "less than" };
const directions = { twoSided: "", greater: "positive ", less: "negative " };

export const enMeanings = {
  scatterplot: ({ x, y }: Subject, r: number, isCurved: boolean): string => {
    const strength = gradeOf(r, strengths);
    return strength
      ? `The scatterplot of ${y} against ${x} shows a ${strength}, ${directionOf(r)}${isCurved ? "" : ", linear"} association. Overall, ${y} tends to ${r > 0 ? "rise" : "fall"} as ${x} rises.`
      : `The scatterplot of ${y} against ${x} shows little or no linear association.`;
  },
  decidedBy: ({ x, y }: Subject, row: number): string =>
    `In the scatterplot of ${y} against ${x}, the point in row ${row} lies far from the others along the ${x} axis. This one influential point largely determines the line and the correlation, so they may not describe the other observations. Check the point, and compare the results without it.`,
  notInterpreted: (names: string): string =>
    `The following coefficients have no simple interpretation on their own: ${names}. This happens, for example, when a variable also appears as a square, because it cannot change while its square stays fixed. Use predictions or the plot to describe the relationship.`,
  median: (y: string, value: string): string =>
    `Back in the original units, the predicted median of ${y} is ${value}.`,
  medianInterval: (lower: string, upper: string): string =>
    `In those units, the prediction interval runs from ${lower} to ${upper}.`,
  curved: ({ x }: Subject, percent: string): string =>
    `However, the points appear to follow a curve: adding the square of ${x} to the model would reduce the residual sum of squares by ${percent}%. A straight line may be a poor summary of these data, so check the residual plot.`,
  correlation: ({ x, y }: Subject, r: number, shown: string): string => {
    const strength = gradeOf(r, strengths);
    return strength
      ? `A correlation of ${shown} indicates a ${strength} ${directionOf(r)} linear association between ${x} and ${y}.`
      : `A correlation of ${shown} indicates little or no linear association between ${x} and ${y}.`;
  },
  holdsWhere: (conditions: Conditions): string => `This applies when ${where(conditions)}.`,
  predicts: (s: Subject, conditions: Conditions, value: string): string =>
    `When ${where(conditions)}, the predicted value of ${s.y} is ${value}.`,
  onlyNear:
    "This prediction is meaningful only if those predictor values are in or near the range of the data.",
  mean: (s: Subject, value: string): string => `The mean of ${s.y} is estimated to be ${value}.`,
  throughOrigin: (y: string): string =>
    `The model has no intercept, so it must predict that ${y} is 0 when every numeric predictor is 0. If that is not realistic, the coefficients can be misleading.`,
  notCause:
    "A regression describes association. On its own, it does not show that a change in a predictor causes a change in the response.",
  sigma: (s: Subject, size: string): string =>
    s.precisions
      ? `In this weighted fit, an observed value of ${s.y} typically differs from its fitted value by about ${size} / √w, where w is the weight of the observation.`
      : `The observed values of ${s.y} typically differ from the fitted values by about ${size}.`,
  interval: (s: Subject, lower: string, upper: string): string =>
    `We are ${s.percent}% confident that the true value of ${coefficientName(s)} lies between ${lower} and ${upper}.`,
  meanInterval: (s: Subject, lower: string, upper: string): string =>
    `We are ${s.percent}% confident that the population mean of ${s.y} at these predictor values lies between ${lower} and ${upper}.`,
  newInterval: (s: Subject, lower: string, upper: string, count: number): string =>
    `The ${s.percent}% prediction interval for ${count > 1 ? `the mean of ${count} new observations` : "a single new observation"} of ${s.y} runs from ${lower} to ${upper}.`,
  tTest: (s: Subject, outcome: TestOutcome, tested: Tested): string => {
    const { is, x, givenOthers, groups, alternative = "twoSided" } = tested;
    const claim = {
      coefficient: `that ${coefficientName(s)} is ${relations[alternative]} 0`,
      association: `of a ${directions[alternative]}linear association between ${x} and ${s.y}`,
      difference: `of a ${directions[alternative]}difference in the mean of ${s.y} ${groups ? `when ${x} is ${groups.join(" rather than ")}` : "between these two groups"}`,
    }[is];
    const found = evidence(
      outcome,
      claim + (givenOthers ? ", after allowing for the other predictors" : ""),
    );
    return outcome.rejects ? found : `${found} This does not prove that the coefficient is 0.`;
  },
  fTest: (s: Subject, outcome: TestOutcome): string =>
    `${evidence(outcome, `that the model explains some of the variation in ${s.y}${s.intercept ? "" : " around 0"}`)} The model as a whole is ${outcome.rejects ? "" : "not "}statistically significant.`,
  correlationTest: (s: Subject, outcome: TestOutcome, alternative: Alternative): string =>
    evidence(
      outcome,
      `that the population correlation between ${s.x} and ${s.y} is ${relations[alternative]} 0`,
    ),
  claimTest: (outcome: TestOutcome, claim: string): string =>
    evidence(outcome, `that the true coefficients satisfy ${claim}`),
  jointTest: (outcome: TestOutcome, equations: string): string =>
    evidence(outcome, `that at least one of these equations is false: ${equations}`),
  comparisonTest: (y: string, outcome: TestOutcome, reduced: string, full: string): string =>
    evidence(
      outcome,
      `that the full model, ${full}, explains more of the variation in ${y} than the reduced model, ${reduced}`,
    ),
  termTest: (s: Subject, outcome: TestOutcome, name: string, before: string[]): string =>
    evidence(
      outcome,
      `that ${name} helps to explain ${s.y}${before.length > 0 ? `, after allowing for ${listed(before)}` : ""}`,
    ),
  lackOfFitTest: (y: string, outcome: TestOutcome): string =>
    evidence(outcome, `that the mean of ${y} does not follow the form of the regression equation`),
  varianceTest: (s: Subject, outcome: TestOutcome): string =>
    evidence(outcome, `of heteroscedasticity (non-constant error variance) in the model of ${s.y}`),
};
