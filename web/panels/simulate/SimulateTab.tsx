// The Simulate tab: permutation tests, the bootstrap, and repeated sampling from a known
// population.
import type { JSX } from "preact";
import { issueIn } from "../../../lib/issue.js";
import { largestSeed } from "../../../lib/options/exercise.js";
import {
  mostReplicates,
  type SimulationChoices,
  tailRules,
  usualSimulation,
  withMethod,
} from "../../../lib/options/simulation.js";
import { levelPercent } from "../../../lib/tables/fit.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import {
  besideFormula,
  countText,
  simulationSentences,
  statisticName,
} from "../../../lib/tables/simulation.js";
import type { QuantityId, Report, SimulationPicture } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { IntervalStack } from "../../plots/IntervalStack.js";
import { Radios, Select } from "../../ui/Choice.js";
import { useDispatch, useInputs, useResult, useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Failure } from "../issues/Failure.js";
import { DrawPlots } from "./DrawPlots.js";
import { PopulationFields } from "./PopulationFields.js";
import { SamplePicker } from "./SamplePicker.js";
import { useDraws } from "./useDraws.js";

const questions = ["shuffle", "bootstrap", "population"] as const;
const batches = [1, 100, 1000];

const nameOf = ({ kind, term }: QuantityId): string =>
  kind === "estimate" ? `estimate[${term}]` : kind;

/**
 * Scrolls just enough to show the plots of a newly simulated sample, while keeping the pressed
 * button on the screen.
 */
function revealPlots(button: Element): void {
  const plots = button.closest(".simulate")?.querySelector(".overview");
  for (const each of [plots, button]) each?.scrollIntoView({ block: "nearest" });
}

function Settings({
  picture,
  report,
  choices,
  onChoose,
}: {
  picture: SimulationPicture | undefined;
  report: Report;
  choices: SimulationChoices;
  onChoose(choices: SimulationChoices): void;
}): JSX.Element {
  const style = useStyle();
  const words = style.words.simulation;
  const { method, tails = "distance", seed = 1 } = choices;
  const set = (changes: Partial<SimulationChoices>): void => onChoose({ ...choices, ...changes });
  return (
    <div class="toolbar">
      {(method === "bootstrap" || method === "residuals") && (
        <Select
          label={words.method}
          options={(["bootstrap", "residuals"] as const).map((name) => [name, words.methods[name]])}
          value={method}
          onChoose={(chosen) => set({ method: chosen })}
        />
      )}
      {picture && (
        <Select
          label={words.statistic}
          options={picture.statistics.map((id) => [nameOf(id), statisticName(id, report, style)])}
          value={nameOf(picture.simulation.statistic.id)}
          onChoose={(statistic) => set({ statistic })}
        />
      )}
      {picture && picture.simulation.statistic.inSmallerTail !== null && (
        <Select
          label={words.rule}
          options={tailRules.map((name) => [name, words.rules[name]])}
          value={tails}
          onChoose={(chosen) => set({ tails: chosen })}
        />
      )}
      <CountField
        label={words.seed}
        value={seed}
        onEnter={(chosen) => set({ seed: Math.min(largestSeed, chosen ?? 1) })}
      />
    </div>
  );
}

export function SimulateTab({ fit }: { fit: Fit }): JSX.Element {
  const dispatch = useDispatch();
  const style = useStyle();
  const { simulation: words, betweenSentences } = style.words;
  const { report } = fit;
  // The controls show the user's latest choices at once, while the draws use the choices that the
  // current result was computed with.
  const { simulation: choices = usualSimulation } = useInputs();
  const settled = useResult()?.draft.inputs.simulation ?? usualSimulation;
  const { value: draws, error, retry, count, want } = useDraws(settled);
  const choose = (simulation: SimulationChoices): void =>
    dispatch({ type: "set", changes: { simulation } });
  const { method } = choices;
  const picture = draws?.picture;
  const issue = issueIn(error);
  const isDoubled = settled.tails === "doubled";
  const most = picture?.permutations ?? mostReplicates;
  const show = (replicate: number): void => want(count, { replicate });
  const drawButton = (text: string, next: number): JSX.Element => (
    <button
      key={text}
      type="button"
      aria-disabled={Math.min(most, next) === count}
      onClick={({ currentTarget }) => {
        if (Math.min(most, next) === count) return;
        if (next > 0) revealPlots(currentTarget);
        want(Math.min(most, next), { isNew: next === count + 1 && next < most });
      }}
    >
      {text}
    </button>
  );
  const simulation = picture && picture.simulation.replicates > 0 ? picture.simulation : undefined;
  return (
    <div class="simulate">
      <Radios
        label={words.question}
        options={questions.map((name) => [name, words.questions[name]])}
        value={method === "residuals" ? "bootstrap" : method}
        onChoose={(chosen) => choose(withMethod(choices, chosen))}
      />
      <p class="note">
        {words.about[method](report.responseName)}
        {method === "shuffle" && report.summary.dfModel > 1 && betweenSentences + words.onlyWhole}
      </p>
      {method === "population" && (
        <PopulationFields
          facts={picture?.population}
          report={report}
          choices={choices}
          onChoose={choose}
        />
      )}
      <Settings picture={picture} report={report} choices={choices} onChoose={choose} />
      <div class="buttons draw">
        {picture &&
          batches.map((size) => drawButton(words.draw(countText(size, style)), count + size))}
        {picture?.permutations && drawButton(words.tryAll(countText(most, style)), most)}
        {(picture || count > 0) && drawButton(words.clear, 0)}
      </div>
      {issue ? (
        <p class="problem" role="alert">
          {issueMessage(issue, style)}
        </p>
      ) : (
        error !== undefined && <Failure error={error} onRetry={retry} />
      )}
      {draws && <DrawPlots draws={draws} fit={fit} onChoose={show} />}
      <p class="counted" role="status">
        {simulation
          ? simulationSentences(report, simulation, isDoubled, style).join(betweenSentences)
          : picture && words.empty}
      </p>
      {draws && draws.replicate !== null && (
        <SamplePicker draws={draws} replicate={draws.replicate} report={report} onChoose={show} />
      )}
      {picture && simulation && simulation.replicates > 1 && (
        <div class="overview even">
          <SheetTable sheet={besideFormula(report, simulation, isDoubled, style)} />
          {picture.intervals.length > 0 && (
            <IntervalStack
              intervals={picture.intervals}
              truth={simulation.statistic.centre ?? 0}
              name={statisticName(simulation.statistic.id, report, style)}
              percent={levelPercent(report.level, style)}
              style={style}
              onChoose={show}
            />
          )}
        </div>
      )}
    </div>
  );
}
