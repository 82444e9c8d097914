import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { coefficientOf } from "../../../lib/numbers/quantities.js";
import { Cells } from "../../../lib/tables/cells.js";
import { assumptionSheet, inflationSheet } from "../../../lib/tables/diagnostics.js";
import { lackOfFitSheet } from "../../../lib/tables/nested.js";
import type { Report } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/desk.js";
import { Select } from "../../ui/Choice.js";
import { useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";
import { InfluenceTable } from "./InfluenceTable.js";
import { Refit } from "./Refit.js";
import { ResidualPlot } from "./ResidualPlot.js";

function MorePlots({ report, terms }: { report: Report; terms: number[] }): JSX.Element {
  const { words } = useStyle();
  const [wanted, setWanted] = useState(0);
  const term = terms.includes(wanted) ? wanted : (terms[0] ?? 0);
  return (
    <>
      <div class="side-by-side">
        <ResidualPlot report={report} kind="scaleLocation" />
        <ResidualPlot report={report} kind="order" />
      </div>
      {terms.length > 1 && (
        <>
          <div class="toolbar">
            <Select
              label={words.coefficients.term}
              options={terms.map((each) => [String(each), coefficientOf(report, each)?.name ?? ""])}
              value={String(term)}
              onChoose={(chosen) => setWanted(Number(chosen))}
            />
          </div>
          <div class="side-by-side">
            <ResidualPlot report={report} kind="predictor" term={term} />
            <ResidualPlot report={report} kind="addedVariable" term={term} />
          </div>
        </>
      )}
    </>
  );
}

/** A test that cannot be made for this model is left out. */
function Tests({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const checks = useReply("checks", undefined, report);
  const lack = useReply("lackOfFit", undefined, report);
  if (!checks || !lack) return null;
  const sheet = assumptionSheet(checks.context, checks.reply, style);
  const made = sheet.body.filter(([, statistic]) => !statistic?.reason);
  return (
    <>
      <SheetTable sheet={{ ...sheet, body: made }} />
      {lack.reply.f !== null && (
        <SheetTable sheet={lackOfFitSheet(lack.context, lack.reply, style)} />
      )}
      {checks.reply.vif.length > 1 && (
        <SheetTable sheet={inflationSheet(checks.context, checks.reply, style)} />
      )}
    </>
  );
}

function Press({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const checks = useReply("checks", undefined, report);
  if (!checks || checks.reply.press === null) return null;
  return (
    <p class="note">
      PRESS ={" "}
      <CellText cell={new Cells(checks.context, style).figure(checks.reply, "press", "press")} />
    </p>
  );
}

export function DiagnosticsTab({ fit: { report, plan } }: { fit: Fit }): JSX.Element {
  const { checking, assumptions } = useStyle().words;
  const terms = plan.terms.filter(Boolean);
  // With one predictor, the plot against the fitted values would be the same picture.
  const lead = (["order", "predictor"] as const)[terms.length] ?? "fitted";
  return (
    <>
      {report.summary.ssResidual === 0 ? (
        <p>{checking.nothing}</p>
      ) : (
        <div class="lead">
          <ResidualPlot report={report} kind={lead} term={terms[0] ?? 0} leads />
        </div>
      )}
      {/* It stays for a perfect fit, which leaving a row out may just have made. */}
      <Refit report={report} />
      {report.summary.ssResidual !== 0 && (
        <>
          <Section name="normal" title={checking.normal}>
            <div class="lead">
              <ResidualPlot report={report} kind="normal" />
            </div>
          </Section>
          {terms.length > 0 && (
            <Section name="patterns" title={checking.patterns}>
              <MorePlots report={report} terms={terms} />
            </Section>
          )}
          <Section name="influence" title={checking.unusual}>
            {terms.length > 0 && (
              <div class="lead">
                <ResidualPlot report={report} kind="leverage" />
              </div>
            )}
            <InfluenceTable report={report} />
            <Press report={report} />
          </Section>
          <Section name="tests" title={assumptions.title}>
            <Tests report={report} />
          </Section>
        </>
      )}
    </>
  );
}
