// Tests of terms, of lack of fit, between two models, and of a hypothesis.
import { testIndex } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import { counted } from "./messages.js";

export const enTests = {
  terms: {
    adds: "What each term adds to those before it",
    heading: "Tests, term by term",
    title: (type: string) => `${type} sums of squares`,
    types: { typeI: "Type I", typeII: "Type II", typeIII: "Type III" },
    addedTo: "Added to",
    compares: "Each row compares the model in the last column with that model plus the term.",
    notes: {
      typeI:
        "Terms are added in the formula's order, so these sums add up to the model's, and change with the order.",
      typeII:
        "Each term is added to all the terms that do not contain it. These sums need not add up to the model's.",
      typeIII:
        "Each term is added to all the others, with categories coded to sum to zero. These sums need not add up to the model's.",
    },
    errorDf: (df: number) => `The residual degrees of freedom are ${df}.`,
  },
  lackOfFit: {
    title: "Lack of fit",
    pureError: "Pure error",
    note: "Pure error is the variation among rows with the same predictor values. A small p suggests that the model has the wrong shape.",
  },
  comparison: {
    title: "Two models",
    invitation: "Pin this model, then change the formula or the predictors.",
    pin: "Pin this model",
    unpin: "Unpin",
    pinned: (formula: string) => `Pinned: ${formula}`,
    sameRows: (n: number) => `Both are fitted on the same ${counted(n, "observation")}.`,
    otherResponse:
      "The responses differ, so the sums, s, R², AIC and BIC cannot be compared, and are left out.",
    otherTotal:
      "Only one has an intercept, so their R² are shares of different totals, and are left out.",
    partialF: "Partial F test",
    larger: "Larger model",
    note: "A small p is evidence that the larger model's extra terms matter.",
  },
  hypothesis: {
    title: "Test of a hypothesis",
    label: "Hypothesis",
    hint: "Name the coefficients: x = 1, x > 0, b1 = b2. Several equalities, with commas between them, are tested together.",
    claimed: "Tested against",
    together: "All together",
    joint: "The restrictions are tested together, by F.",
    alternatives: {
      twoSided: "Two-sided: a small p is evidence that the true value differs from the one tested.",
      greater: "One-sided: a small p is evidence that the true value is above the one tested.",
      less: "One-sided: a small p is evidence that the true value is below the one tested.",
    },
  },
};

export const enTestsSteps = {
  groupMean: (s) => [
    `Group mean, row ${s.row}`,
    `The mean of ${s.y} over the rows with the same predictor values as this one.`,
  ],
  smallerSs: (s) => [
    "Residual sum of the smaller model",
    s.names[1] ? `From fitting ${s.names[1]}.` : "That of the restricted model, on the same rows.",
  ],
  largerSs: (s) =>
    s.other === testIndex.lackOfFit
      ? [
          "Pure error",
          `The variation of ${s.y} within groups of rows that have the same predictor values.`,
        ]
      : ["Residual sum of the larger model", `From fitting ${s.names[2]}.`],
  testSs: (s) =>
    s.other === testIndex.lackOfFit
      ? [
          "Lack-of-fit sum of squares",
          "What is left of the residual sum once pure error is taken out.",
        ]
      : [
          "Extra sum of squares",
          s.names[1]
            ? `How much the residual sum falls from ${s.names[1]} to ${s.names[2]}.`
            : "How much the residual sum falls from the smaller model to the larger.",
        ],
  testDf: () => [
    "Degrees of freedom of the test",
    "How many more coefficients the larger model can estimate than the smaller.",
  ],
  errorDf: () => [
    "Residual degrees of freedom of the larger model",
    "One for each observation, less one for each coefficient or group mean that it estimates.",
  ],
  testF: () => [
    "F statistic",
    "The fall in the residual sum per degree of freedom, against the mean square of the errors.",
  ],
  testP: () => [
    "p-value of F",
    "The chance of an F at least this large, if what the larger model adds were of no use.",
  ],
  contrast: () => [
    "Estimate of what is tested",
    "The hypothesis's combination of the estimated coefficients.",
  ],
  contrastError: () => [
    "Its standard error",
    "From the variances and covariances of the coefficients in it.",
  ],
  claimed: () => ["The value tested against", "From your hypothesis."],
  contrastT: () => [
    "t statistic",
    "How many standard errors the estimate lies from the value tested against.",
  ],
  restrictions: () => ["Number of restrictions", "The equations in your hypothesis."],
  hypothesisF: () => [
    "Wald's F",
    "The squared distance of the estimates from the values tested, measured by their covariance matrix, per restriction.",
  ],
  hypothesisP: () => [
    "p-value of the test",
    "The chance of a statistic at least this extreme, if the true values were those tested against.",
  ],
} satisfies Partial<StepSentences>;
