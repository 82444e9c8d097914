// Lets the user draw their own line, and compares its sums of squares with those of the
// least-squares line.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { plainMaths } from "../../../lib/maths/plain.js";
import { numeralValue, significant } from "../../../lib/numbers/numerals.js";
import { Cells } from "../../../lib/tables/cells.js";
import type { Line, Sum, Surface } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { ContourMap } from "../../plots/ContourMap.js";
import { TrialPlot } from "../../plots/TrialPlot.js";
import { NumberField } from "../figures/NumberField.js";
import { useReply } from "../useReply.js";
import { useSetting } from "../useSetting.js";
import { Breakdown } from "./Breakdown.js";

function Comparison(props: { fit: Fit; line: Line; isBest: boolean }): JSX.Element | null {
  const { fit, line, isBest } = props;
  const { style, report } = useSetting(fit);
  const words = style.words.page.trial;
  const answer = useReply("trial", line, isBest);
  if (!answer) return null;
  const trial = answer.reply;
  const cells = new Cells(report, style);
  const text = (value: number | null): string => (value === null ? "—" : cells.partText(value));
  const verdict =
    answer.context || (trial.excess === 0 && trial.cross === 0)
      ? [words.holds]
      : [
          trial.excess ? words.above(style.number(trial.excess)) : "",
          trial.cross ? words.fails(style.number(trial.cross)) : words.byChance,
        ];
  const compare = (name: string, yours: string, best: Sum, tone?: Sum): JSX.Element => (
    <tr>
      <th scope="row" class={tone}>
        {name}
      </th>
      <td>{yours}</td>
      <td>{cells.sum(best).text}</td>
    </tr>
  );
  return (
    <div class="compared">
      <table aria-label={words.title}>
        <thead>
          <tr>
            <td />
            <th scope="col">{words.yours}</th>
            <th scope="col">{words.best}</th>
          </tr>
        </thead>
        <tbody>
          {compare(style.sumName("residual"), text(trial.ssResidual), "residual", "residual")}
          {compare(style.sumName("model"), text(trial.ssModel), "model", "model")}
        </tbody>
        <tfoot>
          {compare(`${style.sums.model} + ${style.sums.residual}`, text(trial.both), "total")}
          {compare(style.sumName("total"), cells.sum("total").text, "total", "total")}
        </tfoot>
      </table>
      <p aria-live="polite">{verdict.join(style.words.betweenSentences)}</p>
    </div>
  );
}

function Playground({ fit, surface }: { fit: Fit; surface: Surface }): JSX.Element {
  const { style, symbols, report, slope } = useSetting(fit);
  const words = style.words.page.trial;
  const [chosen, setLine] = useState<Line | "best" | "start">("start");
  const line = typeof chosen === "string" ? surface[chosen] : chosen;
  const symbol = (term: number): string => plainMaths(symbols.coefficient(term), ".");
  const names = {
    intercept: `${words.intercept} ${symbol(0)}`,
    slope: `${words.slope} ${symbol(slope)}`,
  };
  const digits = Math.min(17, style.digits + Math.max(0, report.digitsCancelled - 2));
  const keys = ["intercept", "slope"] as const;
  const shown = (value: number): number => numeralValue(significant(value, digits));
  // The user's line counts as the least-squares line if both coefficients agree to the digits that
  // are shown.
  const isBest = keys.every((key) => shown(line[key]) === shown(surface.best[key]));
  return (
    <>
      <div class="trial">
        <p class="note">{words.introduction}</p>
        <TrialPlot
          report={report}
          scatter={fit.scatter}
          line={line}
          style={style}
          onMove={setLine}
        />
        <Comparison fit={fit} line={line} isBest={isBest} />
        <div class="toolbar">
          {keys.map((key) => (
            <NumberField
              key={key}
              label={names[key]}
              value={significant(line[key], digits)}
              onEnter={(text) => setLine({ ...line, [key]: Number(text) })}
            />
          ))}
          <div class="buttons">
            <button type="button" onClick={() => setLine("best")}>
              {words.showBest}
            </button>
            <button type="button" onClick={() => setLine("start")}>
              {words.startAgain}
            </button>
          </div>
        </div>
        <ContourMap
          surface={surface}
          line={line}
          slopeName={names.slope}
          style={style}
          onMove={setLine}
        />
      </div>
      <Breakdown fit={fit} line={line} />
    </>
  );
}

export function TrialPanel({ fit }: { fit: Fit }): JSX.Element | null {
  const surface = useReply("surface", undefined)?.reply;
  return surface ? <Playground key={fit.report.formula} fit={fit} surface={surface} /> : null;
}
