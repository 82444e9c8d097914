// The section of the Diagnostics tab on constant variance, with its choice of tests.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { spreadKinds } from "../../../lib/analysis/findings.js";
import { Cells } from "../../../lib/tables/cells.js";
import { decisionCells, statedSpread } from "../../../lib/tables/decisions.js";
import { spreadVerdict } from "../../../lib/tables/verdicts.js";
import type { Report, SpreadKind, SpreadTest } from "../../../wasm/workspace.js";
import { Select } from "../../ui/Choice.js";
import { useDispatch, useInputs, useResult, useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import { DecisionView } from "../figures/DecisionView.js";
import { useReply } from "../useReply.js";
import { Assumption, TestLine } from "./Assumption.js";
import { ResidualPlot } from "./ResidualPlot.js";

const inOrder: SpreadKind[] = ["goldfeldQuandt", "brownForsythe", "spearman"];

function Order({ test }: { test: SpreadTest }): JSX.Element {
  const dispatch = useDispatch();
  const words = useStyle().words.assumptions;
  const { orderBy, ends } = useInputs();
  const names = (useResult()?.table?.columns ?? []).flatMap(({ name, kind }) =>
    kind === "number" || kind === "date" ? name : [],
  );
  return (
    <>
      <Select
        label={words.orderBy}
        options={[...new Set(["", ...names, orderBy ?? ""])].map((name) => [
          name,
          name || words.usualOrder,
        ])}
        value={orderBy ?? ""}
        onChoose={(name) => dispatch({ type: "set", changes: { orderBy: name || null } })}
      />
      {test.kind === "goldfeldQuandt" && (
        <CountField
          label={words.ends}
          value={ends ?? test.low.n}
          onEnter={(count) => dispatch({ type: "set", changes: { ends: count } })}
        />
      )}
    </>
  );
}

function ChosenTest({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  const words = style.words.assumptions;
  const [kind, setKind] = useState<SpreadKind>("white");
  const { reply: test, context = report } = useReply("spread", { kind }, report) ?? {};
  const isOrdered = test && inOrder.includes(test.kind);
  return (
    <>
      <div class="toolbar">
        <Select
          label={style.words.decisions.test}
          options={spreadKinds.map((each) => [each, words.spreadTests[each]])}
          value={kind}
          onChoose={(chosen) => setKind(chosen)}
        />
        {isOrdered && <Order test={test} />}
      </div>
      {test && <DecisionView report={context} test={statedSpread(context, test, style)} />}
      {isOrdered && test.decision.statistic !== null && (
        <p class="note">{words.orderedBy(test.orderedBy)}</p>
      )}
    </>
  );
}

export function Spread({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  const { reply: tests = [], context = report } = useReply("spreads", undefined, report) ?? {};
  const [test] = tests;
  const stated = test && statedSpread(context, test, style);
  const cells = stated && decisionCells(stated, new Cells(context, style));
  const line = stated && cells && (
    <TestLine
      name={stated.name}
      figures={[
        ["χ²", cells.statistic],
        ["p", cells.p],
      ]}
      says={spreadVerdict(tests, style)}
    />
  );
  return (
    <Assumption name="spread" report={report} lead={line}>
      <div class="nested">
        <ChosenTest report={report} />
        <div class="lead">
          <ResidualPlot report={report} kind="scaleLocation" />
        </div>
      </div>
    </Assumption>
  );
}
