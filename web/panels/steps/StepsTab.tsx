// The Steps tab: a short solution, followed by the full worked solution in collapsible sections.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { partsOf } from "../../../lib/steps/items.js";
import { shortSolution, solutionOutline } from "../../../lib/steps/outline.js";
import { Setting } from "../../../lib/steps/setting.js";
import type { Fit } from "../../engine/calculator-session.js";
import { ScatterPlot } from "../../plots/ScatterPlot.js";
import { Radios } from "../../ui/Choice.js";
import { CheckAny } from "../check/CheckAny.js";
import { useDispatch, useStyle, useView } from "../context.js";
import { Section } from "../Section.js";
import { DiagnosticsChoice } from "./DiagnosticsChoice.js";
import { Part } from "./Part.js";
import { mostRowsOpened } from "./StepCard.js";
import { useFindings } from "./useFindings.js";

function Options(props: {
  fit: Fit;
  asText: boolean;
  setAsText(chosen: boolean): void;
}): JSX.Element {
  const { fit, asText, setAsText } = props;
  const dispatch = useDispatch();
  const { words, choices } = useStyle();
  const { methods, fractions } = words.page;
  return (
    <div class="toolbar">
      {fit.plan.shape === "line" && (
        <Radios
          label={methods.title}
          options={[
            ["deviations", methods.deviations],
            ["rawSums", methods.rawSums],
            ["means", words.solution.byMeans],
          ]}
          value={choices.method}
          onChoose={(method) => dispatch({ type: "choose", changes: { method } })}
        />
      )}
      {fit.plan.hasFractions && (
        <label class="choice">
          <input
            type="checkbox"
            checked={choices.fractions}
            onChange={() =>
              dispatch({ type: "choose", changes: { fractions: !choices.fractions } })
            }
          />
          {fractions}
        </label>
      )}
      <DiagnosticsChoice />
      <label class="choice">
        <input type="checkbox" checked={asText} onChange={() => setAsText(!asText)} />
        {words.page.asText}
      </label>
    </div>
  );
}

export function StepsTab({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { route, solution } = style.words;
  const { findings } = useFindings(fit, useView().solvesDiagnostics.value);
  const [asText, setAsText] = useState(false);
  const [allRows, setAllRows] = useState(false);
  const { setting, short, parts } = useMemo(() => {
    const { report, plan, scatter } = fit;
    const rows = allRows && report.rowsUsed <= mostRowsOpened ? scatter.row : plan.rows;
    const own = new Setting(report, { ...plan, rows }, style);
    return {
      setting: own,
      short: shortSolution(own),
      parts: partsOf(solutionOutline(own, findings)),
    };
  }, [fit, style, findings, allRows]);
  const common = { setting, asText, onAllRows: () => setAllRows(true) };
  const ids = [short, ...parts.map(({ items }) => items)]
    .flat()
    .flatMap(({ steps = [], values }) => (values ? [] : steps));

  const rest = useRef<HTMLDivElement>(null);
  const open = (index?: number): void => {
    for (const [i, part] of [...(rest.current?.querySelectorAll("details") ?? [])].entries()) {
      part.open ||= index === undefined || index === i;
      if (index !== i) continue;
      part.querySelector("summary")?.focus({ preventScroll: true });
      part.scrollIntoView();
    }
  };
  return (
    <div class="steps">
      <div>
        <h2 class="print-title">{solution.title(fit.report.formula)}</h2>
        <div class="folds">
          <CheckAny ids={ids} setting={setting} />
          <Section name="stepOptions" title={route.options}>
            <Options fit={fit} asText={asText} setAsText={setAsText} />
          </Section>
        </div>
        <h2>{route.title}</h2>
        <p class="note hint">{solution.clickHint}</p>
        <div class="short">
          <Part items={short} {...common} />
        </div>
        <div class="buttons heading">
          <h2>{route.rest}</h2>
          <button type="button" class="link" onClick={() => open()}>
            {route.openAll}
          </button>
        </div>
        <div ref={rest} class="parts">
          {parts.map(({ title, items }, i) => (
            <Section key={title} name={`part ${title}`} title={`${i + 1}. ${title}`}>
              {i === 0 && fit.plan.shape === "line" && (
                <ScatterPlot report={fit.report} scatter={fit.scatter} style={style} />
              )}
              <Part items={items} {...common} />
            </Section>
          ))}
        </div>
      </div>
      <fieldset class="contents">
        <legend>{route.contents}</legend>
        {parts.map(({ title }, i) => (
          <button key={title} type="button" class="link" onClick={() => open(i)}>
            {i + 1}. {title}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
