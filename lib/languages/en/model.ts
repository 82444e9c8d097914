// Labels and notes for the model options: weights, reference categories, standard errors and terms.

export const enModel = {
  weight: "Weight",
  weightedBy: (by: string, frequencies: boolean) =>
    `The rows are weighted by ${by}, and each weight is ${frequencies ? "a frequency (a number of observations)" : "a precision (a larger weight means a smaller error variance)"}.`,
  weightedSums:
    "The mean and all the sums are weighted: each row's contribution is multiplied by its weight w.",
  weightedStep: "In this formula, each row counts in proportion to its weight w.",
  weightedSquares: "The area of each square is scaled in proportion to the weight of its row.",
  baselines: (list: string) => `Reference category (baseline): ${list}.`,
  none: "None",
  weights: "Weights",
  weightKinds: { title: "Type of weights", precision: "Precisions", frequencies: "Frequencies" },
  errors: "Standard errors",
  classical: "Classical",
  robust: (name: string) => `Robust, ${name}`,
  baseline: (variable: string) => `Reference category of ${variable}`,
  resetBaselines: "Reset the reference categories",
  time: "Time order, for lags",
  panel: "A separate series for each",
  asListed: "Order of the rows",
  addTerm: "Add a term…",
  makers: {
    log: "Logarithm",
    square: "Square",
    category: "As categorical",
    interaction: "Interaction",
  },
};
