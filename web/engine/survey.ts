// The survey is the quick step before a fit. It takes the parsed table, and decides which formula
// and which excluded rows apply to it.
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

/** A table's text as the user gave it, with the options for parsing it. */
export interface Source {
  text: string;
  reading: ReadOptions;
}

/**
 * What to do with the current formula: always keep it, keep it only if the table has its columns,
 * or replace it with the table's default formula.
 */
export type FormulaPolicy = "keep" | "keepIfSuited" | "replace";

export interface SurveyRequest {
  request: FitRequest;
  policy: FormulaPolicy;
  /**
   * The earlier table on which the formula and the excluded rows were chosen. Null if they were
   * chosen on the current table.
   */
  basis: Source | null;
}

/**
 * What the worker finds out before it fits: the parsed table, and the formula and excluded rows
 * that apply to it. If it could not get that far, `issue` says why.
 */
export interface Survey {
  table?: TableInfo;
  outline?: Outline;
  /**
   * Set if the formula differs from the requested one, because its columns were renamed or because
   * it was replaced by the default.
   */
  formulaWas?: "renamed" | "replaced";
  /** The excluded rows, renumbered to match `table`. */
  excluded?: number[];
  /** The rows that were excluded in the earlier table and do not exist in `table`. */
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

/**
 * Returns the question "What do you want to predict?" if the default model only guesses the
 * response or has too many predictors. The command would guess and say so, but on the page an
 * answer takes only one tap.
 */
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
  // The default formula leaves out the column of weights, unless that is the only predictor.
  const usual = outlineOf({ formula: null });
  const lacksPredictor = usual instanceof Refusal && usual.issue.code === "tooFewNumericColumns";
  const outline = lacksPredictor ? outlineOf({ formula: null, weights: null }) : usual;
  if (outline instanceof Refusal) return { issue: outline.issue };
  const issue = questionAbout(outline, table);
  return issue ? { issue } : { outline, formulaWas: "replaced" };
}

/**
 * Decides which formula and which excluded rows apply to a table that may have just been edited or
 * replaced. `table` must describe the table that is loaded in `workspace`.
 */
export function survey(workspace: Workspace, table: TableInfo, asked: SurveyRequest): Survey {
  const { formula, rows } = carry(workspace, asked);
  // If the pasted text is a script that contains both data and a model, the script's formula
  // replaces the previous one.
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
