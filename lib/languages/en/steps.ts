import { prose } from "../../maths/maths.js";
import { cellsOf, type StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";

export const coefficientName = ({ term, shape, x }: Subject): string => {
  if (term === 0) return "the intercept";
  return shape === "matrix" ? `the coefficient of ${x}` : "the slope";
};
const centre = ({ intercept }: Subject): string => (intercept ? "the mean" : "0");

export const enSteps = {
  n: () => ["Sample size", "The observations in your data that the fit uses."],
  predictors: () => [
    "Number of predictors",
    "The terms that have a coefficient, apart from the intercept.",
  ],
  level: () => [
    "Confidence level",
    "The share of samples in which such an interval holds the true value. You choose it.",
  ],
  x: (s) => [`${s.x}, row ${s.row}`, `From your data, where ${cellsOf(s, ", ")}.`],
  y: (s) => [`${s.y}, row ${s.row}`, `From your data, where ${cellsOf(s, ", ")}.`],
  sumX: (s) => [`Sum of ${s.x}`, "Add up the column."],
  sumY: (s) => [`Sum of ${s.y}`, "Add up the column."],
  meanX: (s) => [`Mean of ${s.x}`, "The column's sum, shared out evenly."],
  meanY: (s) => [`Mean of ${s.y}`, `The best guess at ${s.y} when nothing else is known.`],
  sumMean: () => [
    "Sum of the means",
    "The mean in the place of every value, which gives back the column's sum.",
  ],
  deviationX: (s) => [`Deviation of ${s.x}, row ${s.row}`, "How far this row lies from the mean."],
  deviationY: (s) => [`Deviation of ${s.y}, row ${s.row}`, "How far this row lies from the mean."],
  deviationSquare: (s) => [
    `Squared deviation of ${s.x}, row ${s.row}`,
    "Squaring makes both sides of the mean count alike.",
  ],
  deviationProduct: (s) => [
    `Product of deviations, row ${s.row}`,
    "It is positive when both values lie on the same side of their means.",
  ],
  rawXX: (s) => [`Square of ${s.x}, row ${s.row}`, "One term of the raw sum of squares."],
  rawXY: (s) => [`${s.x} times ${s.y}, row ${s.row}`, "One term of the raw sum of products."],
  rawYY: (s) => [`Square of ${s.y}, row ${s.row}`, "One term of the raw sum of squares."],
  sumXX: (s) => [
    s.term > 0 && s.term === s.other ? `Sum of squares of ${s.x}` : "Sum of products of predictors",
    "Multiply the two columns row by row, and add. The intercept's column is all ones.",
  ],
  sumXY: (s) => [
    s.term > 0 ? `Sum of ${s.x} times ${s.y}` : `Sum of ${s.y}`,
    "Multiply the two columns row by row, and add. The intercept's column is all ones.",
  ],
  sumYY: (s) => [`Sum of squares of ${s.y}`, "Square each value, and add."],
  sxx: (s) => [`Sum of squared deviations of ${s.x}`, `How much ${s.x} varies around its mean.`],
  sxy: (s) => [
    "Sum of products of deviations",
    `Positive when ${s.x} and ${s.y} tend to rise together, negative when one falls as the other rises.`,
  ],
  syy: (s) => [`Sum of squared deviations of ${s.y}`, `How much ${s.y} varies around its mean.`],
  sdX: (s) => [
    `Standard deviation of ${s.x}`,
    "The root of its squared deviations per degree of freedom.",
  ],
  sdY: (s) => [
    `Standard deviation of ${s.y}`,
    "The root of its squared deviations per degree of freedom.",
  ],
  dropped: () => ["Rows dropped", "Each lacks a value that the model uses."],
  estimate: (s) => {
    const title =
      s.term === 0 ? "Intercept" : s.shape === "matrix" ? `Coefficient of ${s.x}` : "Slope";
    const meanings = {
      line:
        s.term === 0
          ? "The line passes through the point of the two means, which fixes its height."
          : `How ${s.x} and ${s.y} vary together, divided by how ${s.x} varies alone.`,
      origin: "The one normal equation, solved for the slope.",
      mean: "With no predictor, the least-squares fit is the mean.",
      matrix: "Its row of the inverse matrix, times the sums of products with the response.",
    };
    return [title, meanings[s.shape]];
  },
  slopeFromR: () => ["Slope, from r", "The same slope: r, turned into the units of the data."],
  inverse: () => [
    "Entry of the inverse matrix",
    "All entries are found together, so that the matrix times its inverse has 1 on the diagonal and 0 elsewhere. This line checks one of them against the others.",
  ],
  fitted: (s) => [`Fitted value, row ${s.row}`, `What the model predicts for ${s.y} in this row.`],
  residual: (s) => [
    `Residual, row ${s.row}`,
    "What was observed minus what was fitted: positive when the model falls short.",
  ],
  sumFitted: (s) => [
    "Sum of the fitted values",
    s.spansConstant
      ? "With a constant in the model, it equals the sum of the observed values."
      : "Without an intercept, it need not equal the sum of the observed values.",
  ],
  sumResidual: (s) => [
    "Sum of the residuals",
    s.spansConstant
      ? "With a constant in the model, the normal equations make it 0."
      : "Without an intercept, nothing forces it to be 0.",
  ],
  totalSquare: (s) => [
    `Total square, row ${s.row}`,
    `The squared distance of the observed value from ${centre(s)}.`,
  ],
  modelSquare: (s) => [
    `Model square, row ${s.row}`,
    `The squared distance of the fitted value from ${centre(s)}.`,
  ],
  residualSquare: (s) => [
    `Residual square, row ${s.row}`,
    "The squared distance of the observed value from the fitted one.",
  ],
  crossProduct: (s) => [
    `Cross-product, row ${s.row}`,
    "What this row's model and residual squares lack of its total square.",
  ],
  sumCross: () => [
    "Sum of the cross-products",
    "The normal equations make the positive and negative ones cancel exactly.",
  ],
  ssTotal: (s) => ["Total sum of squares", `All the variation of ${s.y} around ${centre(s)}.`],
  ssModel: (s) => [
    "Model sum of squares",
    `The part that the model accounts for: how the fitted values vary around ${centre(s)}.`,
  ],
  ssResidual: () => [
    "Residual sum of squares",
    "The part that is left over, which least squares has made as small as it can be.",
  ],
  identity: () => ["The split", "With the cross-products gone, the two parts add up to the total."],
  dfTotal: (s) => [
    "Total degrees of freedom",
    s.intercept
      ? "One for each observation, less one for estimating the mean."
      : "One for each observation, since no mean is estimated.",
  ],
  dfModel: () => ["Model degrees of freedom", "One for each predictor."],
  dfResidual: () => [
    "Residual degrees of freedom",
    "One for each observation, less one for each estimated coefficient.",
  ],
  msModel: () => ["Model mean square", "The variation accounted for, per predictor."],
  msResidual: (s) => [
    "Residual mean square",
    prose`The left-over variation per degree of freedom. It is the square of ${s.symbol("sigma")}, and estimates the variance of the errors${s.precisions ? " at weight 1" : ""}.`,
  ],
  f: () => ["F statistic", "How many times the model's mean square exceeds the residual one."],
  tSquared: () => [
    "One predictor, one test",
    "With a single predictor, F is the square of the slope's t, so both give the same p-value.",
  ],
  pOfF: () => [
    "p-value of F",
    "The chance of an F at least this large, if every predictor's true coefficient were 0.",
  ],
  covariance: () => [
    "Covariance of two estimates",
    "How the two estimates would vary together from sample to sample.",
  ],
  variance: (s) => [
    `Variance of ${coefficientName(s)}`,
    s.robust
      ? `${s.robust}: each row's squared residual stands in for its own error variance, so the errors need not share one.`
      : {
          line:
            s.term === 0
              ? `It grows as the data lie further from ${s.x} = 0, where the intercept is read.`
              : `It shrinks with smaller errors and with more widely spread values of ${s.x}.`,
          origin: `It shrinks with smaller errors and with values of ${s.x} further from 0.`,
          mean: "It shrinks with smaller errors and with more rows.",
          matrix: "Its entry on the diagonal of the covariance matrix.",
        }[s.shape],
  ],
  stdError: (s) => [
    `Standard error of ${coefficientName(s)}`,
    "How much this estimate would typically differ from sample to sample.",
  ],
  t: (s) => [
    `t statistic of ${coefficientName(s)}`,
    "How many standard errors the estimate lies from 0.",
  ],
  p: (s) => [
    `p-value of ${coefficientName(s)}`,
    prose`The chance of a t at least this far from 0, on either side, if the true coefficient ${s.parameter} were 0. T is Student's t on the residual degrees of freedom.`,
  ],
  critical: (s) => [
    "Critical value",
    `The t that leaves the middle ${s.percent}% of the distribution between the two tails, each with half of the rest. It depends on the level and the residual degrees of freedom.`,
  ],
  lower: (s) => [
    `Lower ${s.percent}% limit for ${coefficientName(s)}`,
    "The estimate minus the margin of error.",
  ],
  upper: (s) => [
    `Upper ${s.percent}% limit for ${coefficientName(s)}`,
    "The estimate plus the margin of error.",
  ],
  weight: (s) => [`Weight, row ${s.row}`, "How much this row counts in every sum."],
  sumWeight: () => ["Sum of the weights", "It takes the place of n in a weighted mean."],
} satisfies Partial<StepSentences>;
