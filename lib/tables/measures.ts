// The tables of further measures of a fit, such as AIC and elasticity, and the back-transformed
// form of a model whose response is a logarithm.
import type { Checks, Factor, Kind, Measures, OwnUnits, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { termAt } from "../numbers/quantities.js";
import { type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";

/** Returns the table of criteria for comparing models. It includes PRESS if `checks` is given. */
export function criteriaSheet(
  report: Report,
  measures: Measures,
  style: Style,
  checks?: Checks,
): Sheet {
  const { criteria, fit } = style.words;
  const cells = new Cells(report, style);
  return withReasons({
    title: criteria.title,
    head: headings(fit.statistic, fit.value),
    body: [
      [{ text: fit.adjRSquared }, cells.summary("adjRSquared")],
      [
        { text: style.words.measures.error },
        cells.figure(measures, "meanApproximationError", "meanApproximationError"),
      ],
      ...(["logLik", "aic", "bic"] as const).map((key) => [
        { text: criteria[key] },
        cells.summary(key),
      ]),
      ...(checks ? [[{ text: "PRESS" }, cells.figure(checks, "press", "press")]] : []),
    ],
    notes: [],
  });
}

/**
 * Returns the table of measures for each coefficient. A column with no defined value is left out.
 * With one predictor only the elasticity is shown, because the rest would repeat r and R².
 */
export function termMeasuresSheet(report: Report, measures: Measures, style: Style): Sheet {
  const words = style.words.measures;
  const cells = new Cells(report, style);
  const rows = measures.coefficients.flatMap((measured, index) => {
    const at = { term: termAt(report, index) };
    const row = report.coefficients[index];
    if (!row || at.term === 0) return [];
    return {
      name: row.name,
      standardized: cells.figure(row, "standardized", "standardizedEstimate", at),
      partialR: cells.figure(measured, "partialR", "partialR", at),
      partialRSquared: cells.figure(measured, "partialRSquared", "partialRSquared", at),
      elasticity: cells.figure(measured, "elasticity", "elasticity", at),
    };
  });
  const columns = (["standardized", "partialR", "partialRSquared", "elasticity"] as const)
    .slice(report.summary.dfModel > 1 ? 0 : -1)
    .filter((key) => rows.some((row) => row[key].numeral));
  return withReasons({
    title: words.title,
    head: headings(style.words.coefficients.term, ...columns.map((key) => words[key])),
    body:
      columns.length > 0
        ? rows.map((row) => [{ text: row.name }, ...columns.map((key) => row[key])])
        : [],
    notes: [],
  });
}

/**
 * One factor of a back-transformed equation. It is `base` raised to `number`, to `name`, or to
 * their product, as in e^(0.06 × hours).
 */
export interface Raised {
  base: Cell;
  number?: Cell;
  name?: string;
}

const grouped = (name: string): string => (/[\s+*/^:-]/.test(name) ? `(${name})` : name);

/**
 * Returns the back-transformed equation of a logged response as a list of factors. If the equation
 * is a × e^(cx), a second list gives the same equation as a × bˣ.
 */
export function ownEquations(report: Report, own: OwnUnits, style: Style): Raised[][] {
  const cells = new Cells(report, style);
  const constant = report.intercept ? [{ base: cells.figure(own, "constant", "ownConstant") }] : [];
  const raised = (factor: Factor): Raised => {
    const number = cells.figure(factor, "exponent", "ownExponent", { term: factor.term });
    const name = grouped(factor.name);
    return factor.isPower
      ? { base: { text: name }, number }
      : { base: { text: "e" }, number, name };
  };
  const [only, ...others] = own.factors;
  const grown = only &&
    others.length === 0 &&
    only.growth !== null && {
      base: cells.figure(only, "growth", "ownGrowth", { term: only.term }),
      name: grouped(only.name),
    };
  return [[...constant, ...own.factors.map(raised)], ...(grown ? [[...constant, grown]] : [])];
}

export function ownEquationText(report: Report, own: OwnUnits, style: Style): string {
  const text = ({ base, number, name }: Raised): string => {
    const exponent = [number?.text, name].filter(Boolean).join(" × ");
    return base.text + (exponent && `^${number && name ? `(${exponent})` : exponent}`);
  };
  const sides = ownEquations(report, own, style).map((factors) => factors.map(text).join(" × "));
  return [style.words.predicted(report.meanings.logged ?? ""), ...sides].join(" = ");
}

export function ownUnitsSheet(report: Report, own: OwnUnits, style: Style): Sheet {
  const { measures, ownUnits: words, fit } = style.words;
  const cells = new Cells(report, style);
  const rows: [string, keyof OwnUnits["reasons"], Kind][] = [
    [style.sumName("residual"), "ssResidual", "ownSsResidual"],
    [measures.rSquared, "rSquared", "ownRSquared"],
    [measures.index, "correlationIndex", "correlationIndex"],
    [measures.error, "meanApproximationError", "ownApproximationError"],
    [measures.elasticity, "elasticity", "curveElasticity"],
  ];
  return withReasons({
    title: words.quality(own.response),
    head: headings(fit.statistic, fit.value),
    body: rows
      .filter(([, key]) => own.reasons[key] !== "absent")
      .map(([text, key, kind]) => [{ text }, cells.figure(own, key, kind)]),
    notes: [words.note(own.response)],
  });
}
