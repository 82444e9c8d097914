// The English notices about a fit, the reasons why a value is undefined, and helpers for names and
// counts that the other catalogues share.
import type { Reason } from "../../../wasm/workspace.js";
import { clipped, listed, type NoticeSentences } from "../../phrasing/phrasing.js";

export const quoted = (text: string): string => `“${clipped(text)}”`;

export const recentre =
  "Use a lower polynomial degree, or subtract a constant before taking powers, as in I((x - 2000)^2).";

export function counted(count: number, noun: string): string {
  return `${count < 1000 ? count : count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const rowsWere = (count: number): string =>
  `${counted(count, "row")} ${count === 1 ? "was" : "were"}`;

export const enNotices: NoticeSentences = {
  linesLeftOut: ({ takenFor, count, lines }) =>
    `${
      {
        title: "This text above the table was left out",
        note: `This text was read as ${count === 1 ? "a note" : "notes"} and left out`,
        total: `This text was read as ${count === 1 ? "a total" : "totals"} and left out`,
        beside: "This text beside the table was left out",
      }[takenFor]
    }: ${listed(
      lines.map((line) => `“${line}”`),
      ", ",
      count,
    )}.`,
  blocksStacked: ({ count }) =>
    `${count} blocks with the same column names were combined into one table.`,
  commaAssumed: ({ column, text, thousands }) =>
    `The comma in ${quoted(text)} in column ${quoted(column)} was read as a ${thousands ? "thousands separator" : "decimal mark"}.`,
  columnsPassedOver: ({ columns }) =>
    `These columns are not in the model: ${listed(columns)}. By default, a column is left out if it holds IDs or row numbers, is calculated from other columns, or is nearly empty.`,
  responseAssumed: ({ response, isNamedInText }) =>
    isNamedInText
      ? `The text around the table names ${quoted(response)} as the response.`
      : `The last numeric column, ${quoted(response)}, was assumed to be the response. Enter a formula to choose a different response.`,
  rowsDropped: ({ count, rows, columns }) =>
    `${rowsWere(count)} left out because of a missing value in ${listed(columns)}: ${count === 1 ? "row" : "rows"} ${listed(rows, ", ", count)}.`,
  sheetsPassedOver: ({ sheet, sheets }) =>
    `Sheet ${quoted(sheet)} was read. These sheets were skipped because they have little or no data: ${listed(sheets.map(quoted))}.`,
  rowsChosen: ({ condition, leftOut }) =>
    `The model uses only the rows where ${clipped(condition)}, so ${rowsWere(leftOut)} left out.`,
  lagOrder: ({ time, panel }) =>
    `To find earlier values (lags), the rows are ${time === null ? "assumed to be in time order" : `sorted by column ${quoted(time)}`}${panel === null ? "" : `, with one series for each value of ${quoted(panel)}`}.`,
  zeroWeights: ({ count }) => `${rowsWere(count)} left out for having a weight of 0.`,
  emptyCell: ({ term }) =>
    `${term} has no coefficient, because no observation in the fit has that category or combination of categories.`,
  robustErrors: ({ estimator }) =>
    `Robust standard errors (${estimator}) are used for the tests and confidence intervals of the coefficients, and for any hypothesis about them. The ANOVA table, its F tests and the intervals for predictions still use the classical formulas.`,
  collinear: ({ term, constant, others, exactly }, { equation }) =>
    `${term} has no coefficient, because it is determined by the terms before it (perfect multicollinearity): ${term} = ${equation(constant, others)} in every row${exactly ? "" : ", to the digits given"}.`,
  droppedByR: ({ terms }) =>
    `The program R would drop ${listed(terms)} because of nearly perfect multicollinearity. This calculator can still estimate the coefficients, so the results differ from R's.`,
  constantPredictor: ({ term, value }, { number }) =>
    `${term} has no coefficient, because it is ${number(value)} in every row.`,
  tooFewRows: ({ terms }) =>
    `There are too few observations to estimate a coefficient for ${listed(terms)}.`,
  constantResponse: ({ response }) =>
    `${response} is the same in every row, so there is no variation to explain. R² and the tests are undefined.`,
  perfectFit: () =>
    "The fit is perfect: every residual is exactly 0. The test statistics cannot be calculated, because that would mean dividing by zero.",
  noResidualDf: () =>
    "There are as many coefficients as observations, so the model passes through every point and the error variance cannot be estimated. Add more observations to get standard errors and tests.",
  noIntercept: () =>
    "The model has no intercept, so deviations are measured from 0 instead of from the mean. This R² cannot be compared with the R² of a model that has an intercept.",
  limitedPrecision: ({ digits }) =>
    `Only ${counted(digits, "digit")} of the results can be guaranteed, because the terms are nearly collinear or some rows have much larger values than the others. ${recentre}`,
  responseAsPredictor: ({ response }) =>
    `${response} is the response, so it is not used as a predictor.`,
  powerOutsideI: ({ text }) =>
    `In a model formula, the ^ in ${text} does not mean “to the power of”. To use a power, write I(${text}).`,
};

export const enReasons: Record<Reason, string> = {
  aliased: "the term is determined by the terms before it",
  noResidualDf: "there are no residual degrees of freedom",
  perfectFit: "the fit is perfect, so the formula would divide by zero",
  constantResponse: "the response does not vary",
  noPredictors: "the model has no predictor that varies",
  noIntercept: "the model has no intercept",
  outOfRange: "it is too large or too small to show",
  leverageOne:
    "an observation has leverage 1, so the model passes through it whatever its response is",
  othersFitPerfectly:
    "the model fits the other observations perfectly, so the formula would divide by zero",
  emptyCell:
    "some combination of categories has no observations, or the terms are perfectly collinear",
  otherResponse: "the two models have different responses",
  notNested: "the models are not nested (neither one contains the other)",
  sameModel: "the two models are the same",
  missing: "a value is missing",
  noValue: "a term cannot be calculated at these values",
  notEstimable: "the data give no information about this combination of values",
  noRepeats: "no two observations have the same predictor values",
  saturated: "the model already has a coefficient for every group of observations",
  noPureError:
    "repeated observations have exactly the same response, so the formula would divide by zero",
  equalResiduals: "the residuals are all the same size",
  notGiven: "it cannot be found from the values given",
  beyondPrecision: "it cannot be calculated accurately",
  sizeForShapiro: "the test needs from 3 to 5,000 observations",
  newLevel: "that category does not occur in the data used for the fit",
  zeroWeight: "an observation of weight 0 could have any value",
  zeroResponse: "the formula would divide by a response of 0",
  notLinear:
    "the term and the response are not both numeric columns (or their logarithms) that appear only once in the model",
  notPositive: "the formula needs the logarithm of a value that is not positive",
  tooFewRows: "there are too few observations",
  tooLarge: "the model is too large for this calculation",
  notOrdered: "rows with frequencies have no order",
  sameOrder: "too many observations are tied in the sort order",
  flat: "the slope is 0",
  unknownWeight: "the weight of the new observation is not known",
  weighted: "this statistic does not apply to a weighted fit",
  unread: "the column cannot be read as numbers",
  constantColumn: "a column does not vary in these rows",
  noConstant: "this statistic needs a model with an intercept",
  worseThanMean: "in these units the curve fits worse than the mean",
  absent: "this statistic does not apply to this model",
};
