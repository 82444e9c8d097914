// The words for other programs' printouts, and for the steps that only an exercise without data
// has.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";

const and = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
const perRow =
  "EViews counts only the coefficients as parameters, and divides the criterion by n. Lower is better.";
const beyond = (law: string): string =>
  `This is the critical value from the ${law} table. The null hypothesis is rejected if the test statistic falls in the shaded area.`;
const needsData = "It cannot be calculated without the raw data.";
const source = ({ names, term }: Subject): string => names[0] ?? `term ${term}`;

export const enPrintouts = {
  printouts: {
    program: "Program",
    title: (program: string | undefined): string =>
      program ? `Printout from ${program}` : "The printout",
    hint: "Choose any number to see what it means and how it is calculated. Blanks that could be worked out are filled in and highlighted.",
    asGiven:
      "This value is given. The numbers in its formula are rounded, so they may give a slightly different result.",
    onlyGiven: "This value is given.",
    unread: (numbers: string[], more: number) =>
      `These numbers were not understood and were not used: ${numbers.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
    disagrees: (symbol: string, printed: string, value: string) =>
      `The printout gives ${symbol} as ${printed}, but its other values make it ${value}.`,
    setAside: (sentences: string[]) =>
      `${sentences.join(" ")} The results were calculated without ${sentences.length === 1 ? "that printed value" : "those printed values"}.`,
    collinearTerms:
      "The printout lists more predictors than the regression has degrees of freedom, so the predictors are perfectly collinear and their coefficients are not used. This happens when every category of a categorical variable has its own dummy variable.",
    byNotation: (model: string, residual: string) =>
      `${model} is read as the regression sum of squares, and ${residual} as the residual sum of squares. If your textbook uses them differently, change the notation.`,
    /** Stands in a sentence in place of a category's name, when the printout does not give it. */
    reference: "the reference category",
    linkedTerms: (names: string[]) =>
      `Judging by the labels, a variable appears in more than one term here, so one term cannot change while the others stay fixed. That is why no separate effect is stated for ${and(names)}.`,
    belowAlpha: (names: string[], alpha: string) =>
      names.length > 1
        ? `The printed p-values of ${and(names)} are less than α = ${alpha}, so each of these coefficients is significantly different from 0.`
        : `The printed p-value of ${and(names)} is less than α = ${alpha}, so its coefficient is significantly different from 0.`,
    maybeDummy:
      "If a predictor is a dummy variable (0 or 1), a one-unit increase means being in the category coded 1 rather than in the reference category.",
    extras: {
      normality: `This value describes how close the residuals are to a normal distribution. ${needsData}`,
      overlap: `This value measures multicollinearity, that is, how strongly the predictors are related to each other. ${needsData}`,
      foresight: `This is the predicted R², which measures how well the model predicts each observation when it is fitted to the others. ${needsData}`,
      repeats:
        "This value belongs to the lack-of-fit test, which compares observations that have the same value of x. It is not used here.",
      listing:
        "This number comes from a note, or from a list such as that of the residuals. It is not used here.",
      otherLevel:
        "This limit is for a different confidence level. To use it, enter that confidence level.",
      otherDefinition:
        "For this kind of model, the program has its own definition of this value, so it is not used here.",
      other: "This value is not used in any calculation here.",
    },
    signs: { positive: "The slope is positive", negative: "The slope is negative" },
    alternatives: { twoSided: "≠, two-sided", greater: ">", less: "<" },
  },
};

export const enPrintoutsSteps = {
  msTotal: (s) => [
    "Total mean square",
    `Divide the total sum of squares by its degrees of freedom. In an unweighted model with an intercept, this is the sample variance of ${s.y}.`,
  ],
  multipleR: () => [
    "Multiple R",
    "Multiple R is the square root of R², so it is never negative. In simple linear regression it is the absolute value of the correlation coefficient r.",
  ],
  coefficientOfVariation: (s) => [
    "Coefficient of variation",
    `This is the residual standard error as a percentage of the mean of ${s.y}.`,
  ],
  aicWithoutSigma: () => [
    "AIC, not counting σ",
    "This version of AIC counts only the coefficients as parameters, so it is 2 less than the AIC that R reports. Lower is better.",
  ],
  bicWithoutSigma: () => [
    "BIC, not counting σ",
    "This version of BIC counts only the coefficients as parameters, so it is ln n less than the BIC that R reports. Lower is better.",
  ],
  hannanQuinn: () => [
    "Hannan-Quinn criterion",
    "This criterion compares models as AIC and BIC do, but with a different penalty for each coefficient. Lower is better.",
  ],
  aicPerRow: () => ["AIC per observation", perRow],
  bicPerRow: () => ["BIC per observation", perRow],
  hannanQuinnPerRow: () => ["Hannan-Quinn criterion per observation", perRow],
  varianceX: (s) => [
    `Variance of ${s.x}`,
    "The sample variance is the sum of squared deviations from the mean, divided by n − 1.",
  ],
  varianceY: (s) => [
    `Variance of ${s.y}`,
    "The sample variance is the sum of squared deviations from the mean, divided by n − 1.",
  ],
  covarianceXY: () => [
    "Covariance",
    "The sample covariance is the sum of the products of the deviations from the means, divided by n − 1.",
  ],
  newY: (s) => [
    `Observed value of ${s.y}`,
    "This is the value that was actually observed at the point where the prediction is made.",
  ],
  newResidual: () => [
    "Residual of this observation",
    "The residual is the observed value minus the predicted value. It is positive when the model predicts too low a value.",
  ],
  claimedValue: (s) => [
    `Value of ${s.term === 0 ? "the intercept" : `the coefficient of ${s.x}`} under H₀`,
    "The null hypothesis says that the true coefficient has this value.",
  ],
  claimT: () => [
    "t statistic for the hypothesis",
    "The t statistic says how many standard errors the estimate lies from the value in the null hypothesis.",
  ],
  claimP: () => [
    "p-value for the hypothesis",
    "If the null hypothesis were true, this is the probability of a t statistic that favours the alternative hypothesis at least as strongly as the observed one.",
  ],
  claimCritical: () => ["Critical value of t for the hypothesis", beyond("t")],
  smallerRSquared: () => [
    "R² of the reduced model",
    "The reduced (restricted) model must have the same response and the same observations as the full model.",
  ],
  smallerDf: () => [
    "Residual degrees of freedom of the reduced model",
    "The reduced model has one more residual degree of freedom than the full model for each restriction.",
  ],
  termDf: (s) => [
    `Degrees of freedom for ${source(s)}`,
    "A term has one degree of freedom for each of its coefficients.",
  ],
  termSs: (s) => [
    `Sum of squares for ${source(s)}`,
    "This is how much the residual sum of squares falls when the term is added to the terms above it. In a table of adjusted sums of squares, the term is added after all the others.",
  ],
  termMs: (s) => [
    `Mean square for ${source(s)}`,
    "Divide the term's sum of squares by its degrees of freedom.",
  ],
  termF: (s) => [
    `F statistic for ${source(s)}`,
    "Divide the term's mean square by the mean square error.",
  ],
  termP: (s) => [
    `p-value for ${source(s)}`,
    "If the term explained none of the remaining variation in the population, this is the probability of an F statistic at least as large as the observed one.",
  ],
} satisfies Partial<StepSentences>;
