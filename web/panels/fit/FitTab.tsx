// The Fit tab: the equation, the plot, the headline figures, and the coefficient and ANOVA tables.
import type { JSX } from "preact";
import { slopeSentence } from "../../../lib/tables/effect.js";
import { anovaSheet, coefficientSheet } from "../../../lib/tables/fit.js";
import { noticeMessage } from "../../../lib/tables/messages.js";
import type { Fit } from "../../engine/calculator-session.js";
import { CurvePlot } from "../../plots/CurvePlot.js";
import { ScatterPlot } from "../../plots/ScatterPlot.js";
import { useCalculator, useStores, useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Split } from "../figures/Split.js";
import { onDemand } from "../onDemand.js";
import { Section } from "../Section.js";
import { Equation, KeyFigures } from "./Headline.js";

const besideTheData = [
  "rowsDropped",
  "rowsChosen",
  "linesLeftOut",
  "blocksStacked",
  "commaAssumed",
];

const MoreStatistics = onDemand(() => import("./FoldedParts.js"), "MoreStatistics");
const Tests = onDemand(() => import("./Tests.js"), "Tests");
const KeepColumn = onDemand(() => import("./FoldedParts.js"), "KeepColumn");
const OwnUnits = onDemand(() => import("./OwnUnits.js"), "OwnUnits");
const Profiles = onDemand(() => import("./Profiles.js"), "Profiles");
const ProgramLayout = onDemand(() => import("./ProgramLayout.js"), "ProgramLayout");

export function FitTab({ fit }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { page, model } = style.words;
  const inputs = useCalculator().inputs.peek();
  const { report } = fit;
  const meaning = slopeSentence(report, style);
  const {
    lesson: { editable, panels },
    authored,
  } = useStores();
  const hint = panels.includes("steps") && <p class="note hint">{page.clickHint}</p>;
  const variables = report.coefficients.flatMap((each) => each.variables);
  const hasSeveral = new Set(variables.flatMap(({ columns }) => columns)).size > 1;
  const hasLogs =
    report.meanings.logged !== null ||
    variables.some(({ transform }) => transform.startsWith("log"));
  return (
    <>
      <Equation report={report} />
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
      {/* In a lesson the hint comes after the figures, so that they fit on a phone's first
          screen. */}
      {!authored && hint}
      <div class={hasSeveral ? "overview fit several" : "overview fit"}>
        {fit.curves ? (
          <CurvePlot report={report} curves={fit.curves} style={style} />
        ) : (
          <ScatterPlot report={report} scatter={fit.scatter} style={style} />
        )}
        <KeyFigures report={report} />
        <Split report={report} />
        {hasSeveral && (
          <section class="profiles">
            <Profiles report={report} />
          </section>
        )}
      </div>
      {hasLogs && <OwnUnits report={report} />}
      {authored && hint}
      <SheetTable sheet={coefficientSheet(report, style)} />
      <SheetTable sheet={anovaSheet(report, style)} concept="anova" />
      <Section name="statistics" title={page.moreStatistics}>
        <MoreStatistics fit={fit} />
      </Section>
      <Section
        name="hypothesis"
        title={page.testHypothesis}
        startsOpen={Boolean(inputs.hypothesis || inputs.alternative)}
      >
        <Tests fit={fit} />
      </Section>
      {editable && panels.includes("data") && (
        <Section name="keep" title={page.keepColumn}>
          <KeepColumn fit={fit} />
        </Section>
      )}
      <Section name="printout" title={page.printout}>
        <ProgramLayout fit={fit} />
      </Section>
    </>
  );
}
