import { letter, type Maths, type Prose, prose } from "../../maths/maths.js";
import type { Conditions } from "../../phrasing/effect.js";
import type { Legend } from "../../phrasing/phrasing.js";
import type { Subject, Tested, TestOutcome } from "../../phrasing/subject.js";
import {
  adjustment,
  errorVariance,
  residualDf,
  sampleVariance,
  trueSpread,
  varianceOfRow,
} from "../../phrasing/theory.js";
import { counted } from "./messages.js";
import { coefficientName } from "./steps.js";

export const enSolution = {
  title: (formula: string) => `Worked solution: ${formula}`,
  headings: {
    why: "Why least squares",
    coefficients: "The coefficients",
    residuals: "Fitted values and residuals",
    squares: "The sums of squares",
    errors: "The size of the errors",
    precision: "The precision of the coefficients",
    tests: "Testing each coefficient",
    intervals: "Confidence intervals",
    fit: "How well the model fits",
    fTest: "Testing the whole model",
    meaning: "What it all means",
  },
  opening: (s: Subject, n: number, legend: Legend): Prose =>
    prose`The data have ${counted(n, "row")}. In row ${letter("i")}, ${s.symbol("y")} is ${s.y}${legend.flatMap(([symbol, name]) => prose`, ${symbol} is ${name}`)}. Numbers are rounded only for display.`,
  criterion: (s: Subject): Prose =>
    prose`Any ${s.shape === "mean" ? "single value" : "line"} misses the points by some amounts. Square the misses, so that those above and below do not cancel, and add them up. Least squares picks the ${s.shape === "line" ? "coefficients" : "coefficient"} with the smallest such sum, the residual sum of squares:`,
  matrixCriterion: (s: Subject): Prose =>
    prose`Put the predictors side by side in a matrix ${letter("X")}${s.intercept ? ", after a column of ones for the intercept" : ""}. Least squares picks the coefficients that make the sum of squared misses, the residual sum of squares, as small as it can be:`,
  derivatives: (s: Subject): string =>
    `This sum is shaped like a bowl. At the bottom, its derivative with respect to ${s.shape === "line" || s.shape === "matrix" ? "each" : "the"} coefficient is zero:`,
  normalEquations: (s: Subject): string =>
    `Dividing by −2 and rearranging gives the normal ${s.shape === "line" || s.shape === "matrix" ? "equations" : "equation"}:`,
  withOurNumbers: "With the sums from these data:",
  solving: (s: Subject): Prose =>
    prose`Solve the first equation for ${s.symbol("estimate", { term: 0 })} and put it into the second. What remains needs only the two means and the sums ${s.symbol("sxx")} and ${s.symbol("sxy")}.`,
  inverting: (vector: Maths, solved: Maths): Prose =>
    prose`Multiplying the normal equations by the inverse matrix gives ${vector} as ${solved}. The entries of the inverse are called ${letter("c")} below.`,
  otherTerms: "The other coefficients follow in the same way.",
  deviationTable: "Deviations and products",
  rawTable: "Squares and products",
  theLine: "So the fitted line is",
  everyRow: "The same for every row:",
  expanding: (s: Subject): string =>
    `Why do the two parts add up? Each distance from ${s.intercept ? "the mean" : "0"} is a model part plus a residual, and squaring a sum gives three terms:`,
  crossColumn:
    "So in a single row the two squares need not add up: the cross-product makes up the difference. But the normal equations make the cross-products total zero.",
  withoutIntercept: (s: Subject): string =>
    s.intercept
      ? "This rests on the intercept, which makes the residuals add up to 0. Without one, the split holds only for distances taken from 0 instead of the mean, and R² changes its meaning."
      : s.spansConstant
        ? "These columns add up to a constant, so the residuals add up to 0 as they would with an intercept. The distances are still taken from 0, as R takes them whenever the formula has none."
        : "With no intercept the residuals need not add up to 0, so the split would fail for distances from the mean. That is why they are taken from 0 here.",
  assumptions: (s: Subject): Prose =>
    prose`So far this was algebra. What follows assumes that each ${s.y} is a true linear relation plus a random error, and that the errors have mean 0 and are independent. ${s.robust ? prose`The robust standard errors let their variances differ in any way, but ${letter("s")}, F and the prediction intervals take` : "It takes"} ${s.precisions ? prose`a row's variance to be ${varianceOfRow(s)}` : prose`them to share one variance ${varianceOfRow(s)}`}. The tests and intervals also assume that they are normal, which matters less with many rows. Below, ${letter("p")} counts the predictors, ${letter("ε")} is the error, and each ${letter("β")} is the true value that a coefficient estimates:`,
  whyUnbiased: (s: Subject): Prose =>
    prose`Why not divide by ${letter("n")}? The fit was chosen to lie close to these very points, so the residuals are smaller than the true errors. Each normal equation ties one of them down, and ${s.robust ? "if the variances are as just assumed, " : ""}their ${s.precisions ? "weighted " : ""}squares add up, on average, to ${residualDf(s)} times ${errorVariance}. Dividing by ${residualDf(s)} therefore makes ${sampleVariance} unbiased.`,
  covariance:
    "The inverse matrix, scaled by the residual mean square, is the covariance matrix of the estimates:",
  whyT: (s: Subject): Prose =>
    s.robust
      ? prose`Could a true coefficient be 0? An estimate over its robust standard error is referred to Student's t on ${residualDf(s)} degrees of freedom. That is an approximation, which improves with more rows.`
      : prose`Could a true coefficient be 0? An estimate is a weighted sum of the responses, so it is normal. Its standard error uses ${letter("s")} in place of the unknown ${trueSpread}, and that extra uncertainty turns the ratio of the two into Student's t, on ${residualDf(s)} degrees of freedom.`,
  whyAdjusted: (s: Subject): Prose =>
    prose`Any added predictor lowers the residual sum a little, even a useless one. The adjustment multiplies the left-over share by ${adjustment(s)}, which exceeds 1, so adjusted R² lies below R² unless the fit is perfect.`,
  whyF: prose`If no predictor mattered and the errors were as assumed, the two mean squares would be independent estimates of the same ${errorVariance}. The ratio of two such estimates follows the F distribution, and is usually near 1.`,
  laws: { t: "The t distribution.", f: "The F distribution.", chiSquared: "The χ² distribution." },
  tailPicture: (cut: string, side: "both" | "below" | "above", inView: boolean): string => {
    const where = { both: `beyond ±${cut}`, below: `below ${cut}`, above: `above ${cut}` }[side];
    return inView
      ? `The shaded area lies ${where}.`
      : `The area ${where} is too far out and too thin to draw.`;
  },
  statisticMarked: "The triangle marks the statistic.",
  asDate: (date: string) =>
    `Dates are counted in days from 1970-01-01. As a date, this is ${date}.`,
  digitsLost:
    "This formula cancels more digits than can be shown. The result was computed with higher precision.",
  aboutWeights: (by: string, frequencies: boolean): string =>
    `Each row has a weight w, from ${by}, and counts w times in every sum; W has the weights on its diagonal. ${
      frequencies
        ? "A weight is a number of observations, so n is their sum."
        : "A weight is a precision: the row's error is taken to have variance σ²/w."
    }`,
  withDiagnostics: "Include diagnostics",
};

const atLevel = ({ p, alpha }: TestOutcome): string =>
  `With a p-value of ${p}, at the ${alpha}% level`;

const where = (conditions: Conditions): string =>
  conditions.map(([name, value]) => `${name} is ${value}`).join(" and ");

export const enMeanings = {
  holdsWhere: (conditions: Conditions): string => `That holds where ${where(conditions)}.`,
  predicts: (s: Subject, conditions: Conditions, value: string): string =>
    `Where ${where(conditions)}, the model predicts ${value} for ${s.y}.`,
  onlyNear: "That has a meaning only if the data come near there.",
  mean: (s: Subject, value: string): string => `The mean of ${s.y} is estimated as ${value}.`,
  throughOrigin: (y: string): string =>
    `The model is forced through the origin, so its coefficients reflect the level of ${y} as well as any trend.`,
  interval: (s: Subject, lower: string, upper: string): string =>
    `With ${s.percent}% confidence, the true value of ${coefficientName(s)} lies between ${lower} and ${upper}.`,
  tTest: (s: Subject, verdict: TestOutcome, { is, x, givenOthers }: Tested): string => {
    const claim = `${
      {
        coefficient: `that ${coefficientName(s)} differs from 0`,
        association: `of an association between ${x} and ${s.y}`,
        difference: `that the mean of ${s.y} differs between these two groups`,
      }[is]
    }${givenOthers ? ", given the other predictors" : ""}`;
    return verdict.rejects
      ? `${atLevel(verdict)} there is evidence ${claim}.`
      : `${atLevel(verdict)} there is not enough evidence ${claim}. Lack of evidence does not prove the opposite.`;
  },
  sigma: (s: Subject, size: string): string =>
    s.precisions
      ? `For a row of weight w, a prediction of ${s.y} typically misses by about ${size} divided by √w.`
      : `A prediction of ${s.y} typically misses by about ${size}.`,
  fTest: (s: Subject, verdict: TestOutcome): string =>
    `The F test compares the model with using ${s.intercept ? "the mean" : "0"} for every row. ${atLevel(verdict)} there is ${verdict.rejects ? "" : "not enough "}evidence that the model predicts ${s.y} better.`,
  notCause: "These are associations. On their own they do not show that one thing causes another.",
};
