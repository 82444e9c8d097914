// The fields that set the true coefficients and the errors of a simulated population.
import type { JSX } from "preact";
import { significant } from "../../../lib/numbers/numerals.js";
import { idOf } from "../../../lib/numbers/quantities.js";
import {
  errorShapes,
  mostReplicates,
  populationIn,
  type SimulationChoices,
  withMethod,
} from "../../../lib/options/simulation.js";
import { statisticName } from "../../../lib/tables/simulation.js";
import type { PopulationFacts, Report } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import { NumberField } from "../figures/NumberField.js";

const mostTermsSet = 12;
const leastSize = 3;

export function PopulationFields({
  facts,
  report,
  choices,
  onChoose,
}: {
  /** The population's current values. They are undefined while the core refuses its settings. */
  facts: PopulationFacts | undefined;
  report: Report;
  choices: SimulationChoices;
  onChoose(choices: SimulationChoices): void;
}): JSX.Element {
  const style = useStyle();
  const words = style.words.simulation;
  const set = (changes: Partial<SimulationChoices>): void => onChoose({ ...choices, ...changes });
  const positive = (key: "sigma" | "spread", label: string, value: number): JSX.Element => (
    <NumberField
      label={label}
      value={significant(value, style.digits)}
      onEnter={(text) => Number(text) > 0 && set({ [key]: Number(text) })}
    />
  );
  const own = Object.keys(populationIn(choices));
  return (
    <div class="toolbar">
      {facts?.terms.slice(0, mostTermsSet).map((term, j) => (
        <NumberField
          key={term}
          label={words.trueOf(statisticName(idOf("estimate", { term }), report, style))}
          value={significant(facts.truth[j] ?? 0, style.digits)}
          onEnter={(text) => set({ truth: facts.truth.with(j, Number(text)) })}
        />
      ))}
      {positive("sigma", words.sigma, facts?.sigma ?? choices.sigma ?? 0)}
      {facts?.spread && (
        <>
          <CountField
            label={words.size}
            value={facts.size}
            onEnter={(size) =>
              size && set({ size: Math.max(leastSize, Math.min(mostReplicates, size)) })
            }
          />
          {positive("spread", words.spreadOfX, facts.spread)}
        </>
      )}
      <Select
        label={words.errors}
        options={errorShapes.map((name) => [name, words.errorShapes[name]])}
        value={choices.errors ?? "normal"}
        onChoose={(errors) => set({ errors })}
      />
      {own.length > 0 && (
        <button type="button" onClick={() => onChoose(withMethod(choices, "population"))}>
          {words.asFitted}
        </button>
      )}
    </div>
  );
}
