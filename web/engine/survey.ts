// The quick part of an analysis: reading the table, and settling which model and rows are meant.
import { unlessRefused } from "../../lib/analysis/analyse.js";
import { mostFirstPredictors } from "../../lib/input/answers.js";
import { utf8Of } from "../../lib/input/content.js";
import {
  type Carried,
  type FitRequest,
  type Issue,
  type Outline,
  type ReadOptions,
  Refusal,
  type TableInfo,
  type Workspace,
} from "../../wasm/workspace.js";

/** A table as the user gave it. */
export interface Source {
  text: string;
  reading: ReadOptions;
}

/** What becomes of a formula. It suits a table that has its columns, and is replaced by the default. */
export type FormulaPolicy = "keep" | "keepIfSuited" | "replace";

export interface SurveyRequest {
  request: FitRequest;
  policy: FormulaPolicy;
  /** The table on which the formula and the excluded rows were chosen, if it was another. */
  basis: Source | null;
}

/** All that a survey found, and the issue that stopped it if there was one. */
export interface Survey {
  table?: TableInfo;
  outline?: Outline;
  /** Why the formula is not the one that was asked for, if it is not. */
  formulaWas?: "renamed" | "replaced";
  /** The excluded rows, as `table` numbers them. */
  excluded?: number[];
  /** Excluded rows of the basis that `table` no longer has. */
  lost?: number[];
  issue?: Issue;
}

function carry(workspace: Workspace, { request, policy, basis }: SurveyRequest): Carried {
  const rows = request.excluded ?? [];
  if (!basis) return { formula: null, rows };
  const formula = (policy === "keepIfSuited" && request.formula) || "";
  const before = { data: utf8Of(basis.text), options: basis.reading };
  const carried = unlessRefused(() => workspace.ask("carry", { before, formula, rows }));
  return carried instanceof Refusal ? { formula: null, rows: rows.map(() => null) } : carried;
}

/** The command may assume a response and say so. The page asks, since that takes only one tap. */
function questionAbout({ assumed, response, terms }: Outline, table: TableInfo): Issue | undefined {
  const isMarked = !assumed || assumed.isNamedInText;
  if (table.hasModel || table.isAccepted || (isMarked && terms.length <= mostFirstPredictors))
    return undefined;
  const labels = [response, ...terms].map(({ label }) => label);
  const columns = table.columns.filter(
    ({ label, kind }) => kind !== "text" && labels.includes(label),
  );
  return {
    code: "unknownResponse",
    why: "unmarked",
    column: response.name,
    columns: columns.map(({ name }) => name),
  };
}

function chooseFormula(
  workspace: Workspace,
  table: TableInfo,
  { request, policy }: SurveyRequest,
  renamed: string | null,
): Pick<Survey, "outline" | "formulaWas" | "issue"> {
  const outlineOf = (changes: FitRequest): Outline | Refusal =>
    unlessRefused(() => workspace.ask("outline", { ...request, ...changes }));
  if (policy === "keep" || (policy === "keepIfSuited" && request.formula)) {
    const outline = outlineOf(renamed === null ? {} : { formula: renamed });
    if (outline instanceof Refusal) {
      if (policy === "keep") return { issue: outline.issue };
    } else if (policy === "keep" || outline.columnsExist) {
      return { outline, ...(renamed !== null && { formulaWas: "renamed" }) };
    }
  }
  // The default leaves out the column of weights, unless that is the only predictor.
  const usual = outlineOf({ formula: null });
  const lacksPredictor = usual instanceof Refusal && usual.issue.code === "tooFewNumericColumns";
  const outline = lacksPredictor ? outlineOf({ formula: null, weights: null }) : usual;
  if (outline instanceof Refusal) return { issue: outline.issue };
  const issue = questionAbout(outline, table);
  return issue ? { issue } : { outline, formulaWas: "replaced" };
}

/** `table` is the one that the workspace holds. */
export function survey(workspace: Workspace, table: TableInfo, asked: SurveyRequest): Survey {
  const { formula, rows } = carry(workspace, asked);
  // A pasted script's own model takes the place of the one that was there before.
  const bringsModel = table.hasModel && asked.policy === "keepIfSuited" && !asked.basis;
  return {
    table,
    excluded: rows.filter((row) => row !== null).sort((a, b) => a - b),
    lost: (asked.request.excluded ?? []).filter((_, i) => rows[i] === null),
    ...chooseFormula(
      workspace,
      table,
      bringsModel ? { ...asked, policy: "replace" } : asked,
      formula,
    ),
  };
}
