// What every part of a worked solution needs: the fit, its plan and the reader's symbols.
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

  /** The method that the solution follows. Only a line can be worked from deviations or means. */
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
      // Given values have no table of means for a sentence to refer to.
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
