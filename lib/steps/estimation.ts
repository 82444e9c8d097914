// The first part of a solution: why least squares, and the coefficients.
import type { Kind, QuantityId } from "../../wasm/workspace.js";
import {
  binding,
  boundAs,
  call,
  fence,
  fraction,
  hat,
  letter,
  type Maths,
  row,
  type Sign,
  squared,
  sup,
  whole,
  word,
} from "../maths/maths.js";
import { idOf } from "../numbers/quantities.js";
import { type Chain, equality } from "./blocks.js";
import {
  type Column,
  formula,
  grid,
  heading,
  type Item,
  step,
  text,
  withNumbers,
} from "./items.js";
import type { Setting } from "./setting.js";
import { designMatrix, transposed } from "./symbols.js";

/** Beyond this many coefficients, matrices are elided and only the first few get their steps. */
export const mostTermsShown = 6;

const joined = (parts: Maths[], sign: Sign): Maths =>
  row(...parts.flatMap((part, i) => (i === 0 ? [part] : [sign, part])));

/** The sum of squares of one or two coefficients, its derivatives, and the normal equations. */
function calculus(setting: Setting): Item[] {
  const { symbols, plan, style } = setting;
  const words = style.words.solution;
  const subject = setting.subject();
  const terms = style.choices.line === "ax+b" ? plan.terms.toReversed() : plan.terms;
  const b = (term: number): Maths => symbols.coefficient(term);
  const x = (term: number): Maths[] => (term === 0 ? [] : [symbols.of("x", { term })]);
  const sum = symbols.of("ssResidual");
  const miss = joined([symbols.of("y"), ...terms.map((term) => row(b(term), ...x(term)))], "−");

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
    formula(equality(call(sum, joined(terms.map(b), ",")), symbols.total(squared(miss)))),
    text(words.derivatives(subject)),
    ...plan.terms.map((term) =>
      formula(
        equality(
          fraction(row("∂", sum), row("∂", b(term))),
          row(whole(-2), symbols.total(...x(term), fence(miss))),
          whole(0),
        ),
      ),
    ),
    text(words.normalEquations(subject)),
    ...equations.flatMap(([symbolic]) => symbolic ?? []),
    text(words.withOurNumbers),
    ...equations.flatMap(([, numeric]) => numeric ?? []),
  ];
}

/** A matrix of quantities, of which a large one shows its corners. */
export function matrix(name: Maths, kind: Kind, { plan }: Setting, columns = plan.terms): Item {
  const shown = (terms: number[]): (number | undefined)[] =>
    terms.length > mostTermsShown ? [...terms.slice(0, 3), undefined, terms.at(-1)] : terms;
  const places = shown(plan.terms).map((term) =>
    shown(columns).map((other): QuantityId | Sign => {
      if (term === undefined) return "⋮";
      return other === undefined ? "⋯" : idOf(kind, { term, other });
    }),
  );
  const ids = places.flat().filter((place) => typeof place !== "string");
  return withNumbers(ids, (numbers) =>
    equality(name, {
      type: "matrix",
      rows: places.map((cells) =>
        cells.map((place) => (typeof place === "string" ? row(place) : (numbers.shift() ?? row()))),
      ),
    }),
  );
}

function matrixCalculus(setting: Setting): Item[] {
  const { symbols, style } = setting;
  const words = style.words.solution;
  const { crossMatrix, weightMatrix: weights } = symbols;
  const [b, y] = [symbols.coefficientVector, letter("y")];
  const miss = fence(row(y, "−", designMatrix, b));
  const sum = symbols.of("ssResidual");
  return [
    text(words.matrixCriterion(setting.subject())),
    formula(equality(call(sum, b), row(sup(miss, word("T")), ...weights, miss))),
    text(words.derivatives(setting.subject())),
    formula(
      equality(
        fraction(row("∂", sum), row("∂", b)),
        row(whole(-2), transposed, ...weights, miss),
        whole(0),
      ),
    ),
    text(words.normalEquations(setting.subject())),
    formula(equality(row(crossMatrix, b), row(transposed, ...weights, y))),
    text(words.withOurNumbers),
    matrix(crossMatrix, "sumXX", setting),
    matrix(row(transposed, ...weights, y), "sumXY", setting, [0]),
  ];
}

export const deviations: Column[] = [
  ["deviationX"],
  ["deviationY"],
  ["deviationSquare", "sxx"],
  ["deviationProduct", "sxy"],
  ["totalSquare", "syy"],
];
const rawProducts: Column[] = [
  ["rawXX", "sumXX"],
  ["rawXY", "sumXY"],
  ["rawYY", "sumYY"],
];

/** The table from which a line is worked by hand. */
export function workingTable(setting: Setting): Item {
  const { plan, style, slope } = setting;
  const { deviationTable, rawTable } = style.words.solution;
  const [title, columns] =
    plan.shape === "line" && style.choices.method === "deviations"
      ? [deviationTable, deviations]
      : [rawTable, rawProducts];
  return grid(
    title,
    [["x", "sumX"], ["y", "sumY"], ...columns],
    { term: slope, other: slope },
    setting,
  );
}

function coefficients(setting: Setting): Item[] {
  const { plan, style, slope, symbols } = setting;
  const words = style.words.solution;
  switch (plan.shape) {
    case "line":
      return [
        text(words.solving(setting.subject())),
        step("meanX", { term: slope }),
        step("meanY"),
        workingTable(setting),
        step("sxx"),
        step("sxy"),
        step("syy"),
        step("estimate", { term: slope }),
        step("estimate"),
      ];
    case "origin":
      return [workingTable(setting), step("estimate", { term: slope })];
    case "mean":
      return [step("meanY"), step("estimate")];
    case "matrix": {
      const solved = row(symbols.inverseMatrix, transposed, ...symbols.weightMatrix, letter("y"));
      return [
        text(words.inverting(symbols.coefficientVector, solved)),
        matrix(symbols.inverseMatrix, "inverse", setting),
        ...plan.terms.slice(0, mostTermsShown).map((term) => step("estimate", { term })),
        ...(plan.terms.length > mostTermsShown ? [text(words.otherTerms)] : []),
        ...(setting.report.intercept ? [step("meanY")] : []),
      ];
    }
  }
}

export function fittedLine(setting: Setting): Item[] {
  const { plan, style, slope } = setting;
  if (plan.shape !== "line") return [];
  const ids = [idOf("estimate"), idOf("estimate", { term: slope })];
  const line = withNumbers(ids, ([intercept = row(), gradient = row()]) => {
    const parts = [intercept, row(boundAs(binding.atom, gradient), letter("x"))];
    const [first = row(), second = row()] =
      style.choices.line === "ax+b" ? parts.toReversed() : parts;
    return equality(hat(letter("y")), row(first, "+", boundAs(binding.sum, second)));
  });
  return [text(style.words.solution.theLine), line];
}

export function estimation(setting: Setting): Item[] {
  const { headings } = setting.style.words.solution;
  const { weights } = setting.report;
  if (setting.plan.terms.length === 0) return [];
  return [
    heading(headings.why),
    ...(weights
      ? [text(setting.style.words.solution.aboutWeights(weights.by, weights.frequencies))]
      : []),
    ...(setting.plan.shape === "matrix" ? matrixCalculus(setting) : calculus(setting)),
    heading(headings.coefficients),
    ...coefficients(setting),
    ...fittedLine(setting),
  ];
}
