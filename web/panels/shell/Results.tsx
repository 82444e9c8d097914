// The results area, with its tabs and the card of an open step.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Issue } from "../../../lib/issue.js";
import type { TabName } from "../../../lib/options/lesson.js";
import { equationText } from "../../../lib/tables/equation.js";
import type { Analyser } from "../../state/analyser.js";
import { Tabs } from "../../ui/Tabs.js";
import { useCalculator, useLesson, useResult, useStyle, useView } from "../context.js";
import { RowsLeftOut } from "../data/RowsLeftOut.js";
import { openStepAt } from "../figures/figures.js";
import { FitTab } from "../fit/FitTab.js";
import { RefusalText } from "../issues/RefusalText.js";
import { onDemand } from "../onDemand.js";
import { ProgressBar } from "./ProgressBar.js";

const tabs = {
  fit: FitTab,
  squares: onDemand(() => import("../squares/SquaresTab.js"), "SquaresTab"),
  steps: onDemand(() => import("../steps/StepsTab.js"), "StepsTab"),
  diagnostics: onDemand(() => import("../diagnostics/DiagnosticsTab.js"), "DiagnosticsTab"),
  predict: onDemand(() => import("../predict/PredictTab.js"), "PredictTab"),
  compare: onDemand(() => import("../compare/CompareTab.js"), "CompareTab"),
  simulate: onDemand(() => import("../simulate/SimulateTab.js"), "SimulateTab"),
};
const DescribeTab = onDemand(() => import("../describe/DescribeTab.js"), "DescribeTab");
const PracticeTab = onDemand(() => import("../exercise/PracticeTab.js"), "PracticeTab");
const OpenQuestion = onDemand(() => import("./OpenQuestion.js"), "OpenQuestion");
const StepCard = onDemand(() => import("../steps/StepCard.js"), "StepCard");

const phone = 480;

// The user can resolve these issues by ticking a row, a column or a line in the view of how the
// data was read.
const pointedAt: Issue["code"][] = [
  "unknownResponse",
  "ambiguousTotal",
  "unclearColumn",
  "numberInPieces",
  "numbersLeftOut",
  "severalTables",
  "compactDate",
  "raggedRow",
  "unequalLists",
  "notANumber",
  "twoReadings",
];

function NoFit({
  analyser,
  refusal,
}: {
  analyser: Analyser;
  refusal: ComponentChildren;
}): JSX.Element | null {
  const { page } = useStyle().words;
  const { is } = analyser.status.value;
  if (is === "failed") return null;
  return (
    <p class="empty">{is === "cancelled" ? page.working.cancelled : (refusal ?? page.starting)}</p>
  );
}

function OpenStep(): JSX.Element | null {
  const result = useResult();
  const trail = useView().trail.value;
  const isOpen = trail?.auxiliary ? trail.auxiliary.result === result : result?.fit;
  return result && trail && isOpen ? <StepCard result={result} trail={trail} /> : null;
}

export function Results(): JSX.Element {
  const { busy, analyser } = useCalculator();
  const result = useResult();
  const view = useView();
  const style = useStyle();
  const { page } = style.words;
  const { panels, editable } = useLesson();
  const chosen = view.tab.value;
  const isOfData = chosen !== "practice";
  const fit = isOfData ? result?.fit : undefined;
  const issue = result?.issue;
  // A refusal is normally shown in the data or model panel. If the lesson hides either panel, the
  // refusal is shown here.
  const saidElsewhere = panels.includes("data") && panels.includes("model");
  const refused = issue && !saidElsewhere ? <RefusalText issue={issue} /> : page.noResult;
  const Tab = chosen === "practice" || chosen === "describe" ? undefined : tabs[chosen];
  const canPoint = editable && panels.includes("data") && issue && pointedAt.includes(issue.code);
  const noFit =
    result && canPoint ? (
      <OpenQuestion result={result} />
    ) : (
      <NoFit analyser={analyser} refusal={result && refused} />
    );
  const ofFit = Tab && fit ? <Tab fit={fit} /> : noFit;

  // The card that shows a worked step closes when the tab or the formula changes, because it
  // identifies a coefficient by an index that could then mean another coefficient.
  useLayoutEffect(() => {
    view.trail.value = undefined;
  }, [view, chosen, fit?.report.formula]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the figures are buttons, so keys click them.
    <section
      class="results"
      aria-label={page.results}
      aria-busy={busy}
      onClick={(event) => openStepAt(view, event, result)}
    >
      {isOfData && !panels.includes("data") && <RowsLeftOut />}
      {isOfData ? (
        <Tabs<TabName>
          label={page.results}
          names={view.tabs.filter((name) => name !== "practice")}
          titles={{
            ...page.tabs,
            ...(view.width.value < phone && { squares: page.squaresForShort }),
          }}
          more={page.more}
          yielding={["simulate", "compare", "describe"]}
          chosen={chosen}
          onChoose={(tab) => {
            view.tab.value = tab;
          }}
        >
          {chosen === "describe" && result?.table ? (
            <DescribeTab result={result} instead={noFit} />
          ) : (
            ofFit
          )}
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
