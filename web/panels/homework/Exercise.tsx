import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { GivenRequest, Issue, Solution } from "../../../wasm/workspace.js";
import { givenBlocks, givenNotices, givenSetting } from "../../report/homework/given.js";
import { idOfName, symbolText } from "../../report/homework/names.js";
import { issueMessage } from "../../report/messages.js";
import { useCalculator, useHomework, useLesson, useStyle } from "../context.js";
import { useReply } from "../useReply.js";
import { CheckedSolution } from "./CheckedSolution.js";
import { type Entries, GivenForm } from "./GivenForm.js";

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
  const homework = useHomework();
  const style = useStyle();
  const { editable, panels } = useLesson();
  const { inputs, failed } = useCalculator();
  const { homework: words, page, decimalMark } = style.words;
  const text = homework.given.value;
  const { level } = inputs.value;
  const request = useMemo(
    (): GivenRequest => ({ text, level, decimalMark: decimalMark === "," ? "comma" : null }),
    [text, level, decimalMark],
  );
  const answer = useReply("solve", request, request);
  // The form keeps its own entries while they are being typed, and otherwise takes the core's.
  const typed = useRef<{ text: string; entries: Entries }>(undefined);
  const sound = useRef<Solution>(undefined);
  if (!answer) return <p class="empty">{failed.value ? page.engineFailed : page.starting}</p>;

  const { reply: solution, context: given } = answer;
  const { problem, statements } = solution;
  if (!problem || !sound.current || typed.current?.text !== text) sound.current = solution;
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
    homework.given.value = typed.current.text;
  };
  const replace = (replacement: string): void => {
    homework.given.value = replacement;
  };
  const setting = givenSetting(sound.current, style);
  const label = (name: string): string => name && symbolText(idOfName(name), setting);
  const blocks = problem ? [] : givenBlocks(solution, setting);
  const notices = problem || statements.length === 0 ? [] : givenNotices(solution, style, label);
  return (
    <div class="exercise">
      <section>
        <div class="buttons data-head">
          <h2>{words.title}</h2>
          {editable && (
            <button type="button" onClick={() => replace("")}>
              {words.clear}
            </button>
          )}
          {editable && panels.includes("data") && (
            <button
              type="button"
              onClick={() => {
                homework.withoutData.value = false;
              }}
            >
              {words.leave}
            </button>
          )}
        </div>
        <p class="note">{words.introduction}</p>
        <GivenForm
          entries={entries}
          solution={sound.current}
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
        <div aria-live="polite">
          {notices.map(({ message }) => (
            <p key={message} class="notice">
              {message}
            </p>
          ))}
        </div>
        {statements.length === 0 && !problem && <p class="empty">{words.empty}</p>}
        {blocks.length > 0 && (
          <>
            <h2>{words.found}</h2>
            <p class="note">{words.asTyped}</p>
            <CheckedSolution blocks={blocks} setting={setting} given={given} />
          </>
        )}
      </section>
    </div>
  );
}
