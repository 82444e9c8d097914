// The editor in which an instructor writes an exercise, beside a live preview of it.
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Source } from "../../../lib/exercise/variant.js";
import { issueIn } from "../../../lib/issue.js";
import {
  defaultProblem,
  differsByStudent,
  type ExerciseSettings,
  ownProblem,
  withFixedColumns,
} from "../../../lib/options/exercise.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { useLatest } from "../../ui/useLoading.js";
import { type Home, useHomework, useInputs, useStores, useStyle } from "../context.js";
import { StudentField } from "../exercise/StudentField.js";
import { NoVariant, useAsk, useVariant } from "../exercise/useVariant.js";
import { HelpChoices, MadeUpChoices, VariationChoices } from "./Choices.js";
import { HandOut } from "./HandOut.js";
import { OpenSaved } from "./OpenSaved.js";
import { offeredFor } from "./offered.js";
import { Preview } from "./Preview.js";
import { QuestionList } from "./QuestionList.js";
import { StoryFields } from "./StoryFields.js";
import type { Writing } from "./writing.js";

const unwritten: ExerciseSettings = { ...defaultProblem, ...ownProblem, vary: "none" };

/**
 * Returns the exercise that is being written, and its source of data. The source is whatever was on
 * the screen: a made-up practice problem, the given values or the user's table.
 */
function useWriting(): Writing & { source: Source } {
  const { calculator, view, lesson } = useStores();
  const { problem: posed, written = unwritten, withoutData, given: text } = useHomework();
  const { choices } = useStyle();
  const onShow = useInputs();
  const isPractice = !withoutData && view.tab.value === "practice";
  const inputs = isPractice ? lesson.inputs : onShow;
  const given = withoutData ? text : null;
  const source = useMemo(() => ({ inputs, given, choices }), [inputs, given, choices]);
  const problem = useMemo(
    (): ExerciseSettings =>
      isPractice
        ? posed
        : withoutData
          ? { ...written, vary: "none", size: null, personal: false }
          : written,
    [isPractice, posed, withoutData, written],
  );
  const write: Writing["write"] = (changes, run) =>
    calculator.dispatch({
      ...(isPractice
        ? { type: "pose", changes }
        : { type: "write", written: { ...problem, ...changes } }),
      ...(run && { run }),
    });
  return { problem, write, source };
}

export function Editor({ home }: { home: Home }): JSX.Element {
  const { view, calculator } = useStores();
  const hasWritten = useHomework().written !== undefined;
  const style = useStyle();
  const { editor: words, page } = style.words;
  const ask = useAsk();
  const { problem: written, write, source } = useWriting();
  const { vary, seed, size, pattern, story } = written;
  const offer = useLatest(
    useCallback(
      () => offeredFor(ask, written, source, style),
      [ask, source, style, vary ? "" : [seed, size, pattern, story].join()],
    ),
  );
  const offered = offer.value;
  const problem = useMemo(() => {
    const usual =
      offered?.sets[0]?.names ?? offered?.questions.slice(0, 1).map(({ name }) => name) ?? [];
    return written.ask.length > 0 ? written : { ...written, ask: usual };
  }, [written, offered]);
  const [student, setStudent] = useState<{ student: string; seed: number }>();
  const shown = useMemo(
    () =>
      student && differsByStudent(problem) ? { ...withFixedColumns(problem), ...student } : problem,
    [problem, student],
  );
  const variant = useVariant(offered && shown, source);
  const posed = variant.value;
  const issue = issueIn(variant.error);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const writing = { problem, write };
  const columns =
    posed?.table.filter(({ type }) => type === "number").map(({ name }) => name) ?? [];
  const { attempts, hints, solution } = problem;
  return (
    <div class="editor">
      <section class="writing">
        <div class="buttons data-head">
          <h2 ref={heading} tabIndex={-1}>
            {page.makeExercise}
          </h2>
          <button
            type="button"
            onClick={() => {
              view.writing.value = false;
            }}
          >
            {words.close}
          </button>
        </div>
        <Disclosure title={words.open}>
          <OpenSaved />
        </Disclosure>
        {vary && hasWritten && (
          <button
            type="button"
            class="link"
            onClick={() => calculator.dispatch({ type: "write", written: undefined })}
          >
            {words.startAnother}
          </button>
        )}
        {offered ? (
          <>
            <StoryFields {...writing} columns={columns} />
            <QuestionList
              {...writing}
              offered={offered}
              posed={posed}
              faulty={issue?.code === "badExercise" && issue.name ? issue.name : undefined}
            />
            {!vary && <MadeUpChoices {...writing} />}
            {vary && source.given === null && <VariationChoices {...writing} posed={posed} />}
            <HelpChoices {...writing} />
            <h3>{words.handOut}</h3>
            {posed ? (
              <HandOut home={home} posed={posed} seed={seed} source={source} />
            ) : (
              <div class="problem-line">
                <NoVariant {...variant} />
              </div>
            )}
          </>
        ) : (
          <NoVariant {...offer} />
        )}
      </section>
      {posed && (
        <section class="results preview practice" aria-label={words.preview}>
          <p class="note">{words.preview}</p>
          <h2>{posed.title}</h2>
          {differsByStudent(shown) && (
            <StudentField
              problem={{ ...shown, personal: false }}
              variant={posed.paper.seed}
              onChoose={setStudent}
            />
          )}
          <Preview key={JSON.stringify([posed.paper, attempts, hints, solution])} posed={posed} />
        </section>
      )}
    </div>
  );
}
