// Formulas that the explanations of a worked solution use. They are the same in every language.
import { fraction, letter, type Maths, row, squared, whole } from "../maths/maths.js";
import type { Subject } from "./subject.js";

export const errorVariance: Maths = squared(letter("σ"));
export const sampleVariance: Maths = squared(letter("s"));
export const chiSquared: Maths = squared(letter("χ"));
export const trueSpread: Maths = letter("σ");

/** The t statistic written as a standard normal variable Z over a square root: t = Z / √(s²/σ²). */
export const studentRatio: Maths = row(
  letter("t"),
  "=",
  fraction(letter("Z"), { type: "root", of: fraction(sampleVariance, errorVariance) }),
);

/** Returns n − k − 1, or n − k for a model without an intercept. */
export function residualDf({ intercept }: Subject): Maths {
  return intercept
    ? row(letter("n"), "−", letter("k"), "−", whole(1))
    : row(letter("n"), "−", letter("k"));
}

/** Returns the factor by which adjusted R² multiplies 1 − R². */
export function adjustment(subject: Subject): Maths {
  return fraction(
    subject.intercept ? row(letter("n"), "−", whole(1)) : letter("n"),
    residualDf(subject),
  );
}

/** Returns the assumed variance of one error: σ², or σ²/w under precision weights. */
export const varianceOfRow = ({ precisions }: Subject): Maths =>
  precisions ? fraction(errorVariance, letter("w")) : errorVariance;
