import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { TabName } from "../state/view.js";
import { useCalculator, useStyle, useView } from "./context.js";
import { DiagnosticsTab } from "./course/DiagnosticsTab.js";
import { PredictTab } from "./course/PredictTab.js";
import { FitTab } from "./FitTab.js";
import { moveBetweenFigures, openStepAt } from "./figures.js";
import { SquaresTab } from "./SquaresTab.js";
import { StepCard } from "./StepCard.js";
import { StepsTab } from "./StepsTab.js";
import { Tabs } from "./Tabs.js";

const tabs = {
  fit: FitTab,
  squares: SquaresTab,
  steps: StepsTab,
  diagnostics: DiagnosticsTab,
  predict: PredictTab,
};

function OpenStep(): JSX.Element | null {
  const fit = useCalculator().analysis.value?.fit;
  const trail = useView().trail.value;
  return fit && trail ? <StepCard fit={fit} trail={trail} /> : null;
}

export function Results(): JSX.Element {
  const { analysis, busy, failed } = useCalculator();
  const view = useView();
  const { page } = useStyle().words;
  const chosen = view.tab.value;
  const Tab = tabs[chosen];
  const fit = analysis.value?.fit;
  const waiting = analysis.value ? page.noResult : page.starting;

  // Under another formula, the same index would name another term.
  useEffect(() => {
    view.trail.value = undefined;
  }, [view, chosen, fit?.report.formula]);

  return (
    <section
      class="results"
      aria-label={page.results}
      aria-busy={busy}
      onClick={(event) => openStepAt(view, event)}
      onKeyDown={moveBetweenFigures}
    >
      <Tabs<TabName>
        label={page.results}
        titles={page.tabs}
        chosen={chosen}
        onChoose={(tab) => {
          view.tab.value = tab;
        }}
      >
        {fit ? (
          <Tab fit={fit} />
        ) : (
          <p class="empty">{failed.value ? page.engineFailed : waiting}</p>
        )}
      </Tabs>
      <OpenStep />
    </section>
  );
}
