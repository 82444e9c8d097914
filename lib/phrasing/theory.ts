// What the reasons rest on, the same in every language.
import { fraction, letter, type Maths, row, squared, whole } from "../maths/maths.js";
import type { Subject } from "./subject.js";

export const errorVariance: Maths = squared(letter("σ"));
export const sampleVariance: Maths = squared(letter("s"));
export const trueSpread: Maths = letter("σ");

export function residualDf({ intercept }: Subject): Maths {
  return intercept
    ? row(letter("n"), "−", letter("p"), "−", whole(1))
    : row(letter("n"), "−", letter("p"));
}

/** What adjusted R² multiplies the left-over share by. */
export function adjustment(subject: Subject): Maths {
  return fraction(
    subject.intercept ? row(letter("n"), "−", whole(1)) : letter("n"),
    residualDf(subject),
  );
}

/** The variance that the errors are taken to have. Robust errors assume none. */
export const varianceOfRow = ({ precisions }: Subject): Maths =>
  precisions ? fraction(errorVariance, letter("w")) : errorVariance;
