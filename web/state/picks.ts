// Rewrites the formula when the user clicks in the pickers for the response and the predictors.
import { mostFirstPredictors } from "../../lib/input/answers.js";
import type { ColumnInfo, Outline, OutlineTerm, TableInfo } from "../../wasm/workspace.js";

export type FormulaPick =
  | { type: "response"; term: OutlineTerm }
  | { type: "intercept"; included: boolean }
  /** Adds terms. `response` is used only if the formula could not be parsed, and so has none. */
  | { type: "add"; terms: OutlineTerm[]; insteadOf?: string; response?: OutlineTerm | undefined }
  | { type: "remove"; label: string };

/** The empty selection that the pickers start from when the formula cannot be parsed. */
export const blankOutline: Outline = {
  formula: "",
  response: { label: "", name: "", columns: [], isNumber: true },
  terms: [],
  intercept: true,
  columnsExist: false,
  passedOver: null,
  assumed: null,
};

function changesFor({ response, terms }: Outline, pick: FormulaPick): Partial<Outline> {
  switch (pick.type) {
    case "intercept":
      return { intercept: pick.included };
    case "remove":
      return { terms: terms.filter(({ label }) => label !== pick.label) };
    // A predictor that becomes the response swaps places with the old response, and other terms
    // that use it are removed. For example, picking x in `y ~ x + I(x^2)` gives `x ~ y`.
    case "response":
      return {
        response: pick.term,
        terms: terms.flatMap((term) => {
          if (term.label === pick.term.label) return response;
          return term.columns.includes(pick.term.label) ? [] : term;
        }),
      };
    case "add": {
      const added = pick.terms.filter(({ label }) => !terms.some((term) => term.label === label));
      const place = terms.findIndex(({ label }) => label === pick.insteadOf);
      return {
        response: (!response.label && pick.response) || response,
        terms: place < 0 ? [...terms, ...added] : terms.toSpliced(place, 1, ...added),
      };
    }
  }
}

export function formulaOf({ response, intercept, terms }: Outline): string {
  const right = [...(intercept ? [] : ["0"]), ...terms.map(({ label }) => label)];
  return `${response.label} ~ ${right.join(" + ") || "1"}`;
}

export function afterPick(outline: Outline, pick: FormulaPick): Outline {
  const next = { ...outline, ...changesFor(outline, pick) };
  return { ...next, formula: formulaOf(next) };
}

/**
 * Returns whether the first model should have just one predictor, because there are too many
 * columns, or too few rows, to use them all.
 */
export const startsSmall = (columns: ColumnInfo[], { rows }: TableInfo): boolean =>
  columns.length - 1 > mostFirstPredictors || rows <= columns.length;

/**
 * Returns the formula to fit once the user has chosen a response: the response on all the other
 * columns, or only on the first of them if `startsSmall` is true.
 */
export function firstFormula(
  response: ColumnInfo,
  columns: ColumnInfo[],
  table: TableInfo,
): string {
  const others = columns.filter(({ name }) => name !== response.name).map(({ label }) => label);
  return `${response.label} ~ ${(startsSmall(columns, table) ? others.slice(0, 1) : others).join(" + ") || "1"}`;
}
