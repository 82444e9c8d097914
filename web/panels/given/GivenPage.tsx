// The page for an exercise without data, with the given values on one side and the results on the
// other.
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { givenRequest, givenSetting, valueIn } from "../../../lib/given/given.js";
import { readerName } from "../../../lib/given/names.js";
import { keysOf } from "../../../lib/keys.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import type { Deduction, Issue, Stated } from "../../../wasm/workspace.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { useDispatch, useHomework, useInputs, useLesson, useStyle, useView } from "../context.js";
import { useReply } from "../useReply.js";
import { GivenBox } from "./GivenBox.js";
import { type Entries, GivenForm } from "./GivenForm.js";
import { GivenResults } from "./GivenResults.js";

const entriesOf = (statements: Stated[]): Entries =>
  Object.fromEntries(statements.map(({ name, text }) => [name, text]));

function faultsIn(problem: Issue): string[] {
  if (problem.code === "badValue") return [problem.value.name];
  if (problem.code === "badLevel") return ["level"];
  if (problem.code !== "clash") return [];
  return [
    ...problem.values.map(({ name }) => name),
    problem.stated === null ? "" : (problem.name ?? ""),
  ];
}

export function GivenPage(): JSX.Element {
  const dispatch = useDispatch();
  const style = useStyle();
  const { editable } = useLesson();
  const stacked = useView().stacked.value;
  const { homework: words, page, printouts } = style.words;
  const text = useHomework().given;
  const { level } = useInputs();
  const request = useMemo(() => givenRequest(text, level, style.choices), [text, level, style]);
  const answer = useReply("solve", request, request);
  // While the user types in the form, it shows the entries as they were typed. After any other
  // change to the text, it shows them as the core read them.
  const typed = useRef<{ text: string; entries: Entries }>(undefined);
  // The latest solution whose input the core accepted. While the current text is refused, the form
  // keeps the fields of that solution.
  const accepted = useRef<Deduction>(undefined);
  const [clearings, setClearings] = useState(0);
  const [cameWithValues] = useState(text !== "");
  if (!answer) return <p class="empty">{page.starting}</p>;

  const { reply: deduction, context: given } = answer;
  const { issue: problem, statements, printout } = deduction;
  if (!problem || !accepted.current || typed.current?.text !== text) accepted.current = deduction;
  const entries = typed.current?.text === text ? typed.current.entries : entriesOf(statements);
  const enter = (name: string, value: string): void => {
    const all = Object.entries({ ...entries, [name]: value.replaceAll("=", "") }).filter(
      ([, each]) => each !== "",
    );
    typed.current = {
      text: (printout?.text ?? "") + all.map((pair) => pair.join("=")).join("\n"),
      entries: Object.fromEntries(all),
    };
    dispatch({ type: "give", given: typed.current.text, run: `given ${name}` });
  };
  const setting = givenSetting(accepted.current, style);
  const label = (name: string): string => readerName(name, setting);
  const isStarted = statements.length > 0 || printout !== null;
  const mayBeLine = isStarted && deduction.terms <= 1 && valueIn(deduction, "dfModel") === null;
  // The form starts collapsed if the values come from a printout. It does so too on a narrow
  // screen, where it would push the results down, if the page opened with values already entered.
  const isFolded = printout !== null || (stacked && cameWithValues && clearings === 0);
  const form = (
    <GivenForm
      entries={entries}
      printed={entriesOf(printout?.statements ?? [])}
      deduction={accepted.current}
      setting={setting}
      faults={problem ? faultsIn(problem) : undefined}
      onEnter={enter}
    />
  );
  return (
    <div class="exercise">
      <section>
        <div class="buttons data-head">
          <h2>{words.title}</h2>
          {editable && (
            <button
              type="button"
              onClick={() => {
                dispatch({ type: "give", given: "" });
                setClearings(clearings + 1);
              }}
            >
              {words.clear}
            </button>
          )}
        </div>
        {!isFolded && <p class="note">{words.introduction}</p>}
        <div class="given" key={clearings}>
          {editable && (
            <GivenBox
              startsOpen={printout ? !stacked || problem !== null : problem?.code === "unknownName"}
            />
          )}
          {isFolded ? (
            <Disclosure
              title={words.more}
              startsOpen={printout ? statements.length > 0 : problem !== null}
            >
              {form}
            </Disclosure>
          ) : (
            form
          )}
        </div>
        <div class="problem-line" aria-live="polite">
          {problem && <p class="problem">{issueMessage(problem, style, label)}</p>}
        </div>
      </section>
      <GivenResults deduction={deduction} given={given} setting={setting}>
        {editable && !problem && (
          <div class="buttons">
            {mayBeLine && (
              <button type="button" onClick={() => enter("dfModel", "1")}>
                {words.isLine}
              </button>
            )}
            {deduction.signOfRIsOpen &&
              keysOf(printouts.signs).map((sign) => (
                <button key={sign} type="button" onClick={() => enter("sign", sign)}>
                  {printouts.signs[sign]}
                </button>
              ))}
          </div>
        )}
      </GivenResults>
    </div>
  );
}
