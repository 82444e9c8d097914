// The section of the Fit tab on hypothesis tests: the usual tests with their critical values, the
// user's own hypothesis, and joint confidence intervals.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { keysOf } from "../../../lib/keys.js";
import { significant } from "../../../lib/numbers/numerals.js";
import {
  alphaOf,
  jointSheet,
  statedHypothesis,
  statedTests,
} from "../../../lib/tables/decisions.js";
import { hypothesisSheet } from "../../../lib/tables/hypothesis.js";
import type { Report } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/calculator-session.js";
import { Select } from "../../ui/Choice.js";
import { useDispatch, useInputs, useStyle } from "../context.js";
import { CountField } from "../figures/CountField.js";
import { DecisionView } from "../figures/DecisionView.js";
import { NumberField } from "../figures/NumberField.js";
import { QuestionField } from "../figures/QuestionField.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";

function UsualTests({ report }: { report: Report }): JSX.Element | null {
  const dispatch = useDispatch();
  const style = useStyle();
  const words = style.words.decisions;
  const { alternative } = useInputs();
  const [wanted, setWanted] = useState("");
  const answer = useReply("tableTests", undefined, report);
  const tests = answer ? statedTests(answer.context, answer.reply, style) : [];
  const test = tests.find(({ name }) => name === wanted) ?? tests[0];
  if (!answer || !test) return null;
  // An α of 1 or more is read as a percentage, so 5 means 0.05.
  const setAlpha = (alpha: number): void => {
    const level = Number((1 - (alpha < 1 ? alpha : alpha / 100)).toFixed(15));
    if (level > 0 && level < 1) dispatch({ type: "set", changes: { level } });
  };
  return (
    <>
      <div class="toolbar">
        <Select
          label={words.of}
          options={tests.map(({ name }) => [name, name])}
          value={test.name}
          onChoose={setWanted}
        />
        {test.decision.law === "t" && (
          <Select
            label={words.alternative}
            options={keysOf(words.alternatives).map((key) => [key, words.alternatives[key]])}
            value={alternative ?? "twoSided"}
            onChoose={(chosen) => dispatch({ type: "set", changes: { alternative: chosen } })}
          />
        )}
        <NumberField
          label={words.alpha}
          value={significant(alphaOf(report), 15)}
          onEnter={(text) => setAlpha(Number(text))}
        />
      </div>
      <DecisionView report={answer.context} test={test} />
      {report.robust && <p class="note">{words.classical}</p>}
    </>
  );
}

function JointIntervals({ report }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const [count, setCount] = useState(0);
  const asked = useMemo(() => ({ report, count }), [report, count]);
  const answer = useReply("jointIntervals", { count }, asked);
  if (!answer) return null;
  const { reply, context } = answer;
  return (
    <>
      <div class="toolbar">
        <CountField
          label={style.words.joint.count}
          value={reply.count}
          onEnter={(typed) => setCount(typed ?? 0)}
        />
      </div>
      <SheetTable sheet={jointSheet(context.report, reply, context.count, style)} />
    </>
  );
}

export function Tests({ fit: { report, findings, refusals } }: { fit: Fit }): JSX.Element {
  const style = useStyle();
  const { hypothesis: words, decisions, joint } = style.words;
  const { hypothesis } = findings;
  return (
    <div class="nested">
      <UsualTests report={report} />
      <h2>{decisions.own}</h2>
      <QuestionField
        input="hypothesis"
        label={words.label}
        placeholder={`${report.coefficients.at(-1)?.term} = 1`}
        hint={words.hint}
        issue={refusals.hypothesis}
      />
      {hypothesis && (
        <>
          <SheetTable sheet={{ ...hypothesisSheet(report, hypothesis, style), notes: [] }} />
          <DecisionView report={report} test={statedHypothesis(hypothesis, style)} />
        </>
      )}
      <Section name="joint" title={joint.title}>
        <JointIntervals report={report} />
      </Section>
    </div>
  );
}
