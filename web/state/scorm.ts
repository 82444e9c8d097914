// Reports a student's practice to a learning management system (the "course") through SCORM 1.2,
// and resumes the attempt that the course has stored.
import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { variantOf } from "../../lib/exercise/student.js";
import { defaultProblem, differsByStudent, largestSeed } from "../../lib/options/exercise.js";
import type { Lesson } from "../../lib/options/lesson.js";
import { type Attempt, freshAttempt } from "./attempt.js";
import type { Homework } from "./intent.js";
import { SavedText } from "./saved.js";
import {
  identified,
  type SetProblem,
  type Suspended,
  seedIn,
  suspendData,
  suspendedIn,
} from "./suspend-data.js";

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(nothing: ""): string;
  LMSFinish(nothing: ""): string;
}

function apiAbove(frame: (Window & { API?: Api }) | null): Api | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // Reading a cross-origin frame throws, but one of its ancestors may still have the API.
  }
  return frame.parent === frame
    ? apiAbove(frame.opener === frame ? null : frame.opener)
    : apiAbove(frame.parent);
}

function timeSpan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

/**
 * Returns the `cmi.interactions` values that report each question's result. Answers are sent as
 * text and not as numbers, because one may be a fraction or have a decimal comma.
 */
function interactionsOf({ answers, marks = {} }: Attempt): [name: string, value: string][] {
  return Object.entries(marks).flatMap(([name, isRight], i) =>
    Object.entries({
      id: `q${i + 1}_${name.replace(/\W+/g, "_").replace(/_$/, "").slice(0, 60)}`,
      type: "fill-in",
      weighting: "1",
      student_response: answers[name]?.trim() ?? "",
      result: isRight ? "correct" : "wrong",
    }).map(([field, value]): [string, string] => [`cmi.interactions.${i}.${field}`, value]),
  );
}

/**
 * The state of saving the student's work to the course. In "preview" and "review" mode, nothing is
 * sent.
 */
export type SaveStatus = "preview" | "review" | "kept" | "sending" | "refused";

const finishedStatuses = ["completed", "passed", "failed"];

export class Course {
  readonly standing: Signal<SaveStatus>;
  /** The lesson's problem, with the variant that this attempt uses. */
  readonly problem: SetProblem;
  /** The attempt to resume, if there is one for this problem. */
  readonly suspended: Suspended | undefined;

  readonly #api: Api;
  readonly #started = performance.now();
  /**
   * A copy of the work in the browser's storage, kept until the course confirms that it is saved.
   */
  readonly #unsent: SavedText;
  readonly #status: string;
  #attempt: Attempt;
  #accepted: Attempt | undefined;

  constructor(api: Api, lesson: Lesson) {
    const read = (name: string): string => String(api.LMSGetValue(`cmi.${name}`));
    this.#api = api;
    const set = lesson.practice ?? defaultProblem;
    const varies = differsByStudent(set);
    const student = varies && read("core.student_id");
    const variant = (seed: number): SetProblem =>
      identified({ ...set, ...(student && { student }), seed: varies ? seed : set.seed }, lesson);
    // Older saved attempts do not record their variant, which was derived from the student's id.
    const byId = variant(student ? variantOf(student) : set.seed);
    const attemptIn = (text: string): (Suspended & { problem: SetProblem }) | undefined => {
      const problem = variant(seedIn(text) ?? byId.seed);
      const suspended = suspendedIn(text, problem);
      return suspended && { ...suspended, problem };
    };
    this.#status = read("core.lesson_status");
    this.#unsent = new SavedText(byId, `unsent ${read("core.student_id")}`);
    const stored = attemptIn(read("suspend_data"));
    const isFinished = stored !== undefined && stored.attempt.right !== null;
    // Nothing may be sent in a preview, because Moodle grades whatever it receives there, and
    // counts even LMSFinish as an attempt.
    const isReadOnly =
      ["browse", "review"].includes(read("core.lesson_mode")) ||
      read("core.credit") === "no-credit";
    this.standing = signal(isReadOnly ? (isFinished ? "review" : "preview") : "kept");
    const isFinal = isReadOnly || (isFinished && stored.namesProblem);
    const unsent = attemptIn(this.#unsent.read() ?? "");
    // A course may return the data that it was sent even though saving failed. A local copy that
    // matches is therefore still treated as unsent.
    const isSame = JSON.stringify(unsent) === JSON.stringify(stored);
    // A preview does not resume an unfinished attempt, because finishing it there would reveal the
    // solution while the attempt still counts.
    const resumed =
      isReadOnly && !isFinished ? undefined : ((!isFinal || isSame ? unsent : undefined) ?? stored);
    this.suspended = resumed;
    // A new attempt or a preview gets a random variant. SCORM does not number attempts, so there is
    // no other way to avoid a variant whose solution the student has seen.
    this.problem = resumed?.problem ?? variant(1 + Math.floor(Math.random() * largestSeed));
    this.#attempt = this.suspended?.attempt ?? freshAttempt;
    this.#accepted = this.suspended === unsent ? undefined : this.#attempt;
  }

  /** Starts reporting every change in the student's attempt to the course. */
  follow(homework: ReadonlySignal<Homework>): void {
    if (["preview", "review"].includes(this.standing.peek())) return;
    const stop = effect(() => {
      const { attempt } = homework.value;
      this.#attempt = attempt;
      if (attempt === this.#accepted) return;
      this.#unsent.write(suspendData(this.problem, attempt));
      if (this.standing.peek() === "kept") this.standing.value = "sending";
      // A course may make a network request for each commit, so typing is reported only after a
      // pause.
      const timer = setTimeout(() => this.report(), attempt.right === null ? 400 : 0);
      return () => clearTimeout(timer);
    });
    const leave = (): void => {
      stop();
      this.report();
      this.#api.LMSFinish("");
    };
    addEventListener("pagehide", leave, { once: true });
  }

  /**
   * Sends the attempt to the course and commits it. This is done after every change, because
   * browsers block a course's requests while the page is unloading.
   */
  report(): void {
    const api = this.#api;
    const attempt = this.#attempt;
    const changes = attempt === this.#accepted ? {} : this.#valuesFor(attempt);
    const succeeds = (call: () => string): boolean => {
      try {
        return String(call()) === "true";
      } catch {
        return false;
      }
    };
    succeeds(() =>
      api.LMSSetValue("cmi.core.session_time", timeSpan(performance.now() - this.#started)),
    );
    // A course may not support the next fields, so failures are ignored. `lesson_location` shows
    // the instructor which variant the student had.
    if (differsByStudent(this.problem))
      succeeds(() => api.LMSSetValue("cmi.core.lesson_location", `variant ${this.problem.seed}`));
    if ("core.score.raw" in changes) {
      succeeds(() => api.LMSSetValue("cmi.core.score.min", "0"));
      succeeds(() => api.LMSSetValue("cmi.core.score.max", "100"));
      for (const [name, value] of interactionsOf(attempt))
        succeeds(() => api.LMSSetValue(name, value));
    }
    const outcomes = Object.entries({ ...changes, "core.exit": "suspend" }).map(([name, value]) =>
      succeeds(() => api.LMSSetValue(`cmi.${name}`, value)),
    );
    const isKept = succeeds(() => api.LMSCommit("")) && outcomes.every(Boolean);
    this.standing.value = isKept ? "kept" : "refused";
    if (!isKept) return;
    this.#accepted = attempt;
    this.#unsent.write(undefined);
  }

  #valuesFor(attempt: Attempt): Record<string, string> {
    const { right, marks } = attempt;
    const suspended = { suspend_data: suspendData(this.problem, attempt) };
    if (right === null)
      return finishedStatuses.includes(this.#status)
        ? suspended
        : { ...suspended, "core.lesson_status": "incomplete" };
    return {
      ...suspended,
      "core.score.raw": String(
        Math.round((100 * right) / (marks ? Object.keys(marks) : this.problem.ask).length),
      ),
      "core.lesson_status": "completed",
    };
  }
}

/** Connects to the SCORM course in a parent frame or opener window, if there is one. */
export function joinCourse(lesson: Lesson): Course | undefined {
  const api = apiAbove(window);
  return api && String(api.LMSInitialize("")) === "true" ? new Course(api, lesson) : undefined;
}
