// Builds the tables of summary statistics and correlations. A statistic of column x opens the
// worked steps of the model `x ~ 1`, and a correlation opens those of `y ~ x`.
import type { CategorySummary, Description } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { idOf } from "../numbers/quantities.js";
import { auxiliaryCells, countCell, headings, type Sheet, withReasons } from "./cells.js";
import { fiveNumbers } from "./fit.js";

export function summarySheet({ columns }: Description, style: Style): Sheet {
  const words = style.words.describe;
  const hasGaps = columns.some(({ missing }) => missing > 0);
  return withReasons({
    title: words.title,
    head: headings(
      words.column,
      "n",
      ...(hasGaps ? [words.missing] : []),
      words.mean,
      words.sd,
      ...words.fiveNumbers,
    ),
    body: columns.map((column) => {
      const { name, label, n, missing, sd } = column;
      const ssTotal = sd === null ? null : sd ** 2 * (n - 1);
      const cell = auxiliaryCells({ formula: `${label} ~ 1`, isDescribed: true }, style, {
        ssTotal,
        n,
      });
      return [
        { text: name },
        ...(hasGaps ? [n, missing] : [n]).map((count) => countCell(count, style)),
        cell(column, "mean", idOf("meanY"), `mean[${name}]`),
        cell(column, "sd", idOf("sdY"), `sd[${name}]`),
        ...fiveNumbers.map((key, other) =>
          cell(column, key, idOf("quartileY", { other }), `${key}[${name}]`),
        ),
      ];
    }),
    notes: [words.note],
  });
}

export function correlationSheet({ columns, correlations }: Description, style: Style): Sheet {
  const words = style.words.describe;
  const sizes = correlations.flatMap((row, j) => row.slice(0, j).map(({ n }) => n));
  const [least, most] = [Math.min(...sizes), Math.max(...sizes)];
  return withReasons({
    title: words.correlations,
    head: headings(words.column, ...columns.map(({ name }) => name)),
    body: columns.slice(0, correlations.length).map((y, j) => [
      { text: y.name },
      ...columns.flatMap((x, k) => {
        const pair = correlations[j]?.[k];
        if (j === k && pair?.r) return countCell(1, style);
        const cell = auxiliaryCells(
          { formula: `${y.label} ~ ${x.label}`, isDescribed: true },
          style,
        );
        return pair ? cell(pair, "r", idOf("r"), `r[${y.name},${x.name}]`) : [];
      }),
    ]),
    notes: least < most ? [words.pairwise(least, most)] : [],
  });
}

export function categorySheet(
  { name, levels, distinct, missing }: CategorySummary,
  style: Style,
): Sheet {
  const words = style.words.describe;
  const counts = [...levels, ...(missing > 0 ? [{ level: words.missing, count: missing }] : [])];
  return {
    title: name,
    head: headings(name, words.count),
    body: counts.map(({ level, count }) => [{ text: level }, countCell(count, style)]),
    notes: levels.length < distinct ? [words.commonest(levels.length, distinct)] : [],
  };
}

/**
 * Returns the categorical columns that deserve a frequency table. A column in which every value
 * occurs only once, such as a list of names, is left out.
 */
export const countedCategories = ({ categories }: Description): CategorySummary[] =>
  categories.filter(({ levels }) => levels.some(({ count }) => count > 1));

export function descriptionSheets(description: Description, style: Style): Sheet[] {
  const summary = summarySheet(description, style);
  const { columns, correlations } = description;
  if (correlations.length < columns.length) summary.notes.push(style.words.describe.tooWide);
  return [
    summary,
    ...(columns.length > 1 ? [correlationSheet(description, style)] : []),
    ...countedCategories(description).map((category) => categorySheet(category, style)),
  ].filter(({ body }) => body.length > 0);
}
