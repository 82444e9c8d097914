// The controls for looking at one simulated sample.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { drawnCell, statisticName } from "../../../lib/tables/simulation.js";
import type { Report } from "../../../wasm/workspace.js";
import { useStores, useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import { Failure } from "../issues/Failure.js";
import type { Draws } from "./useDraws.js";

/** Lets the user step through the samples by keyboard, and adopt the shown sample as their data. */
export function SamplePicker({
  draws,
  replicate,
  report,
  onChoose,
}: {
  draws: Draws;
  replicate: number;
  report: Report;
  onChoose(replicate: number): void;
}): JSX.Element {
  const { calculator, lesson, view } = useStores();
  const { analyser } = calculator;
  const style = useStyle();
  const words = style.words.simulation;
  const [error, setError] = useState<unknown>();
  const {
    picture: {
      simulation: { replicates, statistic },
    },
    sample: { value },
    request,
  } = draws;
  const step = (label: string, sign: string, to: number): JSX.Element => (
    <button
      type="button"
      aria-label={label}
      title={label}
      aria-disabled={to < 0 || to >= replicates}
      onClick={() => to >= 0 && to < replicates && onChoose(to)}
    >
      {sign}
    </button>
  );
  const adopt = async (): Promise<void> => {
    const { text, reading, model } = await analyser.ask("sampleAsData", {
      simulation: request,
      replicate,
    });
    const { formula, weights = null, baselines, robust = null } = model;
    calculator.dispatch({
      type: "example",
      text,
      reading,
      formula: formula ?? "",
      weights,
      baselines: baselines ?? [],
      robust,
    });
    view.tab.value = view.firstTab;
  };
  return (
    <div class="toolbar">
      <span class="buttons">
        <CountField
          label={words.sample}
          value={replicate + 1}
          onEnter={(number) => number && onChoose(Math.min(number, replicates) - 1)}
        />
        {step(words.previous, "‹", replicate - 1)}
        {step(words.next, "›", replicate + 1)}
      </span>
      <span role="status">
        {value === null
          ? words.noValue
          : words.itsValue(
              statisticName(statistic.id, report, style),
              drawnCell(value, statistic.simulated.stdError, style).text,
            )}
      </span>
      {lesson.editable && (
        <button type="button" onClick={() => adopt().catch(setError)}>
          {words.useSample}
        </button>
      )}
      {error !== undefined && <Failure error={error} />}
    </div>
  );
}
