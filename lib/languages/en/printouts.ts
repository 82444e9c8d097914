// The words for other programs' printouts, and for the steps that only an exercise without data
// has.
import type { StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";

const and = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);
const perRow =
  "EViews divides this criterion by n, and does not count the error variance as a parameter. The model with the lower value is preferred.";
const beyond = (law: string): string =>
  `This is the critical value from the ${law} table. The null hypothesis is rejected if the test statistic falls in the shaded area.`;
const needsData = "It cannot be calculated without the raw data.";
const source = ({ names, term }: Subject): string => names[0] ?? `term ${term}`;

export const enPrintouts = {
  printouts: {
    program: "Program",
    title: (program: string | undefined): string =>
      program ? `Printout from ${program}` : "The printout",
    hint: "Choose any number to see what it means and how it is calculated. Where a missing value can be calculated from the others, it is filled in and highlighted.",
    asGiven:
      "This value was given in the problem. Recalculating it from the other given values may give a slightly different result, because they are rounded.",
    onlyGiven: "This value was given in the problem.",
    unread: (numbers: string[], more: number) =>
      `These numbers were not understood and were not used: ${numbers.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
    disagrees: (symbol: string, printed: string, value: string) =>
      `The printout gives ${symbol} as ${printed}, but the other values in the printout imply that it is ${value}.`,
    setAside: (sentences: string[]) =>
      `${sentences.join(" ")} The results were calculated without ${sentences.length === 1 ? "that printed value" : "those printed values"}.`,
    collinearTerms:
      "The printout lists more predictors than there are regression degrees of freedom, which indicates perfect multicollinearity. The printed coefficients are therefore not used here. Perfect multicollinearity often comes from giving every category its own dummy variable.",
    byNotation: (model: string, residual: string) =>
      `${model} is read as the regression sum of squares, and ${residual} as the residual sum of squares. If your textbook uses them differently, change the notation.`,
    /** Stands in a sentence in place of a category's name, when the printout does not give it. */
    reference: "the reference category",
    linkedTerms: (names: string[]) =>
      `No separate interpretation is given for ${and(names)}. The names suggest that the same variable appears in several terms (such as x and x²), so one term cannot change while the others stay fixed.`,
    belowAlpha: (names: string[], alpha: string) =>
      names.length > 1
        ? `The printed p-values for ${and(names)} are less than α = ${alpha}, so each of these coefficients is significantly different from 0.`
        : `The printed p-value for ${and(names)} is less than α = ${alpha}, so its coefficient is significantly different from 0.`,
    maybeDummy:
      "If a predictor is a dummy variable (0 or 1), a one-unit increase means being in the category coded 1 rather than in the reference category.",
    extras: {
      normality: `This value describes how close the residuals are to a normal distribution. ${needsData}`,
      overlap: `This value measures multicollinearity, that is, how strongly the predictors are related to each other. ${needsData}`,
      foresight: `This is the predicted R², which measures how well the model predicts each observation when it is fitted to the others. ${needsData}`,
      repeats:
        "This value belongs to the lack-of-fit test, which compares observations that have the same value of x. It is not used here.",
      listing:
        "This number is part of a note or a list in the printout, such as a list of residuals. It is not used in any calculation here.",
      otherLevel:
        "This confidence limit was calculated at a different confidence level from the current one. To use it, change the confidence level to match the printout.",
      otherDefinition:
        "This value is not used here, because the program that made the printout defines it differently for this kind of model.",
      other: "This value is not used in any calculation here.",
    },
    signs: { positive: "The slope is positive", negative: "The slope is negative" },
    alternatives: { twoSided: "≠, two-sided", greater: ">", less: "<" },
  },
};

export const enPrintoutsSteps = {
  msTotal: (s) => [
    "Total mean square",
    `Divide the total sum of squares by its degrees of freedom. In an unweighted model with an intercept, the total mean square equals the sample variance of ${s.y}.`,
  ],
  multipleR: () => [
    "Multiple R",
    "Multiple R is the square root of R², so it is never negative. In simple linear regression it is the absolute value of the correlation coefficient r.",
  ],
  coefficientOfVariation: (s) => [
    "Coefficient of variation",
    `The coefficient of variation is the residual standard error, expressed as a percentage of the mean of ${s.y}.`,
  ],
  aicWithoutSigma: () => [
    "AIC, not counting σ",
    "This version of AIC does not count the error variance as a parameter, so it equals R's AIC minus 2. The model with the lower AIC is preferred.",
  ],
  bicWithoutSigma: () => [
    "BIC, not counting σ",
    "This version of BIC does not count the error variance as a parameter, so it equals R's BIC minus ln n. The model with the lower BIC is preferred.",
  ],
  hannanQuinn: () => [
    "Hannan-Quinn criterion",
    "Like AIC and BIC, the Hannan-Quinn criterion weighs how well a model fits against how many coefficients it has. Only the size of the penalty differs. The model with the lower value is preferred.",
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
    "This is the response that was actually observed at the predictor values used for the prediction.",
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
    "The p-value is the probability of getting a t statistic at least this extreme, in the direction of the alternative hypothesis, if the null hypothesis were true.",
  ],
  claimCritical: () => ["Critical value of t for the hypothesis", beyond("t")],
  smallerRSquared: () => [
    "R² of the reduced model",
    "The reduced (restricted) model must have the same response and the same observations as the full model.",
  ],
  smallerDf: () => [
    "Residual degrees of freedom of the reduced model",
    "The residual degrees of freedom of the reduced model equal those of the full model plus the number of restrictions being tested.",
  ],
  termDf: (s) => [
    `Degrees of freedom for ${source(s)}`,
    "A term has one degree of freedom for each of its coefficients.",
  ],
  termSs: (s) => [
    `Sum of squares for ${source(s)}`,
    "A term's sum of squares is the decrease in the residual sum of squares when that term is added to the model. For a sequential sum of squares, the term is added after those listed before it. For an adjusted sum of squares, it is added after all the others.",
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
    "The p-value is the probability of getting an F statistic at least this large if adding the term did not improve the model in the population.",
  ],
} satisfies Partial<StepSentences>;
