// Builds the tables for choosing a model: the comparison of families of curves, and the results of
// variable selection.
import type {
  Families,
  Family,
  Kind,
  Report,
  Selection,
  SubModelFit,
} from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { idOf } from "../numbers/quantities.js";
import {
  auxiliaryCells,
  blank,
  type Cell,
  Cells,
  headings,
  type Sheet,
  withReasons,
} from "./cells.js";

const forms: Record<Family, string> = {
  linear: "a + bx",
  logarithmic: "a + b ln x",
  hyperbola: "a + b / x",
  exponential: "a eᵇˣ",
  power: "a xᵇ",
  quadratic: "a + bx + cx²",
};

export function familySheet({ x, y, fits, best }: Families, style: Style): Sheet {
  const { families: words, measures } = style.words;
  return withReasons({
    title: words.title(y, x),
    head: [
      ...headings(words.curve, "R²"),
      { text: "R²", gloss: words.onLogs },
      ...headings("a", "b", "c"),
      { text: style.sums.residual, gloss: style.words.sums.residual, sum: "residual" },
      { text: measures.errorSymbol },
      { text: "ρ", gloss: words.index },
      { text: "F" },
      { text: style.words.symbols.elasticity, gloss: words.elasticity },
    ],
    body: fits.map((fit) => {
      const make = auxiliaryCells({ formula: fit.formula }, style);
      const cell = (key: keyof typeof fit.reasons, kind: Kind, term = 0): Cell =>
        make(fit, key, idOf(kind, { term }), `${key}[${fit.family}]`);
      return [
        { text: words.names[fit.family], gloss: forms[fit.family] },
        cell("rSquared", "ownRSquared"),
        cell("rSquaredOnLogs", "rSquared"),
        cell("a", fit.reasons.rSquaredOnLogs === "absent" ? "estimate" : "ownConstant"),
        cell("b", "estimate", 1),
        cell("c", "estimate", 2),
        cell("ssResidual", "ownSsResidual"),
        cell("meanApproximationError", "ownApproximationError"),
        cell("correlationIndex", "correlationIndex"),
        cell("f", "ownF"),
        cell("elasticity", "curveElasticity"),
      ];
    }),
    notes: [...(best ? [words.best(words.names[best])] : []), words.note(y)],
  });
}

export function selectionSheet(report: Report, selection: Selection, style: Style): Sheet {
  const words = style.words.selection;
  const { method, by, models, chosenIndex } = selection;
  const cells = new Cells(report, style);
  const isPath = method !== "subsets";
  const termsOf = (model?: SubModelFit): string =>
    model?.names.join(style.words.betweenItems) || words.noTerms;
  const heading = (model: SubModelFit): string => {
    if (model.added !== null) return `+ ${model.added}`;
    if (model.removed !== null) return `− ${model.removed}`;
    return isPath ? words.start : termsOf(model);
  };
  return withReasons({
    title: words.methods[method],
    head: [
      ...headings(isPath ? words.step : words.terms),
      { text: style.sums.residual, gloss: style.words.sums.residual, sum: "residual" },
      ...headings(
        "R²",
        style.words.fit.adjRSquared,
        "Cp",
        "AIC",
        "BIC",
        ...(isPath ? ["F", "p"] : []),
      ),
    ],
    body: models.map((model, index) => {
      const row = index + 1;
      const make = auxiliaryCells({ formula: model.formula }, style, report.summary);
      const own = (key: Kind & keyof typeof model.reasons): Cell =>
        make(model, key, idOf(key), `${key}[${row}]`);
      const test =
        index === 0
          ? [blank, blank]
          : [
              cells.figure(model, "f", "stepF", { row }),
              cells.figure(model, "p", "stepP", { row }),
            ];
      return [
        { text: heading(model) + (index === chosenIndex ? "\u00a0★" : "") },
        ...(["ssResidual", "rSquared", "adjRSquared"] as const).map(own),
        cells.figure(model, "cp", "cp", { row }),
        ...(["aic", "bic"] as const).map(own),
        ...(isPath ? test : []),
      ];
    }),
    notes: [
      words.chosen(by === "p" ? by : by.toUpperCase(), termsOf(models[chosenIndex])),
      ...(by === "p" ? [words.byP] : []),
      ...(report.summary.dropped > 0 ? [words.sameRows(report.summary.n)] : []),
      words.warning,
    ],
  });
}
