// Builds the table for a linear hypothesis that the user typed, with a t test for each restriction
// and an F test if there are several.
import type { Hypothesis, Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { blank, Cells, headings, type Sheet, withReasons } from "./cells.js";
import { verdictOf } from "./decisions.js";
import { linearCombination } from "./equation.js";

export function hypothesisSheet(report: Report, hypothesis: Hypothesis, style: Style): Sheet {
  const { coefficients, terms, hypothesis: words } = style.words;
  const cells = new Cells(report, style);
  const joint = hypothesis.df > 1;
  const p = cells.figure(hypothesis, "p", "hypothesisP");
  const body = hypothesis.restrictions.map((restriction, index) => {
    const at = { row: index + 1 };
    return [
      { text: linearCombination(0, restriction.multiples, style) },
      cells.figure(restriction, "estimate", "contrast", at),
      cells.figure(restriction, "value", "claimed", at),
      cells.figure(restriction, "stdError", "contrastError", at),
      cells.figure(restriction, "t", "contrastT", at),
      ...(joint ? [blank, blank] : [p]),
    ];
  });
  const together = [
    { text: words.together },
    blank,
    blank,
    blank,
    blank,
    cells.figure(hypothesis, "f", "hypothesisF"),
    p,
  ];
  return withReasons({
    title: words.title,
    head: [
      ...headings(coefficients.term, coefficients.estimate, words.claimed),
      { text: coefficients.stdError, ...(report.robust && { gloss: report.robust.toUpperCase() }) },
      ...headings("t", ...(joint ? ["F"] : []), "p"),
    ],
    body: joint ? [...body, together] : body,
    notes: [
      terms.errorDf(hypothesis.dfResidual),
      joint ? words.joint : words.alternatives[hypothesis.alternative],
      ...verdictOf(hypothesis.decision, report, style),
    ],
  });
}
