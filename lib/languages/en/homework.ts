import { type Maths, prose } from "../../maths/maths.js";
import {
  clipped,
  type HomeworkIssueSentences,
  type SlipSentences,
} from "../../phrasing/phrasing.js";

const and = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

export const enHomeworkIssues: HomeworkIssueSentences = {
  unknownName: ({ text }) =>
    `“${clipped(text)}” is not understood. Write a name and its value, as in ssTotal=156, with names such as n, dfModel, ssModel, ssResidual, R², r, x̄, sy, Sxy, Σxy, b1 and se1. Or paste a printout with its headings.`,
  needsIndex: ({ name }) => `Say which one: add its row or term in brackets, as in ${name}[1].`,
  badValue: ({ value: { name, text }, wanted }, p) => {
    const stated = `${p.name(name)} = ${clipped(text)}`;
    return {
      number: `${stated} is not a number. Write it as 12.5 or as 25/2.`,
      plainNumber: `In ${stated}, the comma may mark decimals or thousands. Use a point, or leave it out.`,
      count: `${stated} is a count, so it must be a whole number.`,
      possibleValue: `${stated} is impossible. Sums of squares, spreads and counts are not negative, R² and p lie from 0 to 1, and r from −1 to 1.${name.endsWith("Squared") ? " For a percentage, add the % sign." : ""}`,
      level: `${stated} looks like α. For a 95% interval, type 0.95.`,
      oneModel: `The line “${clipped(text)}” seems to start a second model. Paste one model at a time.`,
      leastSquares: `By the line “${clipped(text)}”, this is not a plain least-squares printout, so its figures follow other rules.`,
      notation: `Books differ on ${text}, and the chosen notation has no such name. Choose your book's notation, or write ssModel and ssResidual.`,
      hypothesis: `The hypothesis “${clipped(text)}” cannot be read. Without data, test one coefficient against a number, as in slope = 1 or b2 > 0.`,
      variable: `In ${clipped(text)}, it is not clear which term or variable is meant. Use the variable's own name, or give the term's value as newX[1] and the response's as newY.`,
      covariance: `Beside standard deviations, ${text} could be a sum or a covariance. Write SSxy for the sum, or cov.`,
      intercept:
        "The coefficients have no row for an intercept, and n depends on whether the model has one. Add a line with constant=yes or constant=no.",
      tableRow: `The line “${clipped(text)}” does not have a value for each column. Put ? in each blank.`,
    }[wanted];
  },
  badExercise: ({ fault, name, most }) => {
    const asked = `“${clipped(name)}”`;
    return {
      unknownQuestion: `${asked} is not a question. Write a figure's name, as in slope, t[age] or prediction(24).`,
      noValue: `${asked} has no value here, so it cannot be asked.`,
      needsPlace: `${asked} needs one value for each predictor, with a decimal point, as in prediction(24) or prediction(age=3, size=2.5). Given values must not state an x of their own.`,
      needsIndex: `Say which term or row ${asked} is of, in square brackets, as in t[age].`,
      noSuchRow: `${asked} needs a row with those values, and the table has none.`,
      noPlainMeaning: `${asked} cannot be asked: that coefficient is not the slope of a number that can change on its own.`,
      tooManyRows: `An exercise is set on at most ${most} rows. Choose fewer.`,
      tooManyShown: `A student gets at most ${most} rows. Give each a sample of the rows.`,
      sampleSize: `A sample needs more rows than the model has coefficients, and at most ${most}, so that samples differ. Change its size, or use fresh errors.`,
      lagged: "A model with lags needs all its rows in order, so none can be left out or sampled.",
      needsWeight: `${asked} needs the weight of the new observation. Give the column of weights with the other values, as in newUpper(x=12, w=3).`,
      noTable: "Without a table, every student gets the same values.",
      response:
        "Fresh errors need a response that is one column of numbers, or a transform of it such as its logarithm, and that no predictor or weight uses.",
      noScatter: "The model fits every row exactly, so there are no errors to draw again.",
      noVariants:
        "Too few variants would keep this table's signs and decisions. Take more rows, or vary it in another way.",
    }[fault];
  },
  clash: ({ values, name, value, stated }, p) => {
    const all = and(values.map((each) => `${p.name(each.name)} = ${each.text}`));
    if (name === null) return `No regression has ${all}, even allowing for rounding.`;
    const gives = `From ${all}, ${p.name(name)} = ${p.number(value)}`;
    return stated === null
      ? `These values clash. ${gives}, which is impossible.`
      : `These values clash. ${gives}, but it is given as ${stated}. Rounding does not explain that.`;
  },
};

export const enSlips: SlipSentences = {
  roundedCoefficients: ({ used }) =>
    `The coefficients were rounded to ${used} before they were used. Keep more digits until the end.`,
  roundedStep: ({ used, place }) =>
    place === "critical"
      ? `The critical value was taken as ${used}, as a printed table has it. That is as near as a table gets.`
      : `A step on the way was rounded, to ${used}. Keep more digits until the end.`,
  roundedThroughout: () => "Every step on the way was rounded. Keep more digits until the end.",
  truncated: () => "The last digit was cut off, where it should be rounded up.",
  swapped: () => "x and y were swapped: this belongs to the regression of x on y.",
  residualDf: ({ value, kind }) =>
    `The residual degrees of freedom were taken as ${value}. They are n, less one for each coefficient, the intercept included.${kind === "sigma" ? " Some programs divide by n and call that RMSE." : ""}`,
  sumsExchanged: ({ sums }) =>
    `The model and residual sums were exchanged. Here ${sums.model} is the model's and ${sums.residual} the residual one, but books differ.`,
  missedSquare: ({ step }) => `A square was missed, in the step “${step}”.`,
  missedRoot: ({ step }) => `A square root was missed, in the step “${step}”.`,
  sign: ({ step }) => `A sign is wrong, in the step “${step}”.`,
  upsideDown: () => "The fraction is upside down.",
  uncentred: () => "Raw sums were used, without taking the means out.",
  notDivided: () => "This is the sum. Divide it by n.",
  variance: () =>
    "This is divided by n − 1, which gives a variance or a covariance. The sum itself is wanted.",
  fromMean: () => "The mean was subtracted. A residual is the observed value minus the fitted one.",
  noCritical: () => "The standard error was not multiplied by the critical value.",
  oneTail: () => "One tail was used, where both count.",
  twoTails: () => "The tail area was doubled once too often.",
  normal: () => "The normal distribution (z) was used in place of Student's t.",
  otherInterval: ({ kind }) =>
    kind.startsWith("mean")
      ? "This limit is for one new observation. The interval for the mean has no 1 under the root."
      : "This limit is for the mean. The interval for one new observation has an extra 1 under the root.",
  otherLevel: ({ value }) => `The confidence level was taken as ${value}.`,
  percent: () => "This is the right figure as a percentage. Add the % sign, or divide by 100.",
  adjusted: () => "R² and adjusted R² were mixed up.",
  populationSd: () => "The sum of squares was divided by n. A sample's is divided by n − 1.",
  aicWithoutSigma: () =>
    "σ was not counted as a parameter. That is statsmodels' definition; R counts it.",
  extractAic: () =>
    "This is the definition of R's extractAIC, which leaves out a constant that AIC keeps.",
  centredRSquared: () =>
    "The total was taken around the mean. Without an intercept, R and statsmodels take it around 0.",
  plainStandardized: () =>
    "The residual was divided by s alone, as SPSS's “standardized” one is. R also allows for leverage.",
  otherResidual: () =>
    "Standardized and studentized residuals were mixed up. SPSS's “studentized” is R's “standardized”.",
  meanDivisor: () => "The sum was divided by n − 1. A mean divides by n.",
  overN: () =>
    "This is divided by n, which gives a mean square or product. The sum itself is wanted.",
  modelDf: ({ value }) =>
    `The model's degrees of freedom were taken as ${value}. They count the coefficients, without the intercept.`,
  dfExchanged: () => "The model's and the residual degrees of freedom were exchanged.",
  noDf: () => "The sums of squares were not divided by their degrees of freedom.",
  dfForN: () =>
    "This is a number of degrees of freedom. To get n, add back the coefficients that were estimated.",
  tableRow: ({ used }) =>
    `The critical value comes from the wrong row of the t table, which gives ${used}. Use the row for the residual degrees of freedom, which is n − 2 for a line.`,
  onLogs: () => "This is the figure on the scale of logarithms, and not in the original units.",
  frequencies: () => "The weights were taken as counts of rows. Here they are precisions.",
};

export const enHomework = {
  title: "Solve from what is given",
  introduction: "Fill in whatever the exercise gives. The rest appears in grey, with its working.",
  empty: "Two of the three sums of squares are enough to start.",
  clear: "Clear",
  groups: {
    anova: "Sums of squares and fit",
    moments: "Means, spreads and sums",
    coefficients: "Coefficients",
    prediction: "Level and prediction",
    claim: "Test of a coefficient",
    smaller: "Test against a smaller model",
  },
  box: "Paste a printout, or type the figures",
  more: "Predict, test, or give more values",
  boxHint:
    "From R, Excel, SPSS, Minitab, Stata, SAS, statsmodels, gretl, EViews, a TI-84 or a book, with ? for any blank. Or as in n = 8, Σx = 64.",
  predictorsHint:
    "Give the model's degrees of freedom too: 1 for a line. Each further predictor adds its fields here.",
  isLine: "It is a straight line, with one predictor",
  missing: "What cannot be found yet",
  newValue: (x: string) => `Predict at ${x}`,
  sharing: "Students get these values with all that follows from them, already worked out.",
  editable: "Students can change the values",
  found: "What follows",
  rearranged: (equation: Maths, wanted: Maths) => prose`Solve ${equation} for ${wanted}.`,
  shortcut: "A shortcut that follows from the definitions.",
  onePredictor: "The values given are those of a line, which has one predictor.",
  asTyped: "Values are taken as typed, so what follows is only as exact as they are.",
  unknown: (names: string[]) => `There is not enough information for ${and(names)}.`,
  outOfReach: (names: string[]) =>
    `No value can be found for ${and(names)}: it would take dividing by 0, or values with more digits.`,
  signOfR: "R² does not give the sign of r. With one predictor, r has the sign of the slope.",
  unlock: (names: string[], gives: string[]) =>
    `With ${and(names)} as well, you would get ${and(gives)}.`,
  unlockAll: (names: string[]) => `With ${and(names)}, all the others would follow.`,
  check: {
    title: "Check my answer",
    label: "My answer",
    button: "Check",
    right: "Right.",
    allowed: (least: string, most: string) =>
      `Right. The given values are rounded, and allow anything from ${least} to ${most}.`,
    coarse: "Right, but too rounded. Give three significant digits.",
    nearly: "Nearly. The method is right, and this would explain the difference:",
    jointly: "Not correct. These two together would give your figure:",
    notANumber: "Type a number, such as 12.5 or 25/2.",
    wrong: [
      "Not correct, and it matches no common slip. Compare your working line by line.",
      "Not correct. This slip would give your figure:",
      "Not correct. Any one of these slips would give your figure:",
    ],
    value: (value: string) => `The value is ${value}.`,
    asTyped: (value: string) => `Taken as typed, they give ${value}.`,
  },
};
