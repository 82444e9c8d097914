// Curves of several families, and the choice of predictors.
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
    onLogs: "on logs",
    index: "index",
    elasticity: "elasticity",
    note: (y: string) =>
      `All are measured in the units of ${y}. The exponential and the power are fitted on ln y, and spreadsheets print their R² on logarithms.`,
    best: (name: string) =>
      `Least residual sum: ${name}. The quadratic has one more coefficient, so it never fits worse than the line.`,
    needsOne: "With one numeric predictor, six kinds of curve are compared here.",
    use: "Use",
    inUse: "In use",
  },
  selection: {
    title: "Choosing predictors",
    method: "Search",
    none: "Choose…",
    methods: {
      subsets: "Best subsets",
      forward: "Forward selection",
      backward: "Backward elimination",
      stepwise: "Stepwise",
    },
    by: "By",
    terms: "Terms",
    step: "Step",
    start: "Start",
    noTerms: "no predictors",
    chosen: (by: string, terms: string) => `★ Chosen by ${by}: ${terms}.`,
    byP: "A term enters at p below 0.05, and leaves above 0.10.",
    sameRows: (n: number) =>
      `Every model here is on the full model's rows: n = ${n}. Used on its own, one may have more.`,
    warning:
      "After a search, p-values are too small and intervals too narrow, because the same data chose the terms.",
  },
};

export const enCompareSteps = {
  candidateSs: (s) => ["Residual sum of a candidate", `From fitting ${s.names[0]}.`],
  candidateRank: (s) => [
    "Coefficients of a candidate",
    `All that ${s.names[0]} estimates, with any intercept.`,
  ],
  cp: (s) => [
    "Mallows' Cp",
    `It judges ${s.names[0]} by the full model's mean square. Without bias, it is near the number of coefficients.`,
  ],
  stepF: () => [
    "Partial F of this step",
    "What the term takes off the residual sum, against the larger model's mean square.",
  ],
  stepP: () => [
    "p-value of this step",
    "It would be the chance of so large an F if the term had been chosen beforehand, and were of no use.",
  ],
} satisfies Partial<StepSentences>;
