// The tables that check a fit.
import type { Checks, InfluenceWindow, Report } from "../../wasm/workspace.js";
import { influenceMeasures } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { idOf, termAt } from "../numbers/quantities.js";
import { blank, Cells, countCell, headings, type Sheet, withReasons } from "./cells.js";

/** Whoever keeps the tests that have no value adds their reasons. */
export function assumptionSheet(report: Report, checks: Checks, style: Style): Sheet {
  const words = style.words.assumptions;
  const cells = new Cells(report, style);
  const { breuschPagan, durbinWatson, shapiroWilk } = checks;
  const rejects = (p: number): boolean => p < 1 - report.level;
  return {
    title: words.title,
    head: headings(words.test, style.words.fit.statistic, "p"),
    body: [
      [
        { text: words.breuschPagan },
        cells.figure(breuschPagan, "statistic", "breuschPagan"),
        cells.figure(breuschPagan, "p", "breuschPaganP"),
      ],
      [
        { text: words.durbinWatson },
        cells.figure(durbinWatson, "statistic", "durbinWatson"),
        blank,
      ],
      [
        { text: words.shapiroWilk },
        cells.figure(shapiroWilk, "statistic", "shapiroWilk"),
        cells.figure(shapiroWilk, "p", "shapiroWilkP"),
      ],
    ],
    notes: [
      breuschPagan.p === null ? "" : words.aboutSpread(rejects(breuschPagan.p)),
      durbinWatson.statistic === null ? "" : words.aboutOrder,
      shapiroWilk.p === null ? "" : words.aboutShape(rejects(shapiroWilk.p)),
    ].filter(Boolean),
  };
}

export function inflationSheet(report: Report, { vif }: Checks, style: Style): Sheet {
  const words = style.words.inflation;
  const cells = new Cells(report, style);
  const general = vif.some(({ df }) => df > 1);
  return withReasons({
    title: words.title,
    head: headings(style.words.coefficients.term, general ? "GVIF" : "VIF", style.words.anova.df),
    body: vif.map((row, term) => [
      { text: row.name },
      cells.figure(row, "gvif", "gvif", { term }),
      countCell(row.df, style),
    ]),
    notes: [words.note, ...(general ? [words.general] : [])],
  });
}

/** PRESS joins them when the checks have been made. */
export function criteriaSheet(report: Report, style: Style, checks?: Checks): Sheet {
  const words = style.words.criteria;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.title,
    head: headings(style.words.fit.statistic, style.words.fit.value),
    body: [
      ...(["logLik", "aic", "bic"] as const).map((key) => [
        { text: words[key] },
        cells.summary(key),
      ]),
      ...(checks ? [[{ text: "PRESS" }, cells.figure(checks, "press", "press")]] : []),
    ],
    notes: [],
  });
}

export function standardizedSheet(report: Report, style: Style): Sheet {
  const { coefficients, criteria } = style.words;
  const cells = new Cells(report, style);
  return withReasons({
    title: criteria.standardized,
    head: headings(coefficients.term, coefficients.estimate),
    body: report.coefficients
      .map((row, index) => [
        { text: row.name },
        cells.figure(row, "standardized", "standardizedEstimate", { term: termAt(report, index) }),
      ])
      .slice(Number(report.intercept)),
    notes: [],
  });
}

export function influenceSheet(report: Report, window: InfluenceWindow, style: Style): Sheet {
  const words = style.words.influence;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.title,
    head: headings(style.words.breakdown.row, ...influenceMeasures.map((kind) => words[kind])),
    body: window.row.map((row, i) => [
      countCell(row, style),
      ...influenceMeasures.map((kind) =>
        cells.value(window.rows[kind][i], idOf(kind, { row }), window.reasons[i]),
      ),
    ]),
    notes: [],
  });
}
