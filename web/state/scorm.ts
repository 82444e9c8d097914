// Reporting practice to a SCORM 1.2 course, and resuming from it.
import { effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { variantOf } from "../../lib/exercise/student.js";
import type { Lesson } from "../../lib/options/lesson.js";
import { defaultProblem, differsByStudent } from "../../lib/options/practice.js";
import { type Attempt, freshAttempt } from "./attempt.js";
import type { Homework } from "./intent.js";
import { SavedText } from "./saved.js";
import {
  identified,
  type SetProblem,
  type Suspended,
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
    // A frame of another origin cannot be read, but one above it may be ours.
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

/** Results by question. An answer goes as text, since it may be a fraction or have a comma. */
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

/** What the course has made of the work. In a preview it is told nothing. */
export type Standing = "preview" | "kept" | "sending" | "refused";

const finishedStatuses = ["completed", "passed", "failed"];

export class Course {
  readonly standing: Signal<Standing>;
  /** The lesson's problem, in this student's variant. */
  readonly problem: SetProblem;
  /** The attempt to resume, if there is one for this problem. */
  readonly suspended: Suspended | undefined;

  readonly #api: Api;
  readonly #started = performance.now();
  /** Holds the work until the course has accepted it. */
  readonly #unsent: SavedText;
  readonly #status: string;
  #attempt: Attempt;
  #accepted: Attempt | undefined;

  constructor(api: Api, lesson: Lesson) {
    const read = (name: string): string => String(api.LMSGetValue(`cmi.${name}`));
    this.#api = api;
    const set = lesson.practice ?? defaultProblem;
    const student = differsByStudent(set) && read("core.student_id");
    const problem = identified(
      student ? { ...set, student, seed: variantOf(student) } : set,
      lesson,
    );
    this.problem = problem;
    this.#status = read("core.lesson_status");
    this.#unsent = new SavedText(problem, `unsent ${read("core.student_id")}`);
    // Moodle grades whatever it is sent in a preview, and takes even LMSFinish for an attempt.
    const isPreview =
      ["browse", "review"].includes(read("core.lesson_mode")) ||
      read("core.credit") === "no-credit";
    this.standing = signal(isPreview ? "preview" : "kept");
    const stored = suspendedIn(read("suspend_data"), problem);
    const isFinal = isPreview || (stored?.namesProblem && stored.attempt.right !== null);
    const unsent = suspendedIn(this.#unsent.read() ?? "", problem);
    // A course may hand back what it was given, even though it failed to keep it.
    const isSame = JSON.stringify(unsent) === JSON.stringify(stored);
    this.suspended = (!isFinal || isSame ? unsent : undefined) ?? stored;
    this.#attempt = this.suspended?.attempt ?? freshAttempt;
    this.#accepted = this.suspended === unsent ? undefined : this.#attempt;
  }

  /** From now on, tells the course of every change. */
  follow(homework: ReadonlySignal<Homework>): void {
    if (this.standing.peek() === "preview") return;
    const stop = effect(() => {
      const { attempt } = homework.value;
      this.#attempt = attempt;
      if (attempt === this.#accepted) return;
      this.#unsent.write(suspendData(this.problem, attempt));
      if (this.standing.peek() === "kept") this.standing.value = "sending";
      // A course may make a request for each commit, so typing is reported when it pauses.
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

  /** Browsers block a course's requests while a page unloads, so every change is committed. */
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
    // A course need not have these.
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

/** The course that frames this page, if there is one. */
export function joinCourse(lesson: Lesson): Course | undefined {
  const api = apiAbove(window);
  return api && String(api.LMSInitialize("")) === "true" ? new Course(api, lesson) : undefined;
}
