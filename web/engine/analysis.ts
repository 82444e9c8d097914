// What the worker does each time the data or the model changes.
import {
  type FitRequest,
  type Issue,
  type Outline,
  type Plan,
  type ReadOptions,
  Refusal,
  type Report,
  type Rows,
  type RowTotals,
  type Scatter,
  type TableInfo,
  type Workspace,
} from "../../wasm/workspace.js";

/** Rows that come with every fit. A table this short is shown whole. */
export const firstRowCount = 100;

/** What becomes of the formula: it suits a table that has its columns. */
export type FormulaPolicy = "keep" | "keepIfSuited" | "replace";

export interface Question extends FitRequest {
  /** Left out when it has not changed, so that it is not read again. */
  source?: { text: string; reading: ReadOptions };
  policy: FormulaPolicy;
}

export interface Fit {
  report: Report;
  totals: RowTotals;
  scatter: Scatter;
  firstRows: Rows;
  plan: Plan;
}

/** As far as the analysis got, and what stopped it. */
export interface Analysis {
  table?: TableInfo;
  outline?: Outline;
  formulaReplaced?: boolean;
  fit?: Fit;
  issue?: Issue;
}

function unlessRefused<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export class Analyst {
  #table: TableInfo | Refusal = new Refusal({ code: "noData" });

  constructor(readonly workspace: Workspace) {}

  analyse({ source, policy, ...request }: Question): Analysis {
    const { workspace } = this;
    if (source) {
      const data = new TextEncoder().encode(source.text);
      this.#table = unlessRefused(() => workspace.ask("read", { data, options: source.reading }));
    }
    if (this.#table instanceof Refusal) return { issue: this.#table.issue };

    const analysis: Analysis = { table: this.#table };
    let outline = unlessRefused(() => workspace.ask("outline", request));
    const suits = !(outline instanceof Refusal) && outline.columnsExist;
    if (policy === "replace" || (policy === "keepIfSuited" && !suits)) {
      request.formula = null;
      outline = unlessRefused(() => workspace.ask("outline", request));
      analysis.formulaReplaced = true;
    }
    if (outline instanceof Refusal) return { table: this.#table, issue: outline.issue };

    const fit = unlessRefused(() => ({
      report: workspace.ask("fit", request),
      totals: workspace.ask("totals", undefined),
      scatter: workspace.ask("scatter", undefined),
      plan: workspace.ask("plan", undefined),
      firstRows: workspace.ask("rows", { first: 0, count: firstRowCount }),
    }));
    return { ...analysis, outline, ...(fit instanceof Refusal ? { issue: fit.issue } : { fit }) };
  }
}
