// What every part of a worked solution needs: the fit's results, the terms and rows to show (its
// `Plan`), and the symbols of the user's notation.
import type { Method, Plan, Report, Source } from "../../wasm/workspace.js";
import type { Style } from "../languages/style.js";
import { type At, type Basics, coefficientOf } from "../numbers/quantities.js";
import type { Subject } from "../phrasing/subject.js";
import { levelPercent } from "../tables/fit.js";
import { Symbols } from "./symbols.js";

/** A fitted model, together with the language and notation in which it is explained. */
export class Setting<Of extends Basics = Report> {
  readonly symbols: Symbols;

  constructor(
    readonly report: Of,
    readonly plan: Plan,
    readonly style: Style,
  ) {
    this.symbols = new Symbols(report, style);
  }

  /**
   * The hand-calculation formulas that the solution uses. The user's choice applies only to a
   * simple linear regression, and every other model uses raw sums such as Σxy.
   */
  get method(): Method {
    return this.plan.shape === "line" ? this.style.choices.method : "rawSums";
  }

  /** The index of the last term that has a coefficient. With one predictor, that is the slope. */
  get slope(): number {
    return this.plan.terms.at(-1) ?? 0;
  }

  subject(at: At = {}, sources: Source[] = [], names: string[] = []): Subject {
    const { report, symbols } = this;
    const { row = 0, term = this.slope, other = 0 } = at;
    return {
      y: report.responseName,
      x: coefficientOf(report, term || this.slope)?.name ?? "",
      row,
      term,
      other,
      shape: this.plan.shape,
      // An exercise without data has no rows, and so no working table that a sentence could refer
      // to. It always gets the sentences written for the method of deviations.
      method: this.plan.rows.length > 0 ? this.method : "deviations",
      intercept: report.intercept,
      spansConstant: report.meanings.spansConstant,
      precisions: report.weights?.frequencies === false,
      percent: levelPercent(report.level, this.style),
      sources,
      names,
      robust: report.robust?.toUpperCase(),
      symbol: (kind, indexes) => symbols.of(kind, { row, term, other, ...indexes }),
      parameter: symbols.parameter(term),
    };
  }
}
