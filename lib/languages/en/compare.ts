// Words for comparing curves of several families, and for variable selection.
import type { StepSentences } from "../../phrasing/phrasing.js";

export const enCompare = {
  families: {
    title: (y: string, x: string) => `Curves of ${y} against ${x}`,
    curve: "Curve",
    names: {
      linear: "Linear",
      logarithmic: "Logarithmic",
      hyperbola: "Hyperbola",
      exponential: "Exponential",
      power: "Power",
      quadratic: "Quadratic",
    },
    onLogs: "log scale",
    index: "index of correlation",
    elasticity: "elasticity",
    note: (y: string) =>
      `All the curves are compared in the original units of ${y}. The exponential and power curves are fitted to the logarithm of ${y}, so a spreadsheet reports a different R² for them, calculated on the log scale.`,
    best: (name: string) =>
      `The ${name.toLowerCase()} model has the smallest residual sum of squares. A quadratic has one more coefficient than a straight line, so it never fits worse than the line.`,
    needsOne:
      "When the model has one numeric predictor, this tab also compares six kinds of curve.",
    use: "Use",
    inUse: "In use",
  },
  selection: {
    title: "Choosing predictors",
    method: "Method",
    none: "Choose…",
    methods: {
      subsets: "Best subsets",
      forward: "Forward selection",
      backward: "Backward elimination",
      stepwise: "Stepwise",
    },
    by: "Criterion",
    terms: "Terms",
    step: "Step",
    start: "Start",
    noTerms: "no predictors",
    chosen: (by: string, terms: string) =>
      `★ The selected model contains ${terms}. The selection was based on ${by === "p" ? "the p-values of the terms" : by}.`,
    byP: "A term is added if its p-value is below 0.05, and removed if its p-value is above 0.10.",
    sameRows: (n: number) =>
      `All these models are fitted to the same ${n} observations as the full model. If you fit a smaller model on its own, it may use more observations, because it can keep rows whose only missing values are in the predictors that it leaves out.`,
    warning:
      "After variable selection, p-values tend to be too small and confidence intervals too narrow, because the same data were used to choose the predictors.",
  },
};

export const enCompareSteps = {
  candidateSs: (s) => [
    "Residual sum of squares of a candidate model",
    `This residual sum of squares comes from fitting the model ${s.names[0]}.`,
  ],
  candidateRank: (s) => [
    "Number of coefficients in a candidate model",
    `Count the estimated coefficients in the model ${s.names[0]}, including the intercept if there is one.`,
  ],
  cp: (s) => [
    "Mallows' Cp",
    `Mallows' Cp compares the residual sum of squares of the model ${s.names[0]} with the mean square error of the full model. A model with little bias has a Cp close to its number of coefficients.`,
  ],
  stepF: () => [
    "Partial F of this step",
    "Find how much the residual sum of squares falls when the term is added. Divide this decrease by the term's degrees of freedom, and then by the mean square error of the model that includes the term.",
  ],
  stepP: () => [
    "p-value of this step",
    "The p-value is the probability of getting an F statistic at least this large if the term did not belong in the model. It does not allow for the fact that the same data were used to select the term, so treat it only as a guide.",
  ],
} satisfies Partial<StepSentences>;
