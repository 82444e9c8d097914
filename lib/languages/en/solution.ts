import { letter, type Maths, type Prose, prose } from "../../maths/maths.js";
import type { Legend } from "../../phrasing/phrasing.js";
import type { Subject } from "../../phrasing/subject.js";
import {
  adjustment,
  chiSquared,
  errorVariance,
  residualDf,
  sampleVariance,
  studentRatio,
  trueSpread,
  varianceOfRow,
} from "../../phrasing/theory.js";
import { counted } from "./messages.js";

const hasSeveral = ({ shape }: Subject): boolean => shape === "line" || shape === "matrix";

export const enSolution = {
  title: (formula: string) => `Worked solution: ${formula}`,
  headings: {
    sums: {
      line: "The scatterplot and the table of sums",
      origin: "The table of sums",
      mean: "The mean",
      matrix: "The sums of squares and products",
    },
    equation: "The regression equation",
    correlation: "The correlation coefficient and R²",
    residuals: "Fitted values and residuals",
    squares: "The sums of squares and the ANOVA table",
    fit: "Goodness of fit",
    assumptions: "The assumptions behind the tests",
    fTest: "The overall F test",
    tests: "The t tests",
    intervals: "Confidence intervals",
    why: "Why this works",
  },
  tables: {
    deviations: "Deviations and products",
    rawSums: "Squares and products",
    means: "Table of sums and means",
    partition: "Partition of the sum of squares",
  },
  clickHint: "Choose any number to see how it was calculated.",
  byMeans: "Means of products, in one table",
  meansRow: "Mean",
  meanOf: "mean",
  beforeSymbol: ", ",
  opening: (s: Subject, n: number, legend: Legend): Prose =>
    prose`The data set contains ${counted(n, "observation")}. For observation ${letter("i")}, we write ${s.symbol("y")} for ${s.y}${legend.flatMap(([symbol, name], i) => prose`${i === legend.length - 1 ? " and" : ","} ${symbol} for ${name}`)}. Numbers are rounded only for display.`,
  aboutSums: (s: Subject): Prose | string =>
    s.shape === "matrix"
      ? prose`We put the predictors in the columns of a matrix ${letter("X")}${s.intercept ? ", after a column of ones for the intercept" : ""}. To find the coefficients, we need the sum of products for each pair of columns.`
      : {
          deviations:
            "To fit the line, we find the means of x and y, and then make a table of the deviations from those means.",
          rawSums:
            "To fit the line, we make a table of the squares and products of x and y, and add up each column.",
          means:
            "One table holds all the sums and means that we need. We fill in the column of fitted values, ŷ, and the columns to its right after we have found the regression line.",
        }[s.method],
  inverting: (vector: Maths, solved: Maths): Prose =>
    prose`The vector of least-squares coefficients, ${vector}, equals ${solved}. We first find the inverse matrix, and call its entries ${letter("c")}.`,
  otherTerms: "The other coefficients are found in the same way.",
  theLine: "The least-squares regression line is therefore:",
  rSquaredRange:
    "R² always lies between 0 and 1. It is 0 when the model explains none of the variation, and 1 when the model fits every observation exactly.",
  sameRSquared: "Calculating R² from the sums of squares gives the same value as squaring r.",
  everyRow: "Repeating this calculation for the other observations gives the table below.",
  inWorkingTable:
    "The table of sums and means lists the fitted value and the residual of every observation.",
  anovaTable:
    "The analysis of variance (ANOVA) table collects these results. Its last two columns belong to the overall F test.",
  populationModel: prose`The tests and intervals assume that the data come from the population model below. Each ${letter("β")} is an unknown true coefficient, and ${letter("ε")} is a random error.`,
  assumptions: (s: Subject): Prose =>
    prose`We assume that the errors (1) have mean 0, (2) are independent, (3) ${s.precisions ? prose`have variance ${varianceOfRow(s)}, where ${letter("w")} is the weight of the observation` : prose`all have the same variance ${varianceOfRow(s)}, which is called homoscedasticity`}, and (4) are normally distributed. Normality matters less in a large sample.${s.robust ? " The robust standard errors do not need assumption (3), but the F test and the prediction intervals do." : ""}`,
  covariance:
    "Multiplying the inverse matrix by the mean square error gives the estimated covariance matrix of the coefficients:",
  intervalRule: (s: Subject): string =>
    `A ${s.percent}% confidence interval for a coefficient is its estimate plus or minus the margin of error. The margin of error is the two-sided critical value times the standard error.`,
  criterion: (s: Subject): Prose =>
    prose`Where do the formulas for the coefficients come from? The method of least squares chooses the ${s.shape === "line" ? "intercept and slope that make" : "coefficient that makes"} the residual sum of squares as small as possible. We square the residuals so that positive and negative ones do not cancel:`,
  matrixCriterion: prose`Where does the formula for the coefficients come from? The method of least squares chooses the coefficients that make the residual sum of squares as small as possible. In matrix form, that sum is:`,
  derivatives: (s: Subject): string =>
    `At the minimum of this sum, its derivative with respect to ${hasSeveral(s) ? "each" : "the"} coefficient is zero:`,
  normalEquations: (s: Subject): string =>
    `Dividing by −2 and rearranging gives the normal ${hasSeveral(s) ? "equations" : "equation"}:`,
  withOurNumbers: "Now we substitute the sums from our data.",
  solving: (s: Subject): Prose =>
    prose`Solve the first normal equation for ${s.symbol("estimate", { term: 0 })}, and substitute the result into the second. This gives the formulas for the slope and the intercept that we used above.`,
  expanding: (s: Subject): Prose =>
    prose`Why does ${s.symbol("ssTotal")} equal ${s.symbol("ssModel")} plus ${s.symbol("ssResidual")}? ${s.intercept ? "Each observation's deviation from the mean" : "Without an intercept, deviations are measured from 0. Each observation's deviation"} is the sum of an explained part and a residual. Squaring that sum gives three terms:`,
  crossColumn:
    "The third term is called the cross-product term. It is usually not 0 for a single observation, but the normal equations make its total over all observations exactly 0.",
  withoutIntercept: (s: Subject): string =>
    s.intercept
      ? "The total sum of squares therefore equals the regression sum of squares plus the residual sum of squares. Neither of these two parts can be negative, which is why R² lies between 0 and 1."
      : s.spansConstant
        ? "This model has no intercept term, but its predictors together act as one, as dummy variables that always add up to 1 would. The residuals therefore add up to 0. Like the program R, we still measure the variation in the response around 0 instead of around its mean."
        : "Without an intercept, the residuals need not add up to 0. If we measured deviations from the mean, the regression and residual sums of squares might not add up to the total. We therefore measure deviations from 0.",
  whyUnbiased: (s: Subject): Prose =>
    prose`Why do we divide by ${residualDf(s)} and not by ${letter("n")}? Each estimated coefficient uses up one degree of freedom. Here ${letter("k")} is the number of predictors${s.shape === "line" ? prose`, so for a line ${residualDf(s)} is ${letter("n")} − 2` : ""}${s.intercept ? "" : ", and this model has no intercept to estimate"}. If the model's assumptions hold, the expected value of the residual sum of squares is (${residualDf(s)})${errorVariance}. Dividing by ${residualDf(s)} therefore makes ${sampleVariance} an unbiased estimate of ${errorVariance}.`,
  whyAdjusted: (s: Subject): Prose =>
    prose`Why do we adjust R²? Adding a predictor never lowers R², even if the predictor is useless. Adjusted R² makes up for this by multiplying the unexplained share, 1 − R², by ${adjustment(s)}. This factor is greater than 1, so adjusted R² is less than R² unless the fit is perfect.`,
  whyT: (s: Subject): Prose =>
    s.robust
      ? prose`Why do we use the t distribution? With robust standard errors, the test statistic follows the t distribution with ${residualDf(s)} degrees of freedom only approximately. The approximation improves as the sample grows.`
      : prose`Why does the t statistic follow the t distribution? We assume that the errors are independent and normally distributed. An estimated coefficient is a linear function of the errors, so it is normally distributed too. Let ${letter("Z")} be the estimate divided by its true standard deviation. If H₀ is true, ${letter("Z")} is a standard normal variable. The t statistic uses ${letter("s")} in place of the unknown ${trueSpread}, so ${studentRatio}. The ratio under the square root is independent of ${letter("Z")}, and it is a ${chiSquared} variable divided by its degrees of freedom, ${residualDf(s)}. By definition, ${letter("t")} then follows the t distribution with the same degrees of freedom.`,
  whyF: (s: Subject): Prose =>
    prose`Why does the F statistic follow the F distribution? If the model's assumptions hold and H₀ is true, then ${s.symbol("ssModel")}/${errorVariance} and ${s.symbol("ssResidual")}/${errorVariance} are independent ${chiSquared} variables with ${letter("k")} and ${residualDf(s)} degrees of freedom. The F statistic is the ratio of these two variables, each divided by its degrees of freedom. That is the definition of the F distribution. Under H₀ both mean squares estimate ${errorVariance}, so a value of F far above 1 is evidence against H₀.`,
  laws: {
    t: "The curve is the t distribution.",
    f: "The curve is the F distribution.",
    chiSquared: "The curve is the χ² distribution.",
  },
  tailPicture: (cut: string, side: "both" | "below" | "above", inView: boolean): string => {
    const where = { both: `beyond ±${cut}`, below: `below ${cut}`, above: `above ${cut}` }[side];
    return inView
      ? `The area under the curve ${where} is shaded.`
      : `The tail area ${where} is too small to show on the plot.`;
  },
  statisticMarked: "The triangle marks the test statistic.",
  asDate: (date: string) =>
    `Dates are counted in days from 1970-01-01, so this number corresponds to the date ${date}.`,
  digitsLost:
    "This formula subtracts nearly equal numbers, so you cannot reproduce its result from the rounded numbers shown. The result was calculated with more digits.",
  aboutWeights: (by: string, frequencies: boolean): string =>
    `Each row has a weight w, given by ${by}. In every sum, the row's contribution is multiplied by its weight. ${
      frequencies
        ? "Each weight is the number of observations that the row stands for, so n is the sum of the weights."
        : "A larger weight means a more precise observation: the variance of its error is assumed to be σ²/w."
    }`,
  weightMatrix: "The matrix W has the weights on its diagonal, and zeros elsewhere.",
  jointStatistic: (estimates: Maths, claims: Maths): Prose =>
    prose`To test the equations together, we collect their estimates in a vector ${estimates} and their hypothesized values in a vector ${claims}. If ${letter("V")} is the estimated covariance matrix of the estimates and ${letter("q")} is the number of equations, the test statistic is:`,
  withDiagnostics: "Include diagnostics",
};
