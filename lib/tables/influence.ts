// Builds the tables of leverage, influence measures and unusual observations.
import type {
  DfbetasWindow,
  Flagged,
  InfluenceWindow,
  Report,
  Unusual,
} from "../../wasm/workspace.js";
import { influenceMeasures } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { idOf, termAt } from "../numbers/quantities.js";
import { blank, Cells, countCell, headings, type Sheet, withReasons } from "./cells.js";
import { termName } from "./fit.js";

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

export function dfbetasSheet(report: Report, window: DfbetasWindow, style: Style): Sheet {
  const cells = new Cells(report, style);
  const estimated = report.coefficients.flatMap(({ estimate }, index) =>
    estimate === null ? [] : index,
  );
  return withReasons({
    title: "DFBETAS",
    head: headings(
      style.words.breakdown.row,
      ...estimated.map((index) => termName(report, index, style)),
    ),
    body: window.row.map((row, i) => [
      countCell(row, style),
      ...estimated.map((index) =>
        cells.value(
          window.values[index]?.[i],
          idOf("dfbetas", { row, term: termAt(report, index) }),
          window.reasons[i],
        ),
      ),
    ]),
    notes: [],
  });
}

/**
 * Returns the numbers of the flagged rows as a list, with their total count if only some are
 * listed. The text is empty if no row is flagged.
 */
export function flaggedText(
  { rows, count }: Pick<Flagged, "rows" | "count">,
  { words }: Style,
): string {
  return (
    rows.join(words.betweenItems) +
    (count > rows.length ? `${words.betweenItems}… ${words.unusual.inAll(count)}` : "")
  );
}

export function unusualSheet(report: Report, unusual: Unusual, style: Style): Sheet {
  const words = style.words.unusual;
  const cells = new Cells(report, style);
  return withReasons({
    title: words.title,
    head: headings(...words.head),
    body: unusual.rules.map((flagged, other) => [
      { text: words.rules[flagged.rule] },
      cells.figure(flagged, "cutoff", "cutoff", { other }),
      flagged.cutoff === null ? blank : { text: flaggedText(flagged, style) || words.none },
    ]),
    ...(unusual.p !== null && {
      foot: [
        { text: words.largest(unusual.outlier) },
        blank,
        cells.figure(unusual, "p", "outlierP"),
      ],
    }),
    notes: [words.note],
  });
}
