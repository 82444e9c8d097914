// Builds the table of predictions, with their confidence and prediction intervals.
import type { Prediction, Predictions, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";
import { levelPercent } from "./fit.js";
import { issueMessage } from "./messages.js";

const mostUnseenNamed = 5;

export const predictionLimits = ["meanLower", "meanUpper", "newLower", "newUpper"] as const;
export const predictionErrors = ["meanStdError", "newStdError"] as const;
export const medians = ["median", "medianLower", "medianUpper"] as const;

export const hasMedian = ({ reasons }: Prediction): boolean => reasons.median !== "absent";

/**
 * Accumulates the row count and the facts for the footnotes while a long table of predictions is
 * built in chunks.
 */
export class RowsSoFar {
  count = 0;
  readonly unseen: string[] = [];
  readonly outside = new Set<string>();
  lacksWeight = false;
}

export function predictionSheet(
  report: Report,
  { columns, weightColumns, rows, medianOf: logged, meanOf, joint, jointCount }: Predictions,
  style: Style,
  soFar = new RowsSoFar(),
): Sheet {
  const { unseen, outside } = soFar;
  const words = style.words.predictions;
  const cells = new Cells(report, style);

  const weighted = report.weights?.frequencies === false;
  const glossed = (gloss: string): Cell[] =>
    [words.from, words.to].map((text) => ({ text, gloss }));
  const line = (prediction: Prediction): Cell[] => {
    const row = ++soFar.count;
    for (const column of prediction.extrapolated) outside.add(column);
    if (prediction.unseen && unseen.length < mostUnseenNamed)
      unseen.push(words.unseen(row, issueMessage(prediction.unseen, style)));
    soFar.lacksWeight ||= prediction.reasons.weight === "unknownWeight";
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
  const body = rows.map(line);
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
    body,
    notes: [
      ...unseen,
      ...(soFar.lacksWeight
        ? [
            weightColumns.includes(logged ?? report.responseName)
              ? words.needsOwnWeight
              : words.needsWeight(style.words.nameList(weightColumns)),
          ]
        : []),
      [
        meanOf > 1 ? words.intervalsOfMean(percent, meanOf) : words.intervals(percent),
        ...(report.summary.sigma && joint !== "workingHotelling" ? [words.wider] : []),
        ...(joint ? [words.together[joint](jointCount)] : []),
      ].join(style.words.betweenSentences),
      ...(outside.size > 0 ? [`† ${words.extrapolated(style.words.nameList([...outside]))}`] : []),
      ...(logged ? [(meanOf > 1 ? words.geometric : words.aboutMedian)(logged)] : []),
    ],
  });
}
