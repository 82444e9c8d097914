import type { JSX } from "preact";
import { idOf } from "../../../lib/numbers/quantities.js";
import { slopeSentence } from "../../../lib/tables/effect.js";
import { equationParts } from "../../../lib/tables/equation.js";
import { anovaSheet, coefficientSheet } from "../../../lib/tables/fit.js";
import { noticeMessage } from "../../../lib/tables/messages.js";
import type { Fit } from "../../engine/desk.js";
import { CurvePlot } from "../../plots/CurvePlot.js";
import { ScatterPlot } from "../../plots/ScatterPlot.js";
import { useCalculator, useLesson, useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Split } from "../figures/Split.js";
import { onDemand } from "../onDemand.js";
import { Section } from "../Section.js";

const besideTheData = ["rowsDropped", "linesLeftOut", "blocksStacked", "commaAssumed"];

const MoreStatistics = onDemand(() => import("./FoldedParts.js"), "MoreStatistics");
const HypothesisPanel = onDemand(() => import("./FoldedParts.js"), "HypothesisPanel");
const ComparePanel = onDemand(() => import("./FoldedParts.js"), "ComparePanel");
const AsR = onDemand(() => import("./FoldedParts.js"), "AsR");

export function FitTab({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { page, model } = style.words;
  const inputs = useCalculator().inputs.peek();
  const { report } = fit;
  const meaning = slopeSentence(report, style);
  return (
    <>
      <p class="equation">
        {report.responseName} =
        {equationParts(report, style).map(({ term, before, size, after }) => (
          <>
            {" "}
            <span key={term}>
              {before}
              <CellText cell={{ text: size, quantity: idOf("estimate", { term }) }} />
              {after}
            </span>
          </>
        ))}
      </p>
      {report.weights && (
        <p class="note">{model.weightedBy(report.weights.name, report.weights.frequencies)}</p>
      )}
      {meaning && <p class="meaning">{meaning}</p>}
      {report.notices
        .filter(({ code }) => !besideTheData.includes(code))
        .map((notice) => noticeMessage(notice, style))
        .map((message) => (
          <p key={message} class="notice">
            {message}
          </p>
        ))}
      <div class="overview">
        {fit.curves ? (
          <CurvePlot report={report} curves={fit.curves} style={style} />
        ) : (
          <ScatterPlot report={report} scatter={fit.scatter} style={style} />
        )}
        <Split report={report} />
      </div>
      {useLesson().panels.includes("steps") && <p class="note hint">{page.clickHint}</p>}
      <SheetTable sheet={coefficientSheet(report, style)} />
      <SheetTable sheet={anovaSheet(report, style)} />
      <Section name="statistics" title={page.moreStatistics}>
        <MoreStatistics fit={fit} />
      </Section>
      <Section name="hypothesis" title={page.testHypothesis} startsOpen={inputs.hypothesis !== ""}>
        <HypothesisPanel fit={fit} />
      </Section>
      <Section name="comparison" title={page.compareModels} startsOpen={inputs.compare !== ""}>
        <ComparePanel fit={fit} />
      </Section>
      <Section name="asR" title={page.asR}>
        <AsR fit={fit} />
      </Section>
    </>
  );
}
