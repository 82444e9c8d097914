// Shows how the total sum of squares splits into the model and residual sums of squares.
import type { JSX } from "preact";
import { percentage } from "../../../lib/numbers/numerals.js";
import { Cells, sumKinds } from "../../../lib/tables/cells.js";
import type { Report, Sum } from "../../../wasm/workspace.js";
import { useStyle } from "../context.js";
import { CellText } from "./CellText.js";
import { Term } from "./Term.js";

/**
 * Draws a bar with the model and residual shares, under a line that stands for the total. Each
 * share is a fraction from 0 to 1.
 */
export function SplitBar({ model, residual }: { model: number; residual: number }): JSX.Element {
  return (
    <div class="bar" aria-hidden>
      <div class="whole total" />
      <div class="parts">
        <div class="model" style={{ width: `${model * 100}%` }} />
        <div class="residual" style={{ width: `${residual * 100}%` }} />
      </div>
    </div>
  );
}

/** Shows SST = SSR + SSE in figures and as a bar. The model's share of the bar is R². */
export function Split({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  const { summary } = report;
  const { rSquared } = summary;
  const cells = new Cells(report, style);
  const characters = (["total", "model", "residual"] as const)
    .map((sum) => cells.sum(sum).text)
    .join(" = ").length;
  const figure = (sum: Sum): JSX.Element => (
    <span class={sum}>
      <CellText cell={cells.sum(sum)} />
    </span>
  );
  const name = (sum: Sum): JSX.Element => (
    <span class={sum}>
      <Term of={sumKinds[sum]} tabIndex={-1}>
        <b>{style.sums[sum]}</b> <small>{style.words.sums[sum]}</small>
      </Term>
    </span>
  );
  return (
    <div class="split">
      <div class="identity" data-labelled>
        <p>
          {name("total")} <span>=</span> {name("model")} <span>+</span> {name("residual")}
        </p>
        <p class="figures" style={{ "--characters": characters }}>
          {figure("total")} <span>=</span> {figure("model")} <span>+</span> {figure("residual")}
        </p>
      </div>
      {cells.sumsLookOff() && <p class="note">{style.words.roundedApart}</p>}
      {rSquared !== null && <SplitBar model={rSquared} residual={1 - rSquared} />}
      <p class="note">
        {rSquared === null
          ? cells.summary("rSquared").reason
          : style.words.rSquaredMeaning(
              style.text(percentage(rSquared)),
              report.responseName,
              report.intercept,
            )}
      </p>
    </div>
  );
}
