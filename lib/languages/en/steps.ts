// The title and the explanation of each step of a fit, from the sums to the confidence intervals.
import { prose } from "../../maths/maths.js";
import { cellsOf, type StepSentences } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";

export const coefficientName = ({ term, shape, x }: Subject): string => {
  if (term === 0) return "the intercept";
  return shape === "matrix" ? `the coefficient of ${x}` : "the slope";
};
const centre = ({ intercept }: Subject): string => (intercept ? "the mean" : "0");

/** Returns the sentence that explains why `centre` is 0, or nothing if there is an intercept. */
const whyZero = ({ intercept }: Subject): string =>
  intercept ? "" : " Because the model has no intercept, 0 takes the place of the mean.";

/** Returns the percentage in each tail of a two-sided interval, such as 2.5 at the 95% level. */
const tailPercent = ({ percent }: Subject): number =>
  Number(((100 - Number(percent)) / 2).toPrecision(4));

const fromData = (s: Subject): string =>
  `This value comes from your data, where ${cellsOf(s, ", ")}.`;
const sumOf = (name: string): string => `Add up all the values of ${name}.`;
const meanOf = (name: string, { precisions }: Subject): string =>
  precisions
    ? `The weighted mean of ${name} is the weighted sum of its values divided by the sum of the weights.`
    : `The mean of ${name} is the sum of its values divided by the number of observations.`;
const deviationOf = (name: string): string =>
  `The deviation is the value of ${name} in this row minus the mean of ${name}.`;
const squareOf = (name: string): string => `Multiply the value of ${name} in this row by itself.`;
const sumOfSquares = (name: string): string => `Square each value of ${name}, and add the squares.`;
const variationOf = (name: string): string =>
  `The sum of the squared deviations measures how much the values of ${name} vary around their mean.`;
const standardDeviationOf = (name: string): string =>
  `To find the standard deviation of ${name}, divide the sum of its squared deviations by n − 1 and take the square root.`;

/** Dummy variables for every category add up to a constant, so they act as an intercept does. */
const withConstant = ({ intercept }: Subject): string =>
  intercept
    ? "In a model with an intercept"
    : "Because a combination of the predictors in this model acts as an intercept";

export const enSteps = {
  n: () => ["Sample size", "The sample size is the number of observations used to fit the model."],
  predictors: () => [
    "Number of predictors",
    "To find the number of predictors, count the estimated coefficients other than the intercept.",
  ],
  level: () => [
    "Confidence level",
    "Imagine taking many samples and calculating a confidence interval from each. The confidence level, which you choose, is the proportion of those intervals that would contain the true value.",
  ],
  x: (s) => [`${s.x}, row ${s.row}`, fromData(s)],
  y: (s) => [`${s.y}, row ${s.row}`, fromData(s)],
  sumX: (s) => [`Sum of ${s.x}`, sumOf(s.x)],
  sumY: (s) => [`Sum of ${s.y}`, sumOf(s.y)],
  meanX: (s) => [`Mean of ${s.x}`, meanOf(s.x, s)],
  meanY: (s) => [`Mean of ${s.y}`, meanOf(s.y, s)],
  sumMean: (s) => [
    "Sum of the means",
    `Adding up the mean of ${s.y} once for each observation gives the same total as adding up the observed values.`,
  ],
  deviationX: (s) => [`Deviation of ${s.x}, row ${s.row}`, deviationOf(s.x)],
  deviationY: (s) => [`Deviation of ${s.y}, row ${s.row}`, deviationOf(s.y)],
  deviationSquare: (s) => [
    `Squared deviation of ${s.x}, row ${s.row}`,
    "We square each deviation so that positive and negative deviations do not cancel.",
  ],
  deviationProduct: (s) => [
    `Product of deviations, row ${s.row}`,
    `The product of the deviations is positive when ${s.x} and ${s.y} are both above their means or both below them.`,
  ],
  rawXX: (s) => [`Square of ${s.x}, row ${s.row}`, squareOf(s.x)],
  rawXY: (s) => [
    `${s.x} times ${s.y}, row ${s.row}`,
    `Multiply the value of ${s.x} by the value of ${s.y} in this row.`,
  ],
  rawYY: (s) => [`Square of ${s.y}, row ${s.row}`, squareOf(s.y)],
  sumXX: (s) =>
    s.term > 0 && s.term === s.other
      ? [`Sum of squares of ${s.x}`, sumOfSquares(s.x)]
      : [
          "Sum of products of predictors",
          `Multiply the values of the two columns in each row, and add the products.${s.term === 0 || s.other === 0 ? " The column for the intercept has a 1 in every row." : ""}`,
        ],
  sumXY: (s) =>
    s.term > 0
      ? [
          `Sum of ${s.x} times ${s.y}`,
          `Multiply ${s.x} by ${s.y} in each row, and add the products.`,
        ]
      : [`Sum of ${s.y}`, sumOf(s.y)],
  sumYY: (s) => [`Sum of squares of ${s.y}`, sumOfSquares(s.y)],
  sxx: (s) => [`Sum of squared deviations of ${s.x}`, variationOf(s.x)],
  sxy: (s) => [
    "Sum of products of deviations",
    `The sum of the products of the deviations is positive when ${s.x} and ${s.y} tend to increase together, and negative when one tends to decrease as the other increases.`,
  ],
  syy: (s) => [`Sum of squared deviations of ${s.y}`, variationOf(s.y)],
  sdX: (s) => [`Standard deviation of ${s.x}`, standardDeviationOf(s.x)],
  sdY: (s) => [`Standard deviation of ${s.y}`, standardDeviationOf(s.y)],
  dropped: () => [
    "Rows left out",
    "A row is left out of the fit if it has a missing value in a column that the model uses.",
  ],
  estimate: (s) => {
    const title =
      s.term === 0 ? "Intercept" : s.shape === "matrix" ? `Coefficient of ${s.x}` : "Slope";
    const meanings = {
      line:
        s.term === 0
          ? `A least-squares line with an intercept passes through the point of means, (x̄, ȳ). The intercept is therefore the mean of ${s.y} minus the slope times the mean of ${s.x}.`
          : prose`The slope of the regression line is ${s.symbol("sxy")} divided by ${s.symbol("sxx")}.`,
      origin: `To find the slope of a line through the origin, add up the products of ${s.x} and ${s.y}, and divide by the sum of the squares of ${s.x}.`,
      mean: `When the model has no predictors, the least-squares estimate of the intercept is the mean of ${s.y}.`,
      matrix: `Each coefficient has its own row in the inverse matrix. Multiply each entry in that row by the corresponding sum of products with ${s.y}, and add the results.`,
    };
    const byMeans = `The slope is the covariance of ${s.x} and ${s.y} divided by the variance of ${s.x}. Both are calculated from the means at the bottom of the table.`;
    return [title, s.method === "means" && s.term > 0 ? byMeans : meanings[s.shape]];
  },
  slopeFromR: (s) => [
    "Slope, from r",
    `Another way to find the slope is to multiply the correlation coefficient by the standard deviation of ${s.y}, and divide by the standard deviation of ${s.x}.${s.precisions ? " In a weighted fit, all three are calculated with the weights." : ""}`,
  ],
  inverse: () => [
    "Entry of the inverse matrix",
    "A matrix times its inverse is the identity matrix, which has 1 on the diagonal and 0 elsewhere. This step uses that rule to calculate one entry of the inverse from the other entries, as a check.",
  ],
  fitted: (s) => [
    `Fitted value, row ${s.row}`,
    `The fitted value is the value of ${s.y} that the regression equation predicts for this row.`,
  ],
  residual: (s) => [
    `Residual, row ${s.row}`,
    "A residual is the observed value minus the fitted value, so it is positive when the model predicts too low a value.",
  ],
  sumFitted: (s) => [
    "Sum of the fitted values",
    s.spansConstant
      ? `${withConstant(s)}, the sum of the fitted values equals the sum of the observed values.`
      : "In a model without an intercept, the sum of the fitted values may differ from the sum of the observed values.",
  ],
  sumResidual: (s) => [
    "Sum of the residuals",
    s.spansConstant
      ? `${withConstant(s)}, the least-squares residuals always add up to 0.`
      : "In a model without an intercept, the residuals do not have to add up to 0.",
  ],
  totalSquare: (s) => [
    `Squared total deviation, row ${s.row}`,
    `This row's contribution to the total sum of squares is the squared distance between its observed value and ${centre(s)}.${whyZero(s)}`,
  ],
  modelSquare: (s) => [
    `Squared explained deviation, row ${s.row}`,
    `This row's contribution to the regression sum of squares is the squared distance between its fitted value and ${centre(s)}.${whyZero(s)}`,
  ],
  residualSquare: (s) => [
    `Squared residual, row ${s.row}`,
    "This row's contribution to the residual sum of squares is the squared distance between its observed value and its fitted value.",
  ],
  crossProduct: (s) => [
    `Cross-product, row ${s.row}`,
    `${s.intercept ? "The deviation y − ȳ is the sum of an explained part, ŷ − ȳ," : "In a model without an intercept, we write y as the sum of the fitted value, ŷ,"} and the residual, y − ŷ. Squaring this sum gives the square of each part plus a third term, 2${s.intercept ? "(ŷ − ȳ)" : "ŷ"}(y − ŷ), which is called the cross-product.`,
  ],
  sumCross: () => [
    "Sum of the cross-products",
    "In a least-squares fit, the positive and negative cross-products cancel, so their sum is 0.",
  ],
  ssTotal: (s) => [
    "Total sum of squares",
    `The total sum of squares measures all the variation in ${s.y} around ${centre(s)}.${whyZero(s)}`,
  ],
  ssModel: (s) => [
    "Regression sum of squares",
    `The regression sum of squares measures the variation in ${s.y} that the model explains, which is the variation of the fitted values around ${centre(s)}.${whyZero(s)}`,
  ],
  ssResidual: (s) => [
    "Residual sum of squares",
    `The residual sum of squares measures the variation in ${s.y} that the model does not explain. The least-squares method makes this sum as small as possible.`,
  ],
  identity: () => [
    "Partition of the sum of squares",
    "The total sum of squares equals the regression sum of squares plus the residual sum of squares.",
  ],
  dfTotal: (s) => [
    "Total degrees of freedom",
    s.intercept
      ? "In a model with an intercept, the total sum of squares has n − 1 degrees of freedom, because estimating the mean uses up one."
      : "Without an intercept, the total sum of squares has n degrees of freedom, because no mean is estimated.",
  ],
  dfModel: () => [
    "Regression degrees of freedom",
    "The regression sum of squares has one degree of freedom for each predictor, that is, for each estimated coefficient other than the intercept.",
  ],
  dfResidual: (s) => [
    "Residual degrees of freedom",
    `The residual degrees of freedom equal the number of observations minus the number of estimated coefficients${s.shape === "line" ? ", which gives n − 2 in simple linear regression" : ""}.`,
  ],
  msModel: () => [
    "Regression mean square",
    "The regression mean square is the regression sum of squares divided by its degrees of freedom.",
  ],
  msResidual: (s) => [
    "Mean square error",
    `The mean square error (or residual mean square) is the residual sum of squares divided by its degrees of freedom. ${s.precisions ? "In a weighted fit, it" : "It"} estimates σ², the variance of the errors${s.precisions ? " for an observation with weight 1" : ""}.`,
  ],
  f: () => [
    "F statistic",
    "The F statistic is the regression mean square divided by the mean square error, so it compares the explained variation with the unexplained variation.",
  ],
  tSquared: () => [
    "F as the square of t",
    "With only one predictor, the F statistic is the square of the t statistic for the slope, so the F test gives the same p-value as the two-sided t test.",
  ],
  pOfF: () => [
    "p-value of F",
    "The p-value is the probability of getting an F statistic at least this large if the true coefficient of every predictor were 0.",
  ],
  covariance: () => [
    "Covariance of two estimates",
    "The covariance measures how two estimated coefficients would vary together from sample to sample.",
  ],
  variance: (s) => [
    `Variance of ${coefficientName(s)}`,
    s.robust
      ? `The robust (${s.robust}) method estimates the variance of each observation's error from its squared residual, so it does not assume that all the errors have the same variance.`
      : {
          line:
            s.term === 0
              ? `Other things being equal, the estimated variance of the intercept is larger when the mean of ${s.x} is further from 0.`
              : `The estimated variance of the slope is smaller when the residuals are smaller and when the values of ${s.x} are more spread out.`,
          origin: `For a line through the origin (no intercept), the estimated variance of the slope is smaller when the residuals are smaller and when the values of ${s.x} are further from 0.`,
          mean: "In a model with no predictors, the intercept is the mean of the response. The estimated variance of the intercept is smaller when the residuals are smaller and when there are more observations.",
          matrix:
            "The estimated variance of a coefficient is the mean square error times the matching diagonal entry of the inverse matrix.",
        }[s.shape],
  ],
  stdError: (s) => [
    `Standard error of ${coefficientName(s)}`,
    `The standard error measures how much the estimate of ${coefficientName(s)} would typically vary from sample to sample.`,
  ],
  t: (s) => [
    `t statistic of ${coefficientName(s)}`,
    `The t statistic tells us how many standard errors the estimate of ${coefficientName(s)} is from 0.`,
  ],
  p: (s) => [
    `p-value of ${coefficientName(s)}`,
    prose`The p-value is the probability of getting a t statistic at least this far from 0, in either direction, if the true coefficient ${s.parameter} were 0. In the formula, T has a t distribution with the residual degrees of freedom.`,
  ],
  critical: (s) => [
    "Critical value",
    `For ${s.percent}% confidence, we need the value that has ${tailPercent(s)}% of the area under the t distribution to its right. Look up this critical value in a t table, using the residual degrees of freedom.`,
  ],
  lower: (s) => [
    `Lower ${s.percent}% limit for ${coefficientName(s)}`,
    "The lower confidence limit is the estimate minus the margin of error, which is the critical value times the standard error.",
  ],
  upper: (s) => [
    `Upper ${s.percent}% limit for ${coefficientName(s)}`,
    "The upper confidence limit is the estimate plus the margin of error.",
  ],
  weight: (s) => [
    `Weight, row ${s.row}`,
    "The weight of a row says how much that row counts in every sum.",
  ],
  sumWeight: () => [
    "Sum of the weights",
    "To find a weighted mean, we divide by the sum of the weights instead of by the number of rows.",
  ],
  meanXX: (s) => [
    `Mean of the squares of ${s.x}`,
    `Divide the sum of the squares of ${s.x} by the sample size.`,
  ],
  meanXY: (s) => [
    `Mean of ${s.x} times ${s.y}`,
    `Divide the sum of the products of ${s.x} and ${s.y} by the sample size.`,
  ],
  meanYY: (s) => [
    `Mean of the squares of ${s.y}`,
    `Divide the sum of the squares of ${s.y} by the sample size.`,
  ],
  rSquaredFromR: () => [
    "Coefficient of determination",
    "In simple linear regression, R² is the square of the correlation coefficient.",
  ],
  decidingRow: (s) => [
    "Row that decides the line",
    `The value of ${s.x} in this row is so far from the others that the row largely determines the regression line.`,
  ],
  curvature: (s) => [
    "Curvature",
    `To measure curvature, we find the proportion by which the residual sum of squares would fall if the square of ${s.x} were added to the model.`,
  ],
  percentError: (s) => [
    `Absolute percentage error, row ${s.row}`,
    "Divide the residual by the observed value, drop the sign, and multiply by 100.",
  ],
  sumPercentError: () => [
    "Sum of the absolute percentage errors",
    "Add up the absolute percentage errors of all the observations.",
  ],
} satisfies Partial<StepSentences>;
