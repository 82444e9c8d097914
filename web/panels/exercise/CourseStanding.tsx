import type { JSX } from "preact";
import { differsByStudent } from "../../../lib/options/exercise.js";
import { useHomework, useStores, useStyle } from "../context.js";

/** A preview of an exercise that is the same for everyone must not tell which answers are right. */
export function useIsSealed(): boolean {
  const { course } = useStores();
  return course?.standing.value === "preview" && !differsByStudent(course.problem);
}

/** Says that the work will not count, before any is done. */
export function CourseWarning(): JSX.Element | null {
  const { lesson, course } = useStores();
  const { practice: words, betweenSentences } = useStyle().words;
  const isSealed = useIsSealed();
  const standing = course?.standing.value;
  if (standing === "review") return <p class="note">{words.review}</p>;
  if (!lesson.scorm || (course && standing !== "preview")) return null;
  return (
    <p class="notice">
      {course ? words.preview : words.noCourse}
      {isSealed && betweenSentences + words.sealedPreview}
    </p>
  );
}

/** Says what the course did with the work. */
export function CourseReceipt(): JSX.Element | null {
  const { course } = useStores();
  const { right } = useHomework().attempt;
  const { practice, page } = useStyle().words;
  const standing = course?.standing.value;
  if (standing === "kept" && right !== null) return <p class="note">{practice.recorded}</p>;
  if (standing !== "refused") return null;
  return (
    <p class="problem" role="alert">
      {practice.notRecorded}{" "}
      <button type="button" onClick={() => course?.report()}>
        {page.failures.retry}
      </button>
    </p>
  );
}
