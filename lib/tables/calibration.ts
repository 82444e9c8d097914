// Builds the calibration table: x estimated from measured values of y, the x-intercept, and the
// limits of detection and quantification.
import type { Calibration, Crossing, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { blank, type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";
import { levelPercent } from "./fit.js";

export function calibrationSheet(report: Report, found: Calibration, style: Style): Sheet {
  const { calibration: words, coefficients } = style.words;
  const cells = new Cells(report, style);
  const percent = levelPercent(report.level, style);
  const crossing = (text: string, at: Crossing, other: number): Cell[][] =>
    at.reasons.estimate === "absent"
      ? []
      : [
          [
            { text },
            cells.figure(at, "estimate", "crossing", { other }),
            cells.figure(at, "stdError", "crossingError", { other }),
            cells.figure(at, "lower", "crossingLower", { other }),
            cells.figure(at, "upper", "crossingUpper", { other }),
          ],
        ];
  const unlogged = (key: "estimate" | "lower" | "upper", other: number): Cell =>
    cells.figure(found.unlogged, key, "unloggedCrossing", { other });
  const limits = (["detectionLimit", "quantificationLimit"] as const)
    .filter((key) => found.reasons[key] !== "absent")
    .map((key) => [{ text: words[key] }, cells.figure(found, key, key), blank, blank, blank]);
  const hasIntervals = (found.sample.lower ?? found.xIntercept.lower) !== null;
  // The data may come from the method of standard additions if no sample was measured and the line
  // crosses the x-axis well to the left of 0. A note then explains the x-intercept.
  const mayBeAdditions =
    found.readings.length === 0 &&
    (found.xIntercept.estimate ?? 0) < -(found.quantificationLimit ?? 0);
  return withReasons({
    title: words.title,
    head: headings(
      style.words.fit.statistic,
      found.x,
      coefficients.stdError,
      coefficients.lower(percent),
      coefficients.upper(percent),
    ),
    body: [
      ...crossing(words.sample(found.readings.length), found.sample, 0),
      ...(found.unloggedX === null
        ? []
        : [
            [
              { text: found.unloggedX },
              unlogged("estimate", 0),
              blank,
              unlogged("lower", 1),
              unlogged("upper", 2),
            ],
          ]),
      ...crossing(words.xIntercept, found.xIntercept, 1),
      ...limits,
    ],
    notes: [
      ...(hasIntervals && !found.slopeIsSignificant ? [words.weak] : []),
      ...(found.isExtrapolated ? [words.outside] : []),
      ...(found.isBelowDetection ? [words.belowDetection] : []),
      ...(found.isBelowQuantification && !found.isBelowDetection
        ? [words.belowQuantification]
        : []),
      ...(mayBeAdditions ? [words.additions] : []),
    ],
  });
}
