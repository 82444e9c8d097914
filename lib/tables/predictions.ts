import type { Prediction, Predictions, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { listed } from "../phrasing/phrasing.js";
import { type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";
import { levelPercent } from "./fit.js";

const limits = ["meanLower", "meanUpper", "newLower", "newUpper"] as const;
const medians = ["median", "medianLower", "medianUpper"] as const;

export const hasMedian = ({ reasons }: Prediction): boolean => reasons.median !== "absent";

export function predictionSheet(
  report: Report,
  { columns, rows, medianOf }: Predictions,
  style: Style,
): Sheet {
  const words = style.words.predictions;
  const cells = new Cells(report, style);
  const logged = rows.some(hasMedian) && medianOf;
  const weighted = report.weights?.frequencies === false;
  const glossed = (gloss: string): Cell[] =>
    [words.from, words.to].map((text) => ({ text, gloss }));
  const line = (prediction: Prediction, index: number): Cell[] => {
    const row = index + 1;
    const marker = prediction.extrapolated.length > 0 ? " †" : "";
    return [
      { text: (prediction.at.join("; ") || String(row)) + marker },
      ...(weighted ? [cells.figure(prediction, "weight", "newWeight", { row })] : []),
      cells.figure(prediction, "fit", "prediction", { row }),
      ...limits.map((key) => cells.figure(prediction, key, key, { row })),
      ...(logged ? medians : []).map((key, other) =>
        cells.figure(prediction, key, "median", { row, other }),
      ),
    ];
  };
  const outside = [...new Set(rows.flatMap(({ extrapolated }) => extrapolated))];
  return withReasons({
    title: words.title,
    head: [
      ...headings(columns.join("; ") || style.words.breakdown.row),
      ...(weighted ? headings(style.words.model.weight) : []),
      ...headings(words.fit),
      ...glossed(words.mean),
      ...glossed(words.single),
      ...(logged ? [{ text: words.median, gloss: logged }, ...glossed(logged)] : []),
    ],
    body: rows.map(line),
    notes: [
      [
        words.intervals(levelPercent(report.level, style)),
        ...(report.summary.sigma ? [words.wider] : []),
      ].join(style.words.betweenSentences),
      ...(outside.length > 0 ? [`† ${words.extrapolated(listed(outside))}`] : []),
      ...(logged ? [words.aboutMedian(logged)] : []),
    ],
  });
}
