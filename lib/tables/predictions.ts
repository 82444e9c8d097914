import type { Prediction, Predictions, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { listed } from "../phrasing/phrasing.js";
import { type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";
import { levelPercent } from "./fit.js";
import { issueMessage } from "./messages.js";

const mostUnseenNamed = 5;

export const predictionLimits = ["meanLower", "meanUpper", "newLower", "newUpper"] as const;
export const predictionErrors = ["meanStdError", "newStdError"] as const;
const medians = ["median", "medianLower", "medianUpper"] as const;

export const hasMedian = ({ reasons }: Prediction): boolean => reasons.median !== "absent";

export function predictionSheet(
  report: Report,
  { columns, rows, medianOf, meanOf, joint, jointCount }: Predictions,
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
      ...predictionLimits.map((key) => cells.figure(prediction, key, key, { row })),
      ...(logged ? medians : []).map((key, other) =>
        cells.figure(prediction, key, "median", { row, other }),
      ),
      ...predictionErrors.map((key) => cells.figure(prediction, key, key, { row })),
    ];
  };
  const kinds = [words.mean, meanOf > 1 ? words.meanOf(meanOf) : words.single];
  const percent = levelPercent(report.level, style);
  const unseen = rows.flatMap(({ unseen: issue }, i) =>
    issue ? words.unseen(i + 1, issueMessage(issue, style)) : [],
  );
  const outside = [...new Set(rows.flatMap(({ extrapolated }) => extrapolated))];
  return withReasons({
    title: words.title,
    head: [
      ...headings(columns.join("; ") || style.words.breakdown.row),
      ...(weighted ? headings(style.words.model.weight) : []),
      ...headings(words.fit),
      ...kinds.flatMap(glossed),
      ...(logged ? [{ text: words.median, gloss: logged }, ...glossed(logged)] : []),
      ...kinds.map((gloss) => ({ text: style.words.coefficients.stdError, gloss })),
    ],
    body: rows.map(line),
    notes: [
      ...unseen.slice(0, mostUnseenNamed),
      [
        meanOf > 1 ? words.intervalsOfMean(percent, meanOf) : words.intervals(percent),
        ...(report.summary.sigma && joint !== "workingHotelling" ? [words.wider] : []),
        ...(joint ? [words.together[joint](jointCount)] : []),
      ].join(style.words.betweenSentences),
      ...(outside.length > 0 ? [`† ${words.extrapolated(listed(outside))}`] : []),
      ...(logged ? [(meanOf > 1 ? words.geometric : words.aboutMedian)(logged)] : []),
    ],
  });
}
