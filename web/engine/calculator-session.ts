// One calculator's state in the worker: its table and its latest fit. Every task carries all the
// inputs that it depends on, so state that is lost when the worker restarts is simply rebuilt.
import { type Analysis, analyse, unlessRefused } from "../../lib/analysis/analyse.js";
import { type Content, utf8Of } from "../../lib/input/content.js";
import {
  type Curves,
  type FitRequest,
  type Operations,
  type Outcome,
  type Plan,
  type ReadOptions,
  Refusal,
  type Request,
  type Rows,
  type RowTotals,
  type Scatter,
  type TableInfo,
  type Workspace,
} from "../../wasm/workspace.js";
import { type Survey, type SurveyRequest, survey } from "./survey.js";

/** The number of rows of results sent with every fit. A table this short is shown in full. */
export const firstRowCount = 100;

// If a fit has at most this many observations, the extra results that the visible panels need are
// computed and sent together with it. On a longer table, that would delay the fit.
const mostRowsAnsweredAtOnce = 500;

/** The results that the page shows straight after a fit, without asking the core again. */
export interface Fit extends Analysis {
  totals: RowTotals;
  scatter: Scatter;
  firstRows: Rows;
  plan: Plan;
  /**
   * The fitted curves. They are set only if the model is not a single straight line but can still
   * be drawn in two dimensions.
   */
  curves: Curves | undefined;
}

/** A table's text or bytes, with the options for parsing it. */
export interface TableInput {
  content: Content;
  reading: ReadOptions;
}

/** A call to one of the core's operations. */
export interface Question<Name extends keyof Operations = keyof Operations> {
  name: Name;
  request: Request<Name>;
}

function outcomeOf<T>(attempt: () => T): Outcome<T> {
  const value = unlessRefused(attempt);
  return value instanceof Refusal ? { issue: value.issue } : { value };
}

export class CalculatorSession {
  #table: TableInfo | Refusal = new Refusal({ code: "noData" });
  /** The request that the workspace last fitted, as JSON. Empty if there is no valid fit. */
  #fitted = "";

  constructor(readonly workspace: Workspace) {}

  read({ content, reading }: TableInput): void {
    this.#fitted = "";
    this.#table = unlessRefused(() =>
      this.workspace.ask("read", { data: utf8Of(content), options: reading }),
    );
  }

  survey(asked: SurveyRequest): Survey {
    const table = this.#table;
    return table instanceof Refusal ? { issue: table.issue } : survey(this.workspace, table, asked);
  }

  /**
   * Fits the model, and also runs `standing`, the calls to the core that the visible panels would
   * make next. The page can then redraw once for each move of a drag, and not once for each panel.
   */
  fit({
    request,
    standing,
  }: {
    request: FitRequest;
    standing: Question[];
  }): Outcome<{ fit: Fit; answers: Outcome<unknown>[] }> {
    const { workspace } = this;
    return outcomeOf(() => {
      this.#fitted = "";
      const analysis = analyse(workspace, request);
      this.#fitted = JSON.stringify(request);
      const { coefficients, intercept, categories, rowsUsed } = analysis.report;
      const isLine = coefficients.length - Number(intercept) <= 1 && categories.length === 0;
      const curves = isLine ? undefined : workspace.ask("curves", undefined);
      const fit: Fit = {
        ...analysis,
        totals: workspace.ask("totals", undefined),
        scatter: workspace.ask("scatter", undefined),
        plan: workspace.ask("plan", undefined),
        firstRows: workspace.ask("rows", { first: 0, count: firstRowCount }),
        curves: curves?.curves.length ? curves : undefined,
      };
      const answered = rowsUsed <= mostRowsAnsweredAtOnce ? standing : [];
      return { fit, answers: answered.map((question) => this.ask({ question })) };
    });
  }

  /**
   * Runs one of the core's operations. If the operation concerns a fit, `about` is that fit's
   * request, and it is fitted first unless the workspace already holds it.
   */
  ask({
    question,
    about,
  }: {
    question: Question;
    about?: FitRequest | undefined;
  }): Outcome<unknown> {
    return outcomeOf(() => {
      if (about && JSON.stringify(about) !== this.#fitted) {
        this.#fitted = "";
        this.workspace.ask("fit", about);
        this.#fitted = JSON.stringify(about);
      }
      return this.workspace.ask(question.name, question.request);
    });
  }
}

export type TaskName = "survey" | "fit" | "ask";
export type TaskInput<Name extends TaskName> = Parameters<CalculatorSession[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<CalculatorSession[Name]>;
