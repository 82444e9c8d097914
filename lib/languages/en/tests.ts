// Words for the tests of single terms, of lack of fit, of nested models and of a typed hypothesis.
import { testIndex } from "../../analysis/findings.js";
import type { StepSentences } from "../../phrasing/phrasing.js";
import { counted } from "./messages.js";

export const enTests = {
  terms: {
    adds: "What each term adds to the terms before it",
    heading: "Tests, term by term",
    title: (type: string) => `${type} sums of squares`,
    types: { typeI: "Type I", typeII: "Type II", typeIII: "Type III" },
    addedTo: "Added to",
    compares:
      "Each row of the table tests one term. The test asks whether adding that term improves the model shown in the last column.",
    notes: {
      typeI:
        "For Type I (sequential) sums of squares, the terms are added one at a time, in the order in which they appear in the formula. These sums add up to the regression sum of squares, but they can change if you reorder the terms.",
      typeII:
        "For Type II sums of squares, each term is added after all the other terms, except for any interactions that involve it. These sums may not add up to the regression sum of squares.",
      typeIII:
        "For Type III sums of squares, each term is added after all the other terms, and each categorical predictor is coded so that its effects add up to 0. These sums may not add up to the regression sum of squares.",
    },
    errorDf: (df: number) =>
      `The test uses ${df} residual ${df === 1 ? "degree" : "degrees"} of freedom.`,
  },
  lackOfFit: {
    title: "Lack of fit",
    pureError: "Pure error",
    note: "Pure error is the variation in the response among observations that have the same predictor values. The null hypothesis of the lack-of-fit test is that the model has the right shape.",
  },
  comparison: {
    title: "Two models",
    invitation:
      "To compare two models, pin this model and then change the formula or the predictors.",
    pin: "Pin this model",
    unpin: "Unpin",
    pinned: (formula: string) => `Pinned: ${formula}`,
    sameRows: (n: number) => `Both models are fitted to the same ${counted(n, "observation")}.`,
    otherResponse:
      "The two models have different responses, so they cannot be compared by R², AIC, BIC, the residual standard error or the sums of squares. These values are not shown.",
    otherTotal:
      "Only one of the two models has an intercept, so their R² values cannot be compared and are not shown.",
    partialF: "Partial F test",
    larger: "Full model",
    note: "The null hypothesis is that the extra terms in the full model all have a true coefficient of 0. In that case, the full model is no better than the reduced model.",
  },
  hypothesis: {
    title: "Test of a hypothesis",
    label: "Hypothesis",
    hint: "Write a hypothesis about the coefficients, such as b1 = 1, b1 > 0 or b1 = b2. You can also refer to a coefficient by its predictor's name. To test several equations together, separate them with commas.",
    claimed: "Null value",
    together: "Joint test",
    joint: "An F test is used to test all the equations of the null hypothesis together.",
    alternatives: {
      twoSided:
        "The test is two-sided: the alternative hypothesis is that the true value differs from the value in the null hypothesis.",
      greater:
        "The test is one-sided: the alternative hypothesis is that the true value is greater than the value in the null hypothesis.",
      less: "The test is one-sided: the alternative hypothesis is that the true value is less than the value in the null hypothesis.",
    },
  },
};

export const enTestsSteps = {
  groupMean: (s) => [
    `Group mean, row ${s.row}`,
    `The group mean is the mean of ${s.y} for all the observations that have the same predictor values as this row.`,
  ],
  smallerSs: (s) => [
    "Residual sum of squares of the reduced model",
    s.names[1]
      ? `This residual sum of squares comes from fitting the reduced (smaller) model, ${s.names[1]}.`
      : "This residual sum of squares comes from fitting the reduced (smaller) model to the same observations.",
  ],
  largerSs: (s) =>
    s.other === testIndex.lackOfFit
      ? [
          "Pure error",
          `The pure error sum of squares measures the variation in ${s.y} within groups of observations that have the same predictor values.`,
        ]
      : [
          "Residual sum of squares of the full model",
          `This residual sum of squares comes from fitting the full (larger) model${s.names[2] ? `, ${s.names[2]}` : ""}.`,
        ],
  testSs: (s) =>
    s.other === testIndex.lackOfFit
      ? [
          "Lack-of-fit sum of squares",
          "The lack-of-fit sum of squares is the residual sum of squares minus the pure error sum of squares.",
        ]
      : [
          "Extra sum of squares",
          `The extra sum of squares is the decrease in the residual sum of squares when we go from ${s.names[1] || "the reduced model"} to ${s.names[2] || "the full model"}.`,
        ],
  testDf: (s) => [
    "Degrees of freedom of the test",
    s.other === testIndex.lackOfFit
      ? "Observations with the same predictor values form a group. The lack-of-fit degrees of freedom equal the number of groups minus the number of estimated coefficients."
      : "The test has one degree of freedom for each extra coefficient that the full model estimates, compared with the reduced model.",
  ],
  errorDf: (s) =>
    s.other === testIndex.lackOfFit
      ? [
          "Degrees of freedom of pure error",
          "Observations with the same predictor values form a group. The pure error degrees of freedom equal the number of observations minus the number of groups.",
        ]
      : [
          "Residual degrees of freedom of the full model",
          "The residual degrees of freedom equal the number of observations minus the number of coefficients in the full model.",
        ],
  testF: (s) => [
    "F statistic",
    s.other === testIndex.lackOfFit
      ? "The F statistic is the mean square for lack of fit divided by the mean square for pure error."
      : "To find the F statistic, divide the extra sum of squares by its degrees of freedom, and then by the mean square error of the model with all the terms.",
  ],
  testP: (s) => [
    "p-value of F",
    `The p-value is the probability of getting an F statistic at least this large if ${s.other === testIndex.lackOfFit ? "the model had the right shape" : "the true coefficients of the extra terms were all 0"}.`,
  ],
  contrast: () => [
    "Estimate of the tested quantity",
    "The hypothesis is about a coefficient or a combination of coefficients, such as β₁ − β₂. To estimate this quantity, replace each true coefficient with its estimate.",
  ],
  contrastError: () => [
    "Standard error of the tested quantity",
    "The standard error of the tested quantity is calculated from the variances and covariances of the coefficients in the hypothesis.",
  ],
  claimed: () => [
    "Null value",
    "The null value is the value stated in the null hypothesis. For example, in the hypothesis β₁ = 2, the null value is 2.",
  ],
  contrastT: () => [
    "t statistic",
    "The t statistic tells us how many standard errors the estimate is from the value in the null hypothesis.",
  ],
  restrictions: () => [
    "Number of restrictions",
    "Each equation in the null hypothesis is one restriction on the coefficients.",
  ],
  hypothesisF: () => [
    "Wald F statistic",
    "The Wald F statistic measures how far the estimates are from the values in the null hypothesis, taking their variances and covariances into account.",
  ],
  hypothesisP: () => [
    "p-value of the test",
    "The p-value is the probability of getting a test statistic at least this extreme if the null hypothesis were true.",
  ],
} satisfies Partial<StepSentences>;
