// The messages that tell a student whether their course platform records their work, by SCORM.
import type { JSX } from "preact";
import { differsByStudent } from "../../../lib/options/exercise.js";
import { useHomework, useStores, useStyle } from "../context.js";

/**
 * Returns whether answers must not be checked. That holds in a course's ungraded preview of an
 * exercise that is the same for everyone, where checking would reveal the answers.
 */
export function useIsSealed(): boolean {
  const { course } = useStores();
  return course?.standing.value === "preview" && !differsByStudent(course.problem);
}

/** Warns the student, before they start, if the course will not record this attempt. */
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

/** Says whether the course recorded the student's work, and offers to send it again if not. */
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
