// The words for an exercise without data, for Check my answer, and for refusals of either.
import { type Maths, prose } from "../../maths/maths.js";
import {
  clipped,
  type HomeworkIssueSentences,
  type SlipSentences,
} from "../../phrasing/phrasing.js";

const and = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const enHomeworkIssues: HomeworkIssueSentences = {
  unknownName: ({ text }) =>
    `“${clipped(text)}” was not recognized. Write each symbol with its value, as in SST = 156. You can use symbols such as n, k, SSR, SSE, R², r, x̄, sy, Sxy, Σxy, b1 and SE(b1), or paste a printout with its headings.`,
  needsIndex: ({ name }) =>
    `Add the number of the row or predictor in square brackets, as in ${name}[1].`,
  badValue: ({ value: { name, text }, wanted }, p) => {
    const stated = `${p.name(name)} = ${clipped(text)}`;
    return {
      number: `In “${stated}”, the value is not a number. Write it as a decimal such as 12.5, or as a fraction such as 25/2.`,
      plainNumber: `In “${stated}”, the comma could be a decimal mark or a thousands separator. Use a point for decimals, and write thousands without a comma.`,
      count: `In “${stated}”, the value is a count, so it must be a whole number.`,
      possibleValue: `The value “${stated}” is impossible. Sums of squares, standard deviations and counts cannot be negative, R² and p-values lie between 0 and 1, and r lies between −1 and 1.${name.endsWith("Squared") ? " If you meant a percentage, add the % sign." : ""}`,
      level: `“${stated}” looks like α, the significance level. Enter the confidence level instead, such as 0.95 for a 95% interval.`,
      oneModel: `The line “${clipped(text)}” seems to start a second model. Paste one model at a time.`,
      leastSquares: `The line “${clipped(text)}” shows that this is not the printout of an ordinary least-squares regression, so the usual formulas do not apply to it.`,
      notation: `${text} means different things in different textbooks, and the chosen notation does not use it. Choose your textbook's notation, or write SSreg for the regression sum of squares and SSres for the residual sum of squares.`,
      hypothesis: `The hypothesis “${clipped(text)}” cannot be read. Without the data, you can test one coefficient against a number, as in slope = 1 or b2 > 0.`,
      variable: `In “${clipped(text)}”, it is not clear which term or variable is meant. Use the variable's name from the printout. You can also write newX[1] for the value of the first predictor and newY for the value of the response, as in newX[1] = 5.`,
      covariance: `${text} could mean either the covariance or the sum of the products of the deviations. Write SSxy for the sum, or cov for the covariance.`,
      intercept:
        "To find the sample size, we need to know whether the model has an intercept, but the table of coefficients does not list one. Add the line constant=yes if the model has an intercept, or constant=no if it does not.",
      tableRow: `The line “${clipped(text)}” does not have a value for each column. Type a question mark (?) in place of each missing value.`,
    }[wanted];
  },
  badExercise: ({ fault, name, most }) => {
    const asked = `“${clipped(name)}”`;
    return {
      unknownQuestion: `${asked} is not recognized as a question. Write the name of the quantity to ask for, such as slope, t[age] or prediction(24).`,
      noValue: `${asked} cannot be calculated in this problem, so it cannot be used as a question.`,
      needsPlace: `${asked} needs one value for each predictor, as in prediction(24) or prediction(age=3, size=2.5). Write decimals with a point. In an exercise without data, do not also list a different x for prediction among the given values.`,
      needsIndex: `${asked} must refer to a particular predictor or row. Add the predictor or row in square brackets, as in t[age].`,
      noSuchRow: `${asked} needs a row with those values, and the table has none.`,
      noPlainMeaning: `${asked} cannot be used as a question, because that coefficient is not an ordinary slope. Choose a numeric predictor that can change while the other terms stay fixed.`,
      tooManyRows: `An exercise can be based on at most ${most} rows. Use fewer rows.`,
      tooManyShown: `A student can be given at most ${most} rows. Choose a random sample of at most that many rows for each student.`,
      sampleSize: `Each student's sample must have more rows than the model has coefficients. It can have at most ${most} rows, so that students get different samples. Change the sample size, or choose another way to vary the data.`,
      lagged:
        "A model with lagged variables needs all its rows in order, so you cannot leave rows out or sample them.",
      needsWeight: `${asked} needs the weight of the new observation. Give the weight together with the other values, as in newUpper(x=12, w=3).`,
      noTable: "This exercise has no data table to vary, so every student gets the same values.",
      response:
        "New values of the response cannot be simulated for this model. The response must come from a single numeric column, as in y or log(y). The predictors and the weights must not use that column.",
      noScatter:
        "New values of the response are simulated by adding random errors, similar in size to the residuals, to the fitted values. Here every residual is 0, so new values cannot be simulated.",
      noVariants:
        "Every student's data should lead to the same conclusions as your table. However, in too many of the random variants, a slope changed sign or a test gave a different result. Use more rows, or choose another way to vary the data.",
    }[fault];
  },
  clash: ({ values, name, value, stated }, p) => {
    const all = and(values.map((each) => `${p.name(each.name)} = ${each.text}`));
    if (name === null)
      return `These values are impossible for any regression, even allowing for rounding: ${all}.`;
    const gives = `These values contradict each other. From ${all} it follows that ${p.name(name)} = ${p.number(value)}`;
    return stated === null
      ? `${gives}, which is impossible.`
      : `${gives}, but it is given as ${stated}. The difference is too large to be due to rounding.`;
  },
};

const keepDigits = "Keep more digits, and round only the final answer.";

export const enSlips: SlipSentences = {
  roundedCoefficients: ({ used }) =>
    `The coefficients were rounded to ${used} before they were used. ${keepDigits}`,
  roundedStep: ({ used, place }) =>
    place === "critical"
      ? `The critical value ${used} was read from a printed table, which gives only rounded values.`
      : `An intermediate result was rounded to ${used}. ${keepDigits}`,
  roundedThroughout: () => `Every intermediate result was rounded. ${keepDigits}`,
  truncated: () =>
    "The answer was cut short instead of rounded. Its last digit should be rounded up.",
  swapped: () => "The variables x and y were swapped. This answer is for the regression of x on y.",
  residualDf: ({ value, kind }) =>
    `The value ${value} was used for the residual degrees of freedom. The correct value is n minus the number of coefficients, including any intercept.${kind === "sigma" ? " Some programs divide the residual sum of squares by n instead, and call the square root of that ratio the RMSE." : ""}`,
  sumsExchanged: ({ sums }) =>
    `The regression and residual sums of squares were swapped. Here ${sums.model} is the regression sum of squares and ${sums.residual} is the residual sum of squares, but your textbook may use other symbols.`,
  missedSquare: ({ step }) => `A value was not squared in the step “${step}”.`,
  missedRoot: ({ step }) => `A square root was left out in the step “${step}”.`,
  sign: ({ step }) => `A plus or minus sign is wrong in the step “${step}”.`,
  upsideDown: () => "The fraction is upside down: its numerator and denominator were swapped.",
  uncentred: () =>
    "Raw sums such as Σx² and Σxy were used in place of the sums of squares and products of the deviations from the means.",
  notDivided: () => "Your answer is the sum of the values. Divide it by n to get the mean.",
  variance: () =>
    "The sum was divided by n − 1, which gives a variance or a covariance. The question asks for the sum itself.",
  fromMean: () =>
    "The mean was used in place of the fitted value. A residual is the observed value minus the fitted value.",
  noCritical: () => "The standard error was not multiplied by the critical value.",
  oneTail: () => "Only one tail of the distribution was used, but this question needs both tails.",
  twoTails: () => "The p-value was doubled when it should not have been.",
  normal: () => "The normal distribution (z) was used in place of the t distribution.",
  otherInterval: ({ kind }) =>
    kind.startsWith("mean")
      ? "Your answer is a limit of the prediction interval for one new observation. For the confidence interval for the mean response, leave out the “1 +” under the square root in the standard error."
      : "Your answer is a limit of the confidence interval for the mean response. For a prediction interval for one new observation, include “1 +” under the square root in the standard error.",
  otherLevel: ({ value }) => `A different confidence level, ${value}, was used.`,
  percent: () =>
    "Your answer is the right value, but written as a percentage. Add the % sign, or divide by 100.",
  adjusted: () => "R² and adjusted R² were mixed up.",
  populationSd: () =>
    "The sum of squares was divided by n. For a sample standard deviation, divide it by n − 1.",
  aicWithoutSigma: () =>
    "The error variance σ² was not counted as a parameter. Python's statsmodels does not count it, but this calculator and R do.",
  extractAic: () =>
    "This answer matches R's extractAIC() function. The question uses R's AIC() function, which includes a constant that extractAIC() leaves out.",
  centredRSquared: () =>
    "The total sum of squares was measured around the mean. For a model without an intercept, it is measured around 0, as in R and statsmodels.",
  plainStandardized: () =>
    "The residual was divided by s alone, which gives SPSS's “standardized residual”. In this calculator, as in R, the residual is divided by s√(1 − h), where h is the leverage.",
  otherResidual: () =>
    "Standardized and studentized residuals were mixed up. What SPSS calls a studentized residual is called a standardized residual here and in R.",
  meanDivisor: () => "The sum was divided by n − 1. To get a mean, divide it by n.",
  overN: () => "The sum was divided by n. The question asks for the sum itself.",
  modelDf: ({ value }) =>
    `The value ${value} was used for the regression degrees of freedom. The correct value is the number of coefficients, not counting the intercept.`,
  dfExchanged: () => "The regression and residual degrees of freedom were swapped.",
  noDf: () => "The sums of squares were not divided by their degrees of freedom.",
  dfForN: () =>
    "Your answer is a number of degrees of freedom, not the sample size. The sample size n is the residual degrees of freedom plus the number of coefficients.",
  tableRow: ({ used }) =>
    `The critical value ${used} was read from the wrong row of the t table. Use the row for the residual degrees of freedom, which are n − 2 in simple linear regression.`,
  onLogs: () =>
    "Your answer is on the log scale. Back-transform it, because the question asks for the original units.",
  frequencies: () =>
    "The weights were treated as frequencies, as if each row were repeated. In this problem, a weight measures how precise an observation is, and each row is a single observation.",
};

export const enHomework = {
  title: "Solve from given values",
  introduction:
    "Enter the values that your exercise gives. Any value that can be calculated from them appears in grey.",
  empty: "For example, enter any two of the three sums of squares.",
  clear: "Clear",
  groups: {
    anova: "Sums of squares and fit",
    moments: "Means, standard deviations and sums",
    coefficients: "Coefficients",
    prediction: "Confidence level and prediction",
    claim: "Test of a coefficient",
    smaller: "Test against a reduced model",
  },
  box: "Paste a printout, or type the values",
  more: "Predict, test, or give more values",
  boxHint:
    "Paste regression output from R, Excel, SPSS, Minitab, Stata, SAS, statsmodels, gretl, EViews, a TI-84 or a textbook, and type a question mark (?) in place of each missing value. You can also type values, as in n = 8, Σx = 64.",
  predictorsHint:
    "Also enter the regression degrees of freedom, which equal the number of predictors. Input boxes for each predictor will then appear here.",
  isLine: "The model has one predictor",
  missing: "What cannot be found yet",
  newValue: (x: string) => `Value of ${x} for the prediction`,
  sharing: "Students will see these values and the full solution.",
  editable: "Students can change the values",
  main: "Main results",
  interpretation: "Interpretation",
  found: "All results, step by step",
  moreInSteps:
    "Add the option --steps to see how every result is calculated. To ask for one particular quantity, write a question mark in place of its value, as in SST = ?",
  /** What a sentence calls the quantities that have no symbol, or none that reads well as text. */
  names: {
    dfModel: "the number of predictors",
    dfResidual: "the residual degrees of freedom",
    dfTotal: "the total degrees of freedom",
    testDf: "the number of restrictions",
    adjRSquared: "adjusted R²",
    pOfF: "the p-value of F",
    meanLower: "the lower confidence limit for the mean response",
    meanUpper: "the upper confidence limit for the mean response",
    newLower: "the lower prediction limit",
    newUpper: "the upper prediction limit",
  },
  others: (count: number) => `${count} other values`,
  rearranged: (equation: Maths, wanted: Maths) => prose`Solve ${equation} for ${wanted}.`,
  shortcut: "This shortcut formula gives the same result as the definition.",
  onePredictor: "The given values come from a simple linear regression, which has one predictor.",
  asTyped:
    "The given values are used exactly as written. If they were rounded, the results are approximate.",
  unknown: (names: string[]) => `There is not enough information to find ${and(names)}.`,
  outOfReach: (names: string[]) =>
    `We cannot calculate ${and(names)}. Either the calculation would divide by 0, or the given values are rounded too much.`,
  signOfR: "R² does not give the sign of r. With one predictor, r has the same sign as the slope.",
  unlock: (names: string[], gives: string[]) =>
    `If you also knew ${and(names)}, you could find ${and(gives)}.`,
  unlockAll: (names: string[]) =>
    `If you also knew ${and(names)}, you could find all the remaining values.`,
  check: {
    title: "Check my answer",
    label: "My answer",
    button: "Check",
    right: "Right.",
    allowed: (least: string, most: string) =>
      `Right. Because the given values are rounded, any answer from ${least} to ${most} is acceptable.`,
    coarse:
      "Your answer agrees with the correct value, but it has too few digits. Give at least three significant digits.",
    nearly:
      "Nearly right. Your method is correct, and the small difference probably has this cause:",
    jointly: "Not correct. These two mistakes together would give your answer:",
    notANumber: "Type a number, such as 12.5 or 25/2.",
    wrong: [
      "Not correct. Your answer does not match any common mistake. Compare your working with the solution line by line.",
      "Not correct. This mistake would give your answer:",
      "Not correct. Any one of these mistakes would give your answer:",
    ],
    value: (value: string) => `The value is ${value}.`,
    asTyped: (value: string) => `If the given values are exact, the answer is ${value}.`,
  },
};
