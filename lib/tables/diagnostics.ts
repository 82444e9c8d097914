// The tables that check a fit's assumptions.
import type { BoxCox, Checks, Report, SpreadTest } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { Cells, countCell, headings, type Sheet, withReasons } from "./cells.js";
import { alphaText, decisionsSheet, statedSpread } from "./decisions.js";
import { levelPercent } from "./fit.js";

export function spreadSheet(report: Report, tests: SpreadTest[], style: Style): Sheet {
  const words = style.words.assumptions;
  const stated = tests.map((test) => statedSpread(report, test, style));
  const sheet = decisionsSheet(words.spreadTitle, report, stated, style);
  return { ...sheet, notes: [...sheet.notes, words.orderedBy(tests.at(-1)?.orderedBy ?? null)] };
}

export function normalitySheet(report: Report, { shapiroWilk: test }: Checks, style: Style): Sheet {
  const { assumptions: words, fit } = style.words;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.shapiroWilk,
    head: headings(fit.statistic, fit.value),
    body: [
      [{ text: "W" }, cells.figure(test, "statistic", "shapiroWilk")],
      [{ text: "p" }, cells.figure(test, "p", "shapiroWilkP")],
    ],
    notes: test.p === null ? [] : [words.aboutNormality(test.p < 1 - report.level)],
  });
}

/**
 * Returns the warnings that accompany a Durbin-Watson test: the order of the rows must mean
 * something, and a lagged response invalidates the test.
 */
export function orderCaveat({ durbinWatson: test }: Checks, { words }: Style): string {
  const { orderedBy, orderedWithin, hasLaggedResponse } = test;
  const isSorted = (orderedBy ?? orderedWithin) !== null;
  return [
    ...(isSorted ? [words.order.sorted(orderedBy, orderedWithin)] : []),
    hasLaggedResponse ? words.order.lagged : words.order.needsOrder,
  ].join(words.betweenSentences);
}

export function orderSheet(report: Report, { durbinWatson: test }: Checks, style: Style): Sheet {
  const { order: words, fit } = style.words;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.title,
    head: headings(fit.statistic, fit.value),
    body: [
      [{ text: words.statistic }, cells.figure(test, "statistic", "durbinWatson")],
      [{ text: words.lower }, cells.figure(test, "lower", "durbinWatsonBound")],
      [{ text: words.upper }, cells.figure(test, "upper", "durbinWatsonBound", { other: 1 })],
      [{ text: words.p }, cells.figure(test, "p", "durbinWatsonP")],
      [{ text: words.autocorrelation }, cells.figure(test, "autocorrelation", "autocorrelation")],
    ],
    notes: [
      ...(test.zone ? [words.zones[test.zone], words.atLevel(alphaText(report, style))] : []),
      ...(test.isExact ? [] : [words.approximate]),
    ],
  });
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

export function boxCoxSheet(report: Report, found: BoxCox, style: Style): Sheet {
  const { boxCox: words, coefficients, fit } = style.words;
  const cells = new Cells(report, style);
  const percent = levelPercent(report.level, style);
  const { lambda, suggested, formula } = found;
  const names = {
    lambda: words.best,
    lower: coefficients.lower(percent),
    upper: coefficients.upper(percent),
  };
  const round =
    formula === null ? words.stays : words.suggests(style.number(suggested ?? 1), formula);
  return withReasons({
    title: words.title,
    head: headings(fit.statistic, fit.value),
    body: (["lambda", "lower", "upper"] as const).map((key, other) => [
      { text: names[key] },
      found.reasons[key] === "absent"
        ? { text: key === "lower" ? "< −2" : "> 2" }
        : cells.figure(found, key, "boxCox", { other }),
    ]),
    notes: lambda === null ? [] : [words.range, suggested === null ? words.noRound : round],
  });
}

export function powersSheet(report: Report, { powers }: BoxCox, style: Style): Sheet {
  const cells = new Cells(report, style);
  return {
    title: style.words.boxCox.sums,
    head: headings("λ", style.sumName("residual")),
    body: powers.map((power, other) => [
      { text: style.number(power.lambda) },
      cells.figure(power, "ssResidual", "boxCoxSs", { other }),
    ]),
    notes: [],
  };
}
