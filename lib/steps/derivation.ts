// "Why this works", the last part of a worked solution. It derives the formulas that the other
// parts use.
import {
  binding,
  boundAs,
  call,
  fence,
  fraction,
  joined,
  letter,
  type Maths,
  row,
  squared,
  sup,
  whole,
  word,
} from "../maths/maths.js";
import { putsSlopeFirst } from "../maths/notation.js";
import { idOf } from "../numbers/quantities.js";
import { type Chain, equality } from "./blocks.js";
import { responseProducts } from "./estimation.js";
import {
  type Column,
  formula,
  grid,
  type Item,
  onlyIf,
  steps,
  text,
  withNumbers,
} from "./items.js";
import type { Setting } from "./setting.js";
import { designMatrix, transposed } from "./symbols.js";

/** Derives the normal equations of a model with one or two coefficients. */
function calculus(setting: Setting): Item[] {
  const { symbols, plan, style } = setting;
  const words = style.words.solution;
  const subject = setting.subject();
  const terms = putsSlopeFirst(style.choices.line) ? plan.terms.toReversed() : plan.terms;
  const b = (term: number): Maths => symbols.coefficient(term);
  const x = (term: number): Maths[] => (term === 0 ? [] : [symbols.of("x", { term })]);
  const slope = { term: setting.slope, other: setting.slope };
  const sum = symbols.of("ssResidual");
  const residual = joined([symbols.of("y"), ...terms.map((term) => row(b(term), ...x(term)))], "−");

  const normalEquation = (term: number): Item[] => {
    const ids = [idOf("sumXY", { term }), ...terms.map((other) => idOf("sumXX", { term, other }))];
    const lay = (parts: Maths[], wrap: (part: Maths) => Maths): Chain => {
      const products = terms.map((other, i) => row(wrap(parts[i + 1] ?? row()), b(other)));
      return equality(joined(products, "+"), parts[0] ?? row());
    };
    const fenced = (part: Maths): Maths => (part.type === "row" ? fence(part) : part);
    return [
      formula(
        lay(
          ids.map((id) => symbols.of(id.kind, id)),
          fenced,
        ),
      ),
      withNumbers(ids, (numbers) => lay(numbers, (part) => boundAs(binding.atom, part))),
    ];
  };
  const equations = plan.terms.map(normalEquation);
  return [
    text(words.criterion(subject)),
    formula(equality(call(sum, joined(terms.map(b), ",")), symbols.total(squared(residual)))),
    text(words.derivatives(subject)),
    ...plan.terms.map((term) =>
      formula(
        equality(
          fraction(row("∂", sum), row("∂", b(term))),
          row(whole(-2), symbols.total(...x(term), fence(residual))),
          whole(0),
        ),
      ),
    ),
    text(words.normalEquations(subject)),
    ...equations.flatMap(([symbolic]) => symbolic ?? []),
    text(words.withOurNumbers),
    // The normal equations need Σx² and Σxy. A solution that works from deviations from the means
    // has not shown those sums yet, so they get steps here.
    ...(setting.method === "deviations" ? steps(["sumXX", "sumXY"], slope) : []),
    ...equations.flatMap(([, numeric]) => numeric ?? []),
    ...onlyIf(plan.shape === "line", text(words.solving(subject))),
  ];
}

/** Derives the normal equations in matrix form. */
function matrixCalculus(setting: Setting): Item[] {
  const { symbols, style } = setting;
  const words = style.words.solution;
  const { crossMatrix, weightMatrix: weights } = symbols;
  const [b, y] = [symbols.coefficientVector, letter("y")];
  const residual = fence(row(y, "−", designMatrix, b));
  const sum = symbols.of("ssResidual");
  return [
    text(words.matrixCriterion),
    formula(equality(call(sum, b), row(sup(residual, word("T")), ...weights, residual))),
    text(words.derivatives(setting.subject())),
    formula(
      equality(
        fraction(row("∂", sum), row("∂", b)),
        row(whole(-2), transposed, ...weights, residual),
        whole(0),
      ),
    ),
    text(words.normalEquations(setting.subject())),
    formula(equality(row(crossMatrix, b), responseProducts(setting))),
  ];
}

/** Shows that SST = SSR + SSE, because the cross-product terms add up to 0. */
function partition(setting: Setting): Item[] {
  const { symbols, report, style } = setting;
  const words = style.words.solution;
  const fromCentre = (value: Maths): Maths =>
    report.intercept ? fence(row(value, "−", symbols.of("meanY"))) : value;
  const explained = fromCentre(symbols.of("fitted"));
  const residual = fence(row(symbols.of("y"), "−", symbols.of("fitted")));
  const pieces = [
    squared(explained),
    row("+", squared(residual)),
    row("+", whole(2), explained, residual),
  ];
  const columns: Column[] = [
    ["totalSquare", "ssTotal"],
    ["modelSquare", "ssModel"],
    ["residualSquare", "ssResidual"],
    ["crossProduct", "sumCross"],
  ];
  return [
    text(words.expanding(setting.subject())),
    formula({ left: squared(fromCentre(symbols.of("y"))), sides: [{ relation: "=", pieces }] }),
    text(words.crossColumn),
    grid(words.tables.partition, columns, {}, setting),
    text(words.withoutIntercept(setting.subject())),
  ];
}

export function derivation(setting: Setting): Item[] {
  const { plan, report, style } = setting;
  const { dfModel, dfResidual, adjRSquared, f } = report.summary;
  const words = style.words.solution;
  const subject = setting.subject();
  if (plan.terms.length === 0) return [];
  return [
    ...(plan.shape === "matrix" ? matrixCalculus(setting) : calculus(setting)),
    ...onlyIf(dfModel > 0, ...partition(setting)),
    ...onlyIf(dfResidual > 0, text(words.whyUnbiased(subject))),
    ...onlyIf(dfModel > 0 && adjRSquared !== null, text(words.whyAdjusted(subject))),
    ...onlyIf(dfResidual > 0, text(words.whyT(subject))),
    ...onlyIf(f !== null, text(words.whyF(subject))),
  ];
}
