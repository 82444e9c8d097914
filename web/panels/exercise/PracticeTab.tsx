// The Practice tab, which poses an exercise and keeps the student's attempt.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Posed, type Source, titleOfProblem } from "../../../lib/exercise/variant.js";
import {
  differsByStudent,
  type ExerciseSettings,
  largestSeed,
  storyCount,
} from "../../../lib/options/exercise.js";
import { type AttemptCommand, isUnderWay } from "../../state/attempt.js";
import { intentOf } from "../../state/intent.js";
import { useConfirm } from "../../ui/useConfirm.js";
import { useHomework, useStores, useStyle } from "../context.js";
import { Activity } from "./Activity.js";
import { CourseReceipt, CourseWarning, useIsSealed } from "./CourseStanding.js";
import { marksOf } from "./Questions.js";
import { awaitsStudent, StudentField } from "./StudentField.js";
import { NoVariant, useAsk, useVariant } from "./useVariant.js";

/**
 * Defaults for the options that the calculator would otherwise ask about. A student cannot know
 * what the author meant, and a stored variant must keep its numbers. So a new observation has a
 * weight of 1, which its question states, and the rows are one series in the table's order.
 */
const unlessStated = { newWeight: 1, time: "none", panel: "none" };

/**
 * Returns the data from which the exercise is posed. An exercise on the lesson's own data uses the
 * author's settings, whatever the student has chosen since.
 */
function useExerciseSource(): Source {
  const { lesson } = useStores();
  const style = useStyle();
  const choices = useHomework().problem.vary ? lesson.choices : style.choices;
  return useMemo(
    () => ({ inputs: { ...unlessStated, ...lesson.inputs }, given: lesson.given, choices }),
    [lesson, choices],
  );
}

/**
 * Discards a finished attempt restored from the SCORM course, if it seems to belong to another
 * problem. Version 1 of the saved format does not identify its problem, so such an attempt is
 * marked again, and is kept only if its answers earn the same score.
 */
function useOldAttempt(posed: Posed | undefined): void {
  const { calculator, course, lesson } = useStores();
  const { attempt } = useHomework();
  const ask = useAsk();
  const isDoubtful = course?.suspended?.attempt === attempt && !course.suspended.namesProblem;
  useEffect(() => {
    if (!posed || !isDoubtful || attempt.right === null) return;
    void marksOf(ask, posed, attempt).then((marks) => {
      // Version 1 of the saved data was scored without tolerances, so coarsely rounded answers do
      // not count here.
      const score = marks.filter((mark) => mark?.verdict?.correct && !mark.verdict.coarse).length;
      if (score === attempt.right) return;
      const start = intentOf(lesson);
      calculator.dispatch({
        type: "restart",
        intent: { ...start, homework: { ...start.homework, problem: posed.problem } },
      });
    });
  }, [isDoubtful, posed]);
}

export function PracticeTab(): JSX.Element {
  const { calculator, lesson, course } = useStores();
  const { problem, attempt } = useHomework();
  const style = useStyle();
  const { practice, page, exercise } = style.words;
  const [confirm, prompt] = useConfirm();
  const waits = awaitsStudent(problem) && !course;
  const variant = useVariant(waits ? undefined : problem, useExerciseSource());
  const posed = variant.value?.problem === problem ? variant.value : undefined;
  useOldAttempt(posed);
  const pose = (changes: Partial<ExerciseSettings>): void =>
    calculator.dispatch({ type: "pose", changes });
  const seed = posed?.paper.seed ?? problem.seed;
  const another = (): void =>
    confirm(isUnderWay(attempt) && page.discard, () =>
      pose({ seed: (seed % largestSeed) + 1, story: ((problem.story ?? 1) % storyCount) + 1 }),
    );
  const isSealed = useIsSealed();
  const onAttempt = (command: AttemptCommand): void =>
    calculator.dispatch({
      ...command,
      problem,
      ...(command.type === "answer" && { run: `answer ${command.name}` }),
    });
  const isOwn = differsByStudent(problem);
  return (
    <div class="practice">
      <h2>{titleOfProblem({ ...problem, seed }, style)}</h2>
      <CourseWarning />
      {isOwn &&
        (course ? (
          <p class="note">{exercise.variant(seed)}</p>
        ) : (
          <StudentField problem={problem} variant={seed} onChoose={pose} />
        ))}
      {lesson.editable && !problem.vary && (
        <button type="button" onClick={another}>
          {practice.another}
        </button>
      )}
      {prompt}
      {posed ? (
        <Activity posed={posed} attempt={attempt} isSealed={isSealed} onAttempt={onAttempt}>
          <CourseReceipt />
        </Activity>
      ) : (
        !waits && <NoVariant {...variant} />
      )}
    </div>
  );
}
