// The first parts of a worked solution: the table of sums, and the coefficients computed from it.
import type { Kind, Quantity, QuantityId } from "../../wasm/workspace.js";
import { binding, boundAs, hat, letter, type Maths, row, type Sign } from "../maths/maths.js";
import { putsSlopeFirst } from "../maths/notation.js";
import { idOf } from "../numbers/quantities.js";
import { equationText } from "../tables/equation.js";
import { equality } from "./blocks.js";
import {
  briefStep,
  type Column,
  grid,
  type Item,
  onlyIf,
  type StepMaker,
  steps,
  text,
  withNumbers,
} from "./items.js";
import type { Setting } from "./setting.js";
import { valueMaths } from "./step.js";
import { transposed } from "./symbols.js";

/**
 * The most coefficients that get worked steps of their own. A model with more also has its matrices
 * abbreviated.
 */
export const mostTermsShown = 6;

/** Moves the intercept, which is term 0, to the end, because a course asks about slopes first. */
export const interceptLast = (terms: number[]): number[] =>
  terms.toSorted((a, b) => Number(a === 0) - Number(b === 0));

/** Returns a matrix of quantities. A large matrix shows only its first entries and its last. */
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

const deviations: Column[] = [
  ["x", "sumX"],
  ["y", "sumY"],
  ["deviationX"],
  ["deviationY"],
  ["deviationSquare", "sxx"],
  ["deviationProduct", "sxy"],
  ["totalSquare", "syy"],
];
const rawProducts: Column[] = [
  ["x", "sumX"],
  ["y", "sumY"],
  ["rawXX", "sumXX"],
  ["rawXY", "sumXY"],
  ["rawYY", "sumYY"],
];
const meansAndResiduals: Column[] = [
  ["x", "sumX", "meanX"],
  ["y", "sumY", "meanY"],
  ["rawXY", "sumXY", "meanXY"],
  ["rawXX", "sumXX", "meanXX"],
  ["rawYY", "sumYY", "meanYY"],
  ["fitted", "sumFitted"],
  ["residual", "sumResidual"],
  ["residualSquare", "ssResidual"],
];
const percentErrors: Column = ["percentError", "sumPercentError", "meanApproximationError"];

/** Returns the table from which a model with one predictor is worked out by hand. */
export function workingTable(setting: Setting): Item {
  const { method, report, style, slope } = setting;
  const hasPercentErrors = report.weights === null && report.meanings.logged === null;
  const columns = {
    deviations,
    rawSums: rawProducts,
    means: hasPercentErrors ? [...meansAndResiduals, percentErrors] : meansAndResiduals,
  }[method];
  return grid(style.words.solution.tables[method], columns, { term: slope, other: slope }, setting);
}

/** Returns Xᵀy, or XᵀWy for a weighted fit. */
export const responseProducts = ({ symbols }: Setting): Maths =>
  row(transposed, ...symbols.weightMatrix, letter("y"));

/** Returns the sums and means of the data from which the coefficients are computed. */
export function sums(setting: Setting, step: StepMaker): Item[] {
  const { method, plan, report, slope, symbols } = setting;
  switch (plan.shape) {
    case "line": {
      const means = [step("meanX", { term: slope }), step("meanY")];
      const spreads = steps(["sxx", "sxy", "syy"], {}, step);
      // A table of deviations x − x̄ needs the means, so they come before it. With the other two
      // methods, the means are computed from the table's totals.
      return {
        deviations: [...means, workingTable(setting), ...spreads],
        rawSums: [workingTable(setting), ...means, ...spreads],
        means: [workingTable(setting)],
      }[method];
    }
    case "origin":
      return [workingTable(setting)];
    case "mean":
      return [step("meanY")];
    case "matrix":
      return onlyIf(
        plan.terms.length > 0,
        ...onlyIf(report.weights !== null, text(setting.style.words.solution.weightMatrix)),
        matrix(symbols.crossMatrix, "sumXX", setting),
        matrix(responseProducts(setting), "sumXY", setting, [0]),
        ...onlyIf(report.intercept, step("meanY")),
      );
  }
}

/** Writes a coefficient as a term of a sum: its sign, and then its size times `factors`. */
function signedTerm(quantity: Quantity, factors: Maths[], setting: Setting): [Sign, Maths] {
  const { value, fraction } = quantity;
  const size = {
    ...quantity,
    value: value && Math.abs(value),
    fraction: fraction && { ...fraction, numerator: Math.abs(fraction.numerator) },
  };
  const shown = valueMaths(size, setting);
  return [
    (value ?? 0) < 0 ? "−" : "+",
    row(factors.length > 0 ? boundAs(binding.atom, shown) : shown, ...factors),
  ];
}

function fittedLine(setting: Setting): Item[] {
  const { style, slope } = setting;
  const terms = putsSlopeFirst(style.choices.line) ? [slope, 0] : [0, slope];
  const line: Item = {
    values: terms.map((term) => idOf("estimate", { term })),
    build(_, found) {
      const parts = found.flatMap((each) =>
        signedTerm(each, each.id.term === 0 ? [] : [letter("x")], setting),
      );
      const sum = row(...parts.slice(parts[0] === "+" ? 1 : 0));
      return { type: "formula", chain: equality(hat(letter("y")), sum) };
    },
  };
  return [text(style.words.solution.theLine), line];
}

export function coefficients(setting: Setting, step: StepMaker): Item[] {
  const { plan, style, slope, symbols } = setting;
  const words = style.words.solution;
  switch (plan.shape) {
    case "line":
      return [step("estimate", { term: slope }), step("estimate"), ...fittedLine(setting)];
    case "origin":
    case "mean":
      return [step("estimate", { term: slope })];
    case "matrix": {
      const solved = row(symbols.inverseMatrix, responseProducts(setting));
      return onlyIf(
        plan.terms.length > 0,
        text(words.inverting(symbols.coefficientVector, solved)),
        matrix(symbols.inverseMatrix, "inverse", setting),
        ...plan.terms
          .slice(0, mostTermsShown)
          .map((term, i) => (i === 0 ? step : briefStep)("estimate", { term })),
        ...onlyIf(plan.terms.length > mostTermsShown, text(words.otherTerms)),
        text(equationText(setting.report, style)),
      );
    }
  }
}
