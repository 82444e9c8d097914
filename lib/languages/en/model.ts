// Choosing a model: weights, baselines, errors and terms.

export const enModel = {
  weight: "Weight",
  weightedBy: (by: string, frequencies: boolean) =>
    `Weighted by ${by}, as ${frequencies ? "frequencies" : "precisions"}.`,
  weightedSums: "Every sum is weighted: a row counts w times in the mean and in each total.",
  weightedStep: "Here each row counts by its weight w.",
  weightedSquares: "Each square's area is scaled by its row's weight, against the heaviest.",
  baselines: (list: string) => `Baseline: ${list}.`,
  none: "None",
  weights: "Weights",
  weightKinds: { title: "They are", precision: "Precisions", frequencies: "Frequencies" },
  errors: "Standard errors",
  classical: "Classical",
  robust: (name: string) => `Robust, ${name}`,
  baseline: (variable: string) => `Baseline of ${variable}`,
  resetBaselines: "Use the first levels as baselines",
  time: "Time order, for lags",
  panel: "A separate series for each",
  asListed: "As the rows stand",
  addTerm: "Add a term…",
  makers: {
    log: "Logarithm",
    square: "Square",
    category: "As a category",
    interaction: "Interaction",
  },
};
