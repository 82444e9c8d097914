// The tables that summarise a fit: its coefficients, its analysis of variance and its residuals.
import type { Kind, Report, Sum } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { significant } from "../numbers/numerals.js";
import { termAt } from "../numbers/quantities.js";
import { blank, type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";

export function levelPercent(level: number, style: Style): string {
  return style.text(significant(Number((level * 100).toPrecision(15)), 15));
}

export function termName(report: Report, index: number, style: Style): string {
  return termAt(report, index) === 0
    ? style.words.coefficients.intercept
    : (report.coefficients[index]?.name ?? "");
}

export function coefficientSheet(report: Report, style: Style): Sheet {
  const words = style.words.coefficients;
  const cells = new Cells(report, style);
  const percent = levelPercent(report.level, style);
  const marked = (...texts: string[]): Cell[] =>
    texts.map((text) => ({ text, ...(report.robust && { gloss: report.robust.toUpperCase() }) }));
  const baselines = report.categories.flatMap(({ name, levels, hasBaseline }) =>
    hasBaseline ? `${name} = ${levels[0]}` : [],
  );
  const starred = report.coefficients.some(({ significance }) => significance !== "");
  return withReasons({
    title: words.title,
    head: [
      ...headings(words.term, words.estimate),
      ...marked(words.stdError, "t", "p"),
      { text: "", gloss: words.significance },
      ...marked(words.lower(percent), words.upper(percent)),
    ],
    body: report.coefficients.map((row, index) => {
      const term = termAt(report, index);
      const figure = (key: Kind & keyof typeof row.reasons): Cell =>
        cells.figure(row, key, key, { term });
      return [
        { text: termName(report, index, style) },
        ...(["estimate", "stdError", "t", "p"] as const).map(figure),
        { text: row.significance },
        ...(["lower", "upper"] as const).map(figure),
      ];
    }),
    notes: [
      ...(baselines.length > 0 ? [style.words.model.baselines(baselines.join("; "))] : []),
      ...(starred ? [words.codes] : []),
    ],
  });
}

export function anovaSheet(report: Report, style: Style): Sheet {
  const words = style.words.anova;
  const cells = new Cells(report, style);
  const line = (sum: Sum, df: Cell, ...rest: Cell[]): Cell[] => [
    { text: style.words.abbreviated(words.rows[sum], style.sums[sum]), sum },
    df,
    cells.sum(sum),
    ...[...rest, blank, blank, blank].slice(0, 3),
  ];
  return withReasons({
    title: words.title,
    head: headings(words.source, words.df, words.ss, words.ms, "F", "p"),
    body: [
      line(
        "model",
        cells.summary("dfModel"),
        cells.summary("msModel"),
        cells.summary("f"),
        cells.summary("p"),
      ),
      line("residual", cells.summary("dfResidual"), cells.summary("msResidual")),
    ],
    foot: line("total", cells.summary("dfTotal")),
    notes: [],
  });
}

export function fitSheet(report: Report, style: Style): Sheet {
  const words = style.words.fit;
  const cells = new Cells(report, style);
  const names = { ...words, r: report.summary.dfModel > 1 ? words.multipleR : words.r };
  const keys = ["n", "sigma", "r", "rSquared", "adjRSquared"] as const;
  return withReasons({
    title: words.title,
    head: headings(words.statistic, words.value),
    body: keys.map((key) => [{ text: names[key] }, cells.summary(key)]),
    notes: [],
  });
}

export const fiveNumbers = ["min", "firstQuartile", "median", "thirdQuartile", "max"] as const;

export function residualSheet(report: Report, style: Style): Sheet {
  const words = style.words.residuals;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.title,
    head: headings(style.words.fit.statistic, style.words.fit.value),
    body: fiveNumbers.map((key, other) => [
      { text: words[key] },
      cells.figure(report.residuals, key, "quartile", { other }),
    ]),
    notes: [],
  });
}
