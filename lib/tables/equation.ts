// Writes the fitted regression equation, and other linear combinations of terms, as text.
import type { Multiple, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { coefficientSymbol, lowered, putsSlopeFirst } from "../maths/notation.js";
import { significant } from "../numbers/numerals.js";
import { termAt } from "../numbers/quantities.js";

export function linearCombination(constant: number, others: Multiple[], style: Style): string {
  let text = constant === 0 ? "" : style.number(constant);
  for (const { term, times } of others) {
    const sign = times < 0 ? "−" : "+";
    text += text === "" ? sign.replace("+", "") : ` ${sign} `;
    text += Math.abs(times) === 1 ? term : `${style.number(Math.abs(times))} × ${term}`;
  }
  return text;
}

export interface EquationPart {
  term: number;
  /** The sign that precedes the coefficient. It is empty for a positive first term. */
  before: string;
  size: string;
  /**
   * The term's name, which is empty for the intercept. `symbol` and `variable` are the textbook
   * symbols of the coefficient and the predictor, such as b₁ and x₁.
   */
  name: string;
  symbol: string;
  variable: string;
}

/**
 * Returns the terms on the right-hand side of the fitted equation. Aliased terms, which have no
 * estimate, are left out.
 */
export function equationParts(report: Report, style: Style): EquationPart[] {
  // When large terms nearly cancel, the coefficients need extra digits for the printed equation to
  // reproduce the fitted values.
  const digits = Math.min(17, style.digits + Math.max(0, report.digitsCancelled - 2));
  const terms = report.coefficients.flatMap(({ name, estimate }, index) =>
    estimate === null ? [] : { term: termAt(report, index), name, estimate },
  );
  if (putsSlopeFirst(style.choices.line) && report.intercept) terms.push(...terms.splice(0, 1));
  return terms.map(({ term, name, estimate }, position) => {
    const sign = estimate < 0 ? "−" : "+";
    const single = report.coefficients.length - Number(report.intercept) <= 1;
    const symbol = coefficientSymbol(style.choices.line, term, single);
    return {
      term,
      before: position === 0 ? sign.replace("+", "") : `${sign} `,
      size: style.text(significant(Math.abs(estimate), digits)),
      name: term === 0 ? "" : name,
      symbol: symbol.name + (symbol.isHatted ? "\u0302" : "") + lowered(symbol.index),
      variable: `x${lowered(single ? undefined : term)}`,
    };
  });
}

export function equationText(report: Report, style: Style): string {
  const parts = equationParts(report, style).map(
    ({ before, size, name }) => before + size + (name && ` × ${name}`),
  );
  return `${style.words.predicted(report.responseName)} = ${parts.join(" ") || "0"}`;
}
