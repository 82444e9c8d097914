// The tables that summarise a fit.
import type { Report } from "../../wasm/workspace.js";
import {
  blank,
  type Cell,
  countCell,
  figureCell,
  pCell,
  rSquaredCell,
  type Sheet,
  sumCell,
  withReasons,
} from "./cells.js";
import { termName } from "./equation.js";
import { proportion, significant } from "./numerals.js";
import type { Style, Sum } from "./style.js";

const headings = (...texts: string[]): Cell[] => texts.map((text) => ({ text }));

export function levelPercent(level: number, style: Style): string {
  return style.text(significant(Number((level * 100).toPrecision(15)), 15));
}

export function coefficientSheet(report: Report, style: Style): Sheet {
  const words = style.words.coefficients;
  const percent = levelPercent(report.level, style);
  const starred = report.coefficients.some(({ significance }) => significance !== "");
  return withReasons({
    title: words.title,
    head: [
      ...headings(words.term, words.estimate, words.stdError, "t", "p"),
      { text: "", gloss: words.significance },
      ...headings(words.lower(percent), words.upper(percent)),
    ],
    body: report.coefficients.map((row, index) => [
      { text: report.intercept && index === 0 ? words.intercept : termName(row.term) },
      figureCell(row, "estimate", style),
      figureCell(row, "stdError", style),
      figureCell(row, "t", style),
      pCell(row, style),
      { text: row.significance },
      figureCell(row, "lower", style),
      figureCell(row, "upper", style),
    ]),
    notes: starred ? [words.codes] : [],
  });
}

export function anovaSheet({ summary }: Report, style: Style): Sheet {
  const words = style.words.anova;
  const start = (sum: Sum, df: number): Cell[] => [
    { text: style.words.abbreviated(words.rows[sum], style.sums[sum]), sum },
    countCell(df, style),
    sumCell(summary, sum, style),
  ];
  return withReasons({
    title: words.title,
    head: headings(words.source, words.df, words.ss, words.ms, "F", "p"),
    body: [
      [
        ...start("model", summary.dfModel),
        figureCell(summary, "msModel", style),
        figureCell(summary, "f", style),
        pCell(summary, style),
      ],
      [
        ...start("residual", summary.dfResidual),
        figureCell(summary, "msResidual", style),
        blank,
        blank,
      ],
    ],
    foot: [...start("total", summary.dfTotal), blank, blank, blank],
    notes: [],
  });
}

export function fitSheet({ summary }: Report, style: Style): Sheet {
  const words = style.words.fit;
  return withReasons({
    title: words.title,
    head: headings(words.statistic, words.value),
    body: [
      [{ text: words.n }, countCell(summary.n, style)],
      [{ text: words.sigma }, figureCell(summary, "sigma", style)],
      [
        { text: summary.dfModel > 1 ? words.multipleR : words.r },
        figureCell(summary, "r", style, proportion),
      ],
      [{ text: words.rSquared }, rSquaredCell(summary, style)],
      [{ text: words.adjRSquared }, figureCell(summary, "adjRSquared", style, proportion)],
    ],
    notes: [],
  });
}

export const fiveNumbers = ["min", "firstQuartile", "median", "thirdQuartile", "max"] as const;

export function residualSheet({ residuals }: Report, style: Style): Sheet {
  const words = style.words.residuals;
  return withReasons({
    title: words.title,
    head: headings(style.words.fit.statistic, style.words.fit.value),
    body: fiveNumbers.map((key) => [{ text: words[key] }, figureCell(residuals, key, style)]),
    notes: [],
  });
}
