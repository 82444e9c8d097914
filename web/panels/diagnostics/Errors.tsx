// The sections of the Diagnostics tab on normality, independence and multicollinearity.
import type { JSX } from "preact";
import { Cells } from "../../../lib/tables/cells.js";
import { inflationSheet, orderSheet } from "../../../lib/tables/diagnostics.js";
import {
  collinearityVerdict,
  independenceVerdict,
  normalityVerdict,
} from "../../../lib/tables/verdicts.js";
import type { Checks, DurbinWatson, Report } from "../../../wasm/workspace.js";
import { HistogramPlot } from "../../plots/HistogramPlot.js";
import { useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { useReply } from "../useReply.js";
import { Assumption, TestLine } from "./Assumption.js";
import { ResidualPlot } from "./ResidualPlot.js";

interface Props {
  report: Report;
  checks: Checks;
}

function ResidualHistogram({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const { assumptions, axes, breakdown } = style.words;
  const histogram = useReply("residualHistogram", undefined)?.reply;
  const name = report.weights?.frequencies === false ? axes.weightedResidual : breakdown.residual;
  return (
    <div>
      <h2>{assumptions.histogram}</h2>
      {histogram && <HistogramPlot histogram={histogram} name={name} style={style} />}
    </div>
  );
}

export function Normality({ report, checks }: Props): JSX.Element {
  const test = checks.shapiroWilk;
  const style = useStyle();
  const words = style.words.assumptions;
  const cells = new Cells(report, style);
  const line = (
    <TestLine
      name={words.shapiroWilk}
      figures={[
        ["W", cells.figure(test, "statistic", "shapiroWilk")],
        ["p", cells.figure(test, "p", "shapiroWilkP")],
      ]}
      says={normalityVerdict(report, checks, style)}
    />
  );
  return (
    <Assumption name="normal" report={report} lead={line}>
      <div class="side-by-side">
        <ResidualPlot report={report} kind="normal" />
        <ResidualHistogram report={report} />
      </div>
    </Assumption>
  );
}

const zones = ["positive", "perhapsPositive", "neither", "perhapsNegative", "negative"];

/**
 * Draws the five decision zones of the Durbin-Watson test as textbooks do, in order but not to
 * scale.
 */
function Zones({ test: { lower, upper, zone } }: { test: DurbinWatson }): JSX.Element | null {
  const style = useStyle();
  if (lower === null || upper === null || upper >= 2) return null;
  const starts = ["0", "dL", "dU", "4 − dU", "4 − dL"];
  return (
    <ol class="zones" aria-hidden>
      {zones.map((each, i) => (
        <li key={each} class={each === zone ? "chosen" : undefined} data-start={starts[i]}>
          {style.words.order.zoneNames[i]}
        </li>
      ))}
    </ol>
  );
}

export function Independence({ report, checks }: Props): JSX.Element {
  const style = useStyle();
  const cells = new Cells(report, style);
  const test = checks.durbinWatson;
  const line = (
    <TestLine
      name={style.words.order.title}
      figures={[
        ["DW", cells.figure(test, "statistic", "durbinWatson")],
        ["p", cells.figure(test, "p", "durbinWatsonP")],
      ]}
      says={independenceVerdict(report, checks, style)}
    />
  );
  return (
    <Assumption name="order" report={report} lead={line}>
      <div class="side-by-side">
        <ResidualPlot report={report} kind="order" />
        <div>
          <SheetTable sheet={orderSheet(report, checks, style)} />
          <Zones test={test} />
        </div>
      </div>
    </Assumption>
  );
}

export function Overlap({ report, checks }: Props): JSX.Element {
  const style = useStyle();
  const words = style.words.assumptions;
  // A term with several columns has a generalized VIF, which is on another scale, so it cannot be
  // the largest VIF.
  const sizes = checks.vif.map(({ gvif, df }) => (gvif === null ? Infinity : df === 1 ? gvif : 0));
  const term = sizes.indexOf(Math.max(...sizes));
  const largest = checks.vif[term];
  const verdict = collinearityVerdict(checks, style);
  const line =
    largest?.gvif && sizes[term] !== 0 ? (
      <TestLine
        name={`${words.largestInflation}, ${largest.name}`}
        figures={[["VIF", new Cells(report, style).figure(largest, "gvif", "gvif", { term })]]}
        says={verdict}
      />
    ) : (
      <p>{verdict}</p>
    );
  return (
    <Assumption name="overlap" report={report} lead={line}>
      <div class="narrow">
        <SheetTable sheet={inflationSheet(report, checks, style)} />
      </div>
    </Assumption>
  );
}
