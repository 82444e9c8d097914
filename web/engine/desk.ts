// One calculator's place in the worker. Each task names all that it depends on, so a desk that was
// lost in a restart is simply set up again.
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

/** Rows that come with every fit. A table this short is shown whole. */
export const firstRowCount = 100;

// On a longer table, answering the panels' questions first would hold the fit up.
const mostRowsAnsweredAtOnce = 500;

/** All that the first screen shows. */
export interface Fit extends Analysis {
  totals: RowTotals;
  scatter: Scatter;
  firstRows: Rows;
  plan: Plan;
  /** Where the model is more than a straight line, and can still be drawn in two dimensions. */
  curves: Curves | undefined;
}

export interface Unread {
  content: Content;
  reading: ReadOptions;
}

export interface Question<Name extends keyof Operations = keyof Operations> {
  name: Name;
  request: Request<Name>;
}

function outcomeOf<T>(attempt: () => T): Outcome<T> {
  const value = unlessRefused(attempt);
  return value instanceof Refusal ? { issue: value.issue } : { value };
}

export class Desk {
  #table: TableInfo | Refusal = new Refusal({ code: "noData" });
  /** The request that the workspace has fitted, as JSON. */
  #fitted = "";

  constructor(readonly workspace: Workspace) {}

  read({ content, reading }: Unread): void {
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
   * `standing` is what the panels on show will ask next. Answering it here lets a drag redraw the
   * page once for each move, and not once for each panel.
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

  /** `about` is the fit that the question concerns, if it concerns one. */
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
export type TaskInput<Name extends TaskName> = Parameters<Desk[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<Desk[Name]>;
