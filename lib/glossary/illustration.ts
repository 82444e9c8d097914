// The figures of one fitted model, as the text that the glossary's sentences quote.
import type {
  Coefficient,
  Kind,
  Meaning,
  Report,
  Rows,
  RowTotals,
  Scatter,
} from "../../wasm/workspace.js";
import type { Findings } from "../analysis/findings.js";
import type { Style } from "../languages/style.js";
import { termAt } from "../numbers/quantities.js";
import { Cells } from "../tables/cells.js";
import { alphaOf, alphaText } from "../tables/decisions.js";
import { effectSentence } from "../tables/effect.js";
import type { Glossary } from "./load.js";

/** What the core has already worked out about a model. The glossary computes no statistic. */
export interface FittedModel {
  report: Report;
  totals: RowTotals;
  scatter: Scatter;
  firstRows: Rows;
  findings: Findings;
}

/** A coefficient, with its column in the design matrix. */
export type IndexedCoefficient = Coefficient & { column: number };

const mostNamed = 8;
const mostInterpreted = 3;

/**
 * Holds the names and numbers of the user's fitted model, for the glossary's sentences that use
 * that model as an example.
 */
export class Illustration {
  readonly report: Report;
  readonly cells: Cells;
  readonly y: string;
  readonly alpha: string;
  /** The coefficients that could be estimated, apart from the intercept. */
  readonly slopes: IndexedCoefficient[];
  /** The coefficient that serves as the example: the chosen one, or else the first slope. */
  readonly example: IndexedCoefficient | undefined;
  /** The data columns that the model's terms are made from. */
  readonly predictors: string[];
  /**
   * Whether the fit has precision weights. It is false for frequency weights, which only stand for
   * repeated rows.
   */
  readonly isWeighted: boolean;

  constructor(
    readonly model: FittedModel,
    readonly style: Style,
    readonly words: Glossary["inModel"],
    readonly chosenTerm: number | undefined,
  ) {
    const { report } = model;
    this.report = report;
    this.cells = new Cells(report, style);
    this.y = report.responseName;
    this.alpha = alphaText(report, style);
    this.slopes = report.coefficients
      .map((coefficient, index) => ({ ...coefficient, column: termAt(report, index) }))
      .filter(({ column, estimate }) => column > 0 && estimate !== null);
    this.example =
      chosenTerm === undefined
        ? this.slopes[0]
        : this.slopes.find(({ column }) => column === chosenTerm);
    const variables = this.slopes.flatMap((slope) => slope.variables);
    this.predictors = [...new Set(variables.flatMap(({ columns }) => columns))];
    this.isWeighted = report.weights?.frequencies === false;
  }

  rejects(p: number): boolean {
    return p < alphaOf(this.report);
  }

  summary(key: Parameters<Cells["summary"]>[0]): string {
    return this.cells.summary(key).text;
  }

  figureOf(coefficient: IndexedCoefficient, key: Kind & keyof Coefficient["reasons"]): string {
    return this.cells.figure(coefficient, key, key, { term: coefficient.column }).text;
  }

  /** Lists names in the reader's language, and ends a long list with an ellipsis. */
  names(names: string[]): string {
    return this.words.names(names.slice(0, mostNamed)) + (names.length > mostNamed ? " …" : "");
  }

  /**
   * Returns a sentence that interprets the coefficient that the user chose, or else one for each of
   * the first few coefficients. Coefficients that fail `isWanted` are skipped.
   */
  effects(isWanted: (meaning: Meaning) => boolean): string[] {
    const { report, style, chosenTerm } = this;
    return report.meanings.ofTerms
      .filter((meaning) => meaning.term === (chosenTerm ?? meaning.term) && isWanted(meaning))
      .flatMap((meaning) => effectSentence(meaning, report, style) ?? [])
      .slice(0, mostInterpreted);
  }
}
