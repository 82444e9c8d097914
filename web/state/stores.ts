// Creates the state of one calculator from a lesson, and connects it to saved work and SCORM.
import { effect } from "@preact/signals";
import { download } from "../../lib/download.js";
import { loadLanguage } from "../../lib/languages/style.js";
import type { Lesson } from "../../lib/options/lesson.js";
import type { Engine } from "../engine/engine.js";
import { freshAttempt } from "./attempt.js";
import { Calculator } from "./calculator.js";
import { enteredIn, type Intent, intentOf } from "./intent.js";
import type { Saved, SavedWork } from "./saved.js";
import type { Course } from "./scorm.js";
import { View } from "./view.js";

/** The state objects that belong to one calculator on the page. */
export interface Stores {
  lesson: Lesson;
  engine: Engine;
  calculator: Calculator;
  view: View;
  /** The SCORM course that receives the practice results, if the page runs inside one. */
  course: Course | undefined;
  close(): void;
}

function resumed(
  start: Intent,
  { inputs: kept, policy, basis = null, choices, homework, isAudited }: Saved,
): Intent {
  const inputs = isAudited ? kept : { ...kept, reading: { ...kept.reading, accepted: true } };
  return {
    ...start,
    draft: { inputs: enteredIn({ ...start.draft.inputs, ...inputs }, choices), policy, basis },
    choices: { ...start.choices, ...choices },
    homework: { ...start.homework, ...homework },
  };
}

/**
 * Opens a lesson in a new calculator. `work` is the browser's saved copy of what the user has
 * entered. If it is given, it is restored first, and then updated after every change.
 */
export async function openLesson(
  engine: Engine,
  lesson: Lesson,
  work?: SavedWork,
): Promise<Stores> {
  const saved = work?.restore();
  const start = saved ? resumed(intentOf(lesson), saved) : intentOf(lesson);
  const course = lesson.scorm
    ? (await download(() => import("./scorm.js"))).joinCourse(lesson)
    : undefined;
  const inCourse = course && {
    problem: course.problem,
    attempt: course.suspended?.attempt ?? freshAttempt,
  };
  // The calculator is created first, so that the core and the language's text download in parallel.
  const calculator = new Calculator(engine, {
    ...start,
    homework: { ...start.homework, ...inCourse },
  });
  await loadLanguage(start.choices.language, "first").catch((error: unknown) => {
    calculator.close();
    throw error;
  });
  course?.follow(calculator.homework);
  const view = new View(calculator, lesson);
  if (saved?.practising && view.tabs.includes("practice")) view.tab.value = "practice";
  const stopSaving = effect(() => {
    const { draft, choices, homework } = calculator.intent.value;
    const { inputs, policy, basis } = draft;
    const practising = view.tab.value === "practice";
    const kept = work?.keep({ inputs, policy, basis, choices, homework, practising }) ?? true;
    view.survivesReload.value = kept || inputs.text === lesson.inputs.text;
  });
  const close = (): void => {
    stopSaving();
    view.close();
    calculator.close();
  };
  return { lesson, engine, calculator, view, course, close };
}
