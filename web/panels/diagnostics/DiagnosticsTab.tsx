// The Diagnostics tab: a residual plot, followed by a section for each assumption.
import type { JSX } from "preact";
import { Cells } from "../../../lib/tables/cells.js";
import { unusualSheet } from "../../../lib/tables/influence.js";
import { isTooSmallToTest, rowsVerdict } from "../../../lib/tables/verdicts.js";
import type { Checks, Report, Unusual } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";
import { Assumption } from "./Assumption.js";
import { Independence, Normality, Overlap } from "./Errors.js";
import { DfbetasTable, InfluenceTable } from "./InfluenceTable.js";
import { Refit } from "./Refit.js";
import { ResidualPlot } from "./ResidualPlot.js";
import { Shape } from "./Shape.js";
import { Spread } from "./Spread.js";

function Rows({
  report,
  unusual,
  checks,
}: {
  report: Report;
  unusual: Unusual;
  checks: Checks;
}): JSX.Element {
  const style = useStyle();
  const named = unusual.rules.flatMap(({ rule, rows }) =>
    rule === "dfbetas" || rule === "dffits" ? [] : rows,
  );
  return (
    <Assumption name="rows" report={report} lead={<p>{rowsVerdict(unusual, style)}</p>}>
      <SheetTable sheet={unusualSheet(report, unusual, style)} concept="outlier" />
      {report.summary.dfModel > 0 && (
        <div class="lead">
          <ResidualPlot report={report} kind="leverage" named={named} />
        </div>
      )}
      <InfluenceTable report={report} />
      {checks.press !== null && (
        <p class="note">
          PRESS = <CellText cell={new Cells(report, style).figure(checks, "press", "press")} />
        </p>
      )}
      <Section name="dfbetas" title="DFBETAS">
        <DfbetasTable report={report} />
      </Section>
    </Assumption>
  );
}

function Assumptions({
  report,
  terms,
  unusual,
}: {
  report: Report;
  terms: number[];
  unusual: Unusual | undefined;
}): JSX.Element {
  const { reply: checks, context = report } = useReply("checks", undefined, report) ?? {};
  const { checking } = useStyle().words;
  return (
    <>
      {isTooSmallToTest(report) && <p class="note">{checking.smallSample}</p>}
      <Shape report={report} terms={terms} />
      {terms.length > 0 && <Spread report={report} />}
      {checks && (
        <>
          <Normality report={context} checks={checks} />
          <Independence report={context} checks={checks} />
          {unusual && <Rows report={context} unusual={unusual} checks={checks} />}
          {checks.vif.length > 1 && <Overlap report={context} checks={checks} />}
        </>
      )}
    </>
  );
}

export function DiagnosticsTab({ fit: { report, plan } }: { fit: Fit }): JSX.Element {
  const { checking } = useStyle().words;
  const unusual = useReply("unusual", undefined)?.reply;
  const terms = plan.terms.filter(Boolean);
  // The residuals are plotted against the row if there is no predictor, against the predictor if
  // there is one, and otherwise against the fitted values.
  const lead = (["order", "predictor"] as const)[terms.length] ?? "fitted";
  const isPerfect = report.summary.ssResidual === 0;
  return (
    <>
      {isPerfect ? (
        <p>{checking.nothing}</p>
      ) : (
        <div class="lead">
          <ResidualPlot
            report={report}
            kind={lead}
            term={terms[0] ?? 0}
            named={unusual?.rules[0]?.rows ?? []}
            leads
          />
        </div>
      )}
      {/* Refit is shown even for a perfect fit, so that a row whose removal made the fit
          perfect can be restored. */}
      <Refit report={report} />
      {!isPerfect && <Assumptions report={report} terms={terms} unusual={unusual} />}
    </>
  );
}
