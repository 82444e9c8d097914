// What a click in the pickers does to a formula.
import { mostFirstPredictors } from "../../lib/input/answers.js";
import type { ColumnInfo, Outline, OutlineTerm, TableInfo } from "../../wasm/workspace.js";

export type FormulaPick =
  | { type: "response"; term: OutlineTerm }
  | { type: "intercept"; included: boolean }
  /** `response` is for a formula that could not be read, and so has none. */
  | { type: "add"; terms: OutlineTerm[]; insteadOf?: string; response?: OutlineTerm | undefined }
  | { type: "remove"; label: string };

/** What the pickers start from while the formula cannot be read: nothing chosen. */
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
    // A predictor that becomes the response hands its place to the old one, and takes along the
    // other terms that were made from it.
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

export const startsSmall = (columns: ColumnInfo[], { rows }: TableInfo): boolean =>
  columns.length - 1 > mostFirstPredictors || rows <= columns.length;

/** The model that answers "What do you want to predict?": the response on the other columns. */
export function firstFormula(
  response: ColumnInfo,
  columns: ColumnInfo[],
  table: TableInfo,
): string {
  const others = columns.filter(({ name }) => name !== response.name).map(({ label }) => label);
  return `${response.label} ~ ${(startsSmall(columns, table) ? others.slice(0, 1) : others).join(" + ") || "1"}`;
}
