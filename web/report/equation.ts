import type { Multiple, Report } from "../../wasm/workspace.js";
import { significant } from "./numerals.js";
import type { Style } from "./style.js";

/** A term as a reader knows it, without the marks that only a formula needs. */
export function termName(term: string): string {
  const inner = /^I\(([^()]*)\)$/.exec(term)?.[1];
  const bare =
    inner === undefined || term.includes("`") ? term : /[ +-]/.test(inner) ? `(${inner})` : inner;
  return bare.replace(/`((?:\\.|[^`\\])*)`/g, (_, name: string) => name.replace(/\\(.)/g, "$1"));
}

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
  /** Position among the coefficients. */
  index: number;
  /** What stands before the number: a sign, or nothing. */
  before: string;
  size: string;
  after: string;
}

/** The right-hand side of the fitted equation, without the aliased terms. */
export function equationParts(report: Report, style: Style): EquationPart[] {
  const parts: EquationPart[] = [];
  for (const [index, { term, estimate }] of report.coefficients.entries()) {
    if (estimate === null) continue;
    const sign = estimate < 0 ? "−" : "+";
    parts.push({
      index,
      before: parts.length === 0 ? sign.replace("+", "") : `${sign} `,
      size: style.number(Math.abs(estimate)),
      after: report.intercept && index === 0 ? "" : ` × ${termName(term)}`,
    });
  }
  return parts;
}

export function equationText(report: Report, style: Style): string {
  const parts = equationParts(report, style).map(
    ({ before, size, after }) => before + size + after,
  );
  return `${termName(report.response)} = ${parts.join(" ") || "0"}`;
}

/** What the slope says, when there is exactly one. */
export function slopeSentence(report: Report, style: Style): string | undefined {
  const [slope, ...others] = report.coefficients.slice(report.intercept ? 1 : 0);
  if (!slope || slope.estimate === null || others.length > 0) return undefined;
  const names = [termName(slope.term), termName(report.response)] as const;
  if (slope.estimate === 0) return style.words.flatMeaning(...names);
  const size = style.text(significant(Math.abs(slope.estimate), 3));
  return style.words.slopeMeaning(...names, size, slope.estimate > 0);
}
