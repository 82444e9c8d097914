import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { TabName } from "../../../lib/options/lesson.js";
import { equationText } from "../../../lib/tables/equation.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import type { Analyser } from "../../state/analyser.js";
import { Tabs } from "../../ui/Tabs.js";
import { useCalculator, useLesson, useResult, useStyle, useView } from "../context.js";
import { RowsLeftOut } from "../data/RowsLeftOut.js";
import { moveBetweenFigures, openStepAt } from "../figures/figures.js";
import { FitTab } from "../fit/FitTab.js";
import { onDemand } from "../onDemand.js";
import { ProgressBar } from "./ProgressBar.js";

const tabs = {
  fit: FitTab,
  squares: onDemand(() => import("../squares/SquaresTab.js"), "SquaresTab"),
  steps: onDemand(() => import("../steps/StepsTab.js"), "StepsTab"),
  diagnostics: onDemand(() => import("../diagnostics/DiagnosticsTab.js"), "DiagnosticsTab"),
  predict: onDemand(() => import("../predict/PredictTab.js"), "PredictTab"),
};
const PracticeTab = onDemand(() => import("../homework/PracticeTab.js"), "PracticeTab");
const StepCard = onDemand(() => import("../steps/StepCard.js"), "StepCard");

const phone = 480;

function NoFit({
  analyser,
  refusal,
}: {
  analyser: Analyser;
  refusal: string | undefined;
}): JSX.Element | null {
  const { page } = useStyle().words;
  const { is } = analyser.status.value;
  if (is === "failed") return null;
  return (
    <p class="empty">{is === "cancelled" ? page.working.cancelled : (refusal ?? page.starting)}</p>
  );
}

function OpenStep(): JSX.Element | null {
  const fit = useResult()?.fit;
  const trail = useView().trail.value;
  return fit && trail ? <StepCard fit={fit} trail={trail} /> : null;
}

export function Results(): JSX.Element {
  const { busy, analyser } = useCalculator();
  const result = useResult();
  const view = useView();
  const style = useStyle();
  const { page } = style.words;
  const { panels } = useLesson();
  const chosen = view.tab.value;
  const Tab = chosen === "practice" ? undefined : tabs[chosen];
  const fit = Tab && result?.fit;
  const issue = result?.issue;
  // The message usually stands beside the input that can mend it, but that may be hidden.
  const saidElsewhere = panels.includes("data") && panels.includes("model");
  const refused = issue && !saidElsewhere ? issueMessage(issue, style) : page.noResult;
  const ofTable =
    Tab && fit ? <Tab fit={fit} /> : <NoFit analyser={analyser} refusal={result && refused} />;

  // Under another formula, the same index would name another term.
  useLayoutEffect(() => {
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
      {Tab && !panels.includes("data") && <RowsLeftOut />}
      {Tab ? (
        <Tabs<TabName>
          label={page.results}
          names={view.tabs.filter((name) => name !== "practice")}
          titles={{
            ...page.tabs,
            ...(view.width.value < phone && { squares: page.squaresForShort }),
          }}
          more={page.more}
          chosen={chosen}
          onChoose={(tab) => {
            view.tab.value = tab;
          }}
        >
          {ofTable}
        </Tabs>
      ) : (
        <PracticeTab />
      )}
      <p class="unseen" role="status">
        {fit && equationText(fit.report, style)}
      </p>
      <ProgressBar />
      <OpenStep />
    </section>
  );
}
