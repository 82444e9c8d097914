// Builds the table that compares several fitted models side by side.
import type { Report } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { termAt } from "../numbers/quantities.js";
import { blank, type Cell, Cells, headings, type Sheet, withReasons } from "./cells.js";

// Removes a cell's link to its worked step. The steps explain only the current model, so a number
// from another model must not open one.
const unlinked = ({ quantity: _, ...cell }: Cell): Cell => cell;

const comparable = {
  alike: ["n", "ssResidual", "sigma", "rSquared", "adjRSquared", "aic", "bic"],
  otherTotal: ["n", "ssResidual", "sigma", "aic", "bic"],
  otherResponse: ["n"],
} as const;

/**
 * Returns a table of the coefficients and the measures of fit of several models, with one column
 * for each model.
 */
export function sideBySide(title: string, fits: [string, Report][], style: Style): Sheet {
  const { words } = style;
  const terms = new Map(
    fits.flatMap(([, { coefficients }]) =>
      coefficients.map(({ term, name }) => [term, name] as const),
    ),
  );
  const estimate = (report: Report, term: string): Cell => {
    const index = report.coefficients.findIndex((row) => row.term === term);
    const row = report.coefficients[index];
    const at = { term: termAt(report, index) };
    return row ? unlinked(new Cells(report, style).figure(row, "estimate", "estimate", at)) : blank;
  };
  const names = { ...words.fit, ...words.criteria, ssResidual: style.sumName("residual") };
  const differ = (key: "response" | "intercept"): boolean =>
    new Set(fits.map(([, report]) => report[key])).size > 1;
  const obstacle = differ("response") ? "otherResponse" : differ("intercept") && "otherTotal";
  const keys = comparable[obstacle || "alike"];
  return withReasons({
    title,
    head: headings(words.fit.statistic, ...fits.map(([name]) => name)),
    body: [
      ...[...terms].map(([term, name]) => [
        { text: term === "(Intercept)" ? words.coefficients.intercept : name },
        ...fits.map(([, report]) => estimate(report, term)),
      ]),
      ...keys.map((key) => [
        { text: names[key] },
        ...fits.map(([, report]) => unlinked(new Cells(report, style).summary(key))),
      ]),
    ],
    notes: obstacle ? [words.comparison[obstacle]] : [],
  });
}
