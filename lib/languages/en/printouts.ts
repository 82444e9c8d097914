// Other programs' printouts, and the tests that need no data.

import type { StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";

const perRow = "EViews counts only the coefficients, and divides by n.";
const sample = "That of a sample, which divides by n − 1.";
const beyond = "A table's value. H₀ is rejected if the statistic lies in the shaded area.";
const source = ({ names, term }: Subject): string => names[0] ?? `term ${term}`;

export const enPrintouts = {
  printouts: {
    program: "Program",
    title: (program: string | undefined): string =>
      program ? `The printout, read as ${program}'s` : "The printout",
    hint: "Choose any figure for its meaning and its working. Blanks that follow are filled in and marked.",
    read: "What was read",
    unused: "Not used",
    asGiven:
      "This figure is given. Its formula is shown with the other figures, which are rounded.",
    onlyGiven: "This figure is given.",
    unread: (numbers: string[], more: number) =>
      `Not understood, and not used: ${numbers.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
    disagrees: (symbol: string, printed: string, value: string) =>
      `${symbol} is given as ${printed}, but the other figures make it ${value}.`,
    setAside: (sentences: string[]) =>
      `${sentences.join(" ")} The rest was worked out without the given ${sentences.length === 1 ? "value" : "values"}.`,
    collinearTerms:
      "The printout has more coefficients than the model has degrees of freedom, so its predictors are perfectly collinear. This happens when every level of a category has a dummy variable.",
    byNotation: (model: string, residual: string) =>
      `${model} is read as the model's sum of squares, and ${residual} as the residual one. If your book differs, change the notation.`,
    extras: {
      normality:
        "This describes how near to normal the residuals are. It takes the data to work it out.",
      overlap: "This measures how far the predictors overlap. It takes the data to work it out.",
      foresight:
        "This is R² for predicting each row from the others. It takes the data to work it out.",
      repeats:
        "This belongs to the test of lack of fit, which splits the residual sum by repeated values of x. It is not used here.",
      listing: "This is from a note, or a list of residuals or other rows. It is not used here.",
      otherLevel: "This limit is at another confidence level. Give that level to work with it.",
      otherDefinition:
        "For this kind of model, the program defines this figure in its own way, so it is not used here.",
      other: "Nothing here follows from this figure.",
    },
    signs: { positive: "The slope is positive", negative: "The slope is negative" },
    alternatives: { twoSided: "≠, two-sided", greater: ">", less: "<" },
  },
};

export const enPrintoutsSteps = {
  msTotal: (s) => ["Total mean square", `With an intercept, it is the variance of ${s.y}.`],
  multipleR: () => [
    "Multiple R",
    "The root of R². It is never negative, so with a falling line it is r without its sign.",
  ],
  coefficientOfVariation: (s) => [
    "Coefficient of variation",
    `The residual standard error, as a percentage of the mean of ${s.y}.`,
  ],
  aicWithoutSigma: () => [
    "AIC, without σ",
    "Less is better. It counts only the coefficients, so it is 2 less than R's.",
  ],
  bicWithoutSigma: () => [
    "BIC, without σ",
    "Less is better. It counts only the coefficients, so it is ln n less than R's.",
  ],
  hannanQuinn: () => [
    "Hannan-Quinn criterion",
    "Like AIC and BIC, with another charge for each coefficient. Less is better.",
  ],
  aicPerRow: () => ["AIC per observation", perRow],
  bicPerRow: () => ["BIC per observation", perRow],
  hannanQuinnPerRow: () => ["Hannan-Quinn criterion per observation", perRow],
  varianceX: (s) => [`Variance of ${s.x}`, sample],
  varianceY: (s) => [`Variance of ${s.y}`, sample],
  covarianceXY: () => ["Covariance", sample],
  newY: (s) => [`Observed ${s.y}`, "The value that was seen where the prediction is made."],
  newResidual: () => [
    "Its residual",
    "Observed minus predicted. It is positive for a point above the line.",
  ],
  claimedValue: (s) => [
    `Under H₀, ${s.term === 0 ? "the intercept" : `the coefficient of ${s.x}`}`,
    "The value that the estimate is tested against.",
  ],
  claimT: () => [
    "t of the test",
    "How many standard errors the estimate lies from the value tested.",
  ],
  claimP: () => [
    "p-value of the test",
    "The chance of a t at least this extreme in the alternative's direction, if H₀ were true.",
  ],
  claimCritical: () => ["Critical t of the test", beyond],
  smallerRSquared: () => [
    "R² of the smaller model",
    "That of the restricted model, with the same response and rows.",
  ],
  smallerDf: () => [
    "Residual degrees of freedom of the smaller model",
    "Each restriction gives one back.",
  ],
  testCritical: () => ["Critical F of the test", beyond],
  termDf: (s) => [`Degrees of freedom of ${source(s)}`, "One for each coefficient of that term."],
  termSs: (s) => [
    `Sum of squares of ${source(s)}`,
    "What that term takes off the residual sum: after the terms above it or, in an adjusted table, after all the others.",
  ],
  termMs: (s) => [`Mean square of ${source(s)}`, "Its sum of squares for each degree of freedom."],
  termF: (s) => [`F of ${source(s)}`, "Its mean square against that of the errors."],
  termP: (s) => [
    `p-value of ${source(s)}`,
    "The chance of an F at least this large, if that term were of no use.",
  ],
} satisfies Partial<StepSentences>;
