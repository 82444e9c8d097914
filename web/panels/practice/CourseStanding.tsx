import type { JSX } from "preact";
import { useHomework, useStores, useStyle } from "../context.js";

/** Says that the work will not count, before any is done. */
export function CourseWarning(): JSX.Element | null {
  const { lesson, course } = useStores();
  const words = useStyle().words.practice;
  if (!lesson.scorm || (course && course.standing.value !== "preview")) return null;
  return <p class="notice">{course ? words.preview : words.noCourse}</p>;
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
