import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import {
  givenBlocks,
  givenEquation,
  givenNotices,
  givenSetting,
  quantityIn,
} from "../../../lib/homework/given.js";
import { idOfName, symbolText } from "../../../lib/homework/names.js";
import { defaultLevel } from "../../../lib/options/lesson.js";
import { issueMessage } from "../../../lib/tables/messages.js";
import type { Deduction, GivenRequest, Issue } from "../../../wasm/workspace.js";
import { useDispatch, useHomework, useInputs, useLesson, useStyle } from "../context.js";
import { useReply } from "../useReply.js";
import { CheckAny } from "./CheckAny.js";
import { type Entries, GivenForm } from "./GivenForm.js";
import { Solution } from "./Solution.js";

function faultsIn(problem: Issue): string[] {
  if (problem.code === "badValue") return [problem.value.name];
  if (problem.code === "badLevel") return ["level"];
  if (problem.code !== "clash") return [];
  return [
    ...problem.values.map(({ name }) => name),
    problem.stated === null ? "" : (problem.name ?? ""),
  ];
}

/** The page for an exercise without data: what is given, and what follows. */
export function Exercise(): JSX.Element {
  const dispatch = useDispatch();
  const style = useStyle();
  const { editable } = useLesson();
  const { homework: words, page, decimalMark } = style.words;
  const text = useHomework().given;
  const { level } = useInputs();
  const request = useMemo(
    (): GivenRequest => ({
      text,
      level: level === defaultLevel ? null : level,
      decimalMark: decimalMark === "," ? "comma" : null,
    }),
    [text, level, decimalMark],
  );
  const answer = useReply("solve", request, request);
  // The form keeps its own entries while they are being typed, and otherwise takes the core's.
  const typed = useRef<{ text: string; entries: Entries }>(undefined);
  const sound = useRef<Deduction>(undefined);
  const [clearings, setClearings] = useState(0);
  if (!answer) return <p class="empty">{page.starting}</p>;

  const { reply: deduction, context: given } = answer;
  const { issue: problem, statements } = deduction;
  if (!problem || !sound.current || typed.current?.text !== text) sound.current = deduction;
  const entries =
    typed.current?.text === text
      ? typed.current.entries
      : Object.fromEntries(statements.map((stated) => [stated.name, stated.text]));
  const enter = (name: string, value: string): void => {
    const all = Object.entries({ ...entries, [name]: value.replaceAll("=", "") }).filter(
      ([, each]) => each !== "",
    );
    typed.current = {
      text: all.map((pair) => pair.join("=")).join("\n"),
      entries: Object.fromEntries(all),
    };
    dispatch({ type: "give", given: typed.current.text, run: `given ${name}` });
  };
  const replace = (replacement: string): void => dispatch({ type: "give", given: replacement });
  const setting = givenSetting(sound.current, style);
  const label = (name: string): string => name && symbolText(idOfName(name), setting);
  const blocks = problem ? [] : givenBlocks(deduction, setting);
  const notices = problem || statements.length === 0 ? [] : givenNotices(deduction, style, label);
  const equation = !problem && givenEquation(deduction, setting);
  const mayBeLine = notices.length > 0 && deduction.terms <= 1 && !quantityIn(deduction, "dfModel");
  return (
    <div class="exercise">
      <section>
        <div class="buttons data-head">
          <h2>{words.title}</h2>
          {editable && (
            <button
              type="button"
              onClick={() => {
                replace("");
                setClearings(clearings + 1);
              }}
            >
              {words.clear}
            </button>
          )}
        </div>
        <p class="note">{words.introduction}</p>
        <GivenForm
          key={clearings}
          entries={entries}
          deduction={sound.current}
          setting={setting}
          faults={problem ? faultsIn(problem) : undefined}
          onEnter={enter}
          onPaste={replace}
        />
        <div class="problem-line" aria-live="polite">
          {problem && <p class="problem">{issueMessage(problem, style, label)}</p>}
        </div>
      </section>
      <section class="results" aria-label={page.results}>
        {equation && <p class="equation">{equation}</p>}
        {editable && mayBeLine && (
          <button type="button" onClick={() => enter("dfModel", "1")}>
            {words.isLine}
          </button>
        )}
        {statements.length === 0 && !problem && <p class="empty">{words.empty}</p>}
        {blocks.length > 0 && (
          <>
            <h2>{words.found}</h2>
            <p class="note">{words.asTyped}</p>
            <CheckAny
              ids={blocks.flatMap((block) => (block.type === "step" ? block.id : []))}
              setting={setting}
              given={given}
            />
            <Solution blocks={blocks} style={style} />
          </>
        )}
        <div aria-live="polite">
          {notices.length > 0 && <h2>{words.missing}</h2>}
          {notices.map(({ message }) => (
            <p key={message} class="notice">
              {message}
            </p>
          ))}
        </div>
      </section>
    </div>
  );
}
