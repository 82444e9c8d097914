// What a student copies: the figures that an exercise asks for, by the usual formulas, with no why.
import type { Kind } from "../../wasm/workspace.js";
import { letter, row } from "../maths/maths.js";
import { fittedLine, matrix, mostTermsShown, workingTable } from "./estimation.js";
import { briefStep, type Column, grid, type Item, text } from "./items.js";
import type { Setting } from "./setting.js";
import { transposed } from "./symbols.js";

const squares: Column[] = [
  ["y", "sumY"],
  ["fitted", "sumFitted"],
  ["totalSquare", "ssTotal"],
  ["modelSquare", "ssModel"],
  ["residualSquare", "ssResidual"],
];

const steps = (...kinds: Kind[]): Item[] => kinds.map((kind) => briefStep(kind));

function estimates(setting: Setting): Item[] {
  const { plan, symbols, report } = setting;
  const slope = { term: setting.slope };
  switch (plan.shape) {
    case "line":
      return [
        briefStep("meanX", slope),
        briefStep("meanY"),
        workingTable(setting),
        ...steps("sxx", "sxy", "syy"),
        briefStep("estimate", slope),
        ...steps("r", "sdX", "sdY"),
        briefStep("slopeFromR", slope),
        briefStep("estimate"),
        ...fittedLine(setting),
      ];
    case "origin":
      return [workingTable(setting), briefStep("estimate", slope)];
    case "mean":
      return steps("meanY");
    case "matrix": {
      if (plan.terms.length === 0) return [];
      const { inverting } = setting.style.words.solution;
      const products = row(transposed, ...symbols.weightMatrix, letter("y"));
      return [
        text(inverting(symbols.coefficientVector, row(symbols.inverseMatrix, products))),
        matrix(symbols.inverseMatrix, "inverse", setting),
        matrix(products, "sumXY", setting, [0]),
        ...plan.terms.slice(0, mostTermsShown).map((term) => briefStep("estimate", { term })),
        ...(report.intercept ? steps("meanY") : []),
      ];
    }
  }
}

export function shortRoute(setting: Setting): Item[] {
  const { report, style } = setting;
  const { weights } = report;
  return [
    ...(weights ? [text(style.words.solution.aboutWeights(weights.by, weights.frequencies))] : []),
    ...estimates(setting),
    grid(style.words.breakdown.title, squares, {}, setting),
    ...steps("ssTotal", "ssModel", "ssResidual", "rSquared"),
  ];
}
