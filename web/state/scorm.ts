// Reporting practice to a SCORM 1.2 course, and resuming from it.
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

/** What the course has made of the work. In a preview or a review it is told nothing. */
export type Standing = "preview" | "review" | "kept" | "sending" | "refused";

const finishedStatuses = ["completed", "passed", "failed"];

export class Course {
  readonly standing: Signal<Standing>;
  /** The lesson's problem, in the variant of this attempt. */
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
    const varies = differsByStudent(set);
    const student = varies && read("core.student_id");
    const variant = (seed: number): SetProblem =>
      identified({ ...set, ...(student && { student }), seed: varies ? seed : set.seed }, lesson);
    // An attempt that does not name its variant has the one that follows from the student's id.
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
    // Moodle grades whatever it is sent in a preview, and takes even LMSFinish for an attempt.
    const isReadOnly =
      ["browse", "review"].includes(read("core.lesson_mode")) ||
      read("core.credit") === "no-credit";
    this.standing = signal(isReadOnly ? (isFinished ? "review" : "preview") : "kept");
    const isFinal = isReadOnly || (isFinished && stored.namesProblem);
    const unsent = attemptIn(this.#unsent.read() ?? "");
    // A course may hand back what it was given, even though it failed to keep it.
    const isSame = JSON.stringify(unsent) === JSON.stringify(stored);
    // Finishing an attempt in a preview would show its solution while it still counts.
    const resumed =
      isReadOnly && !isFinished ? undefined : ((!isFinal || isSame ? unsent : undefined) ?? stored);
    this.suspended = resumed;
    // A course does not number its attempts, so only chance keeps a new one, or a preview, from
    // repeating a variant whose solution the student has seen.
    this.problem = resumed?.problem ?? variant(1 + Math.floor(Math.random() * largestSeed));
    this.#attempt = this.suspended?.attempt ?? freshAttempt;
    this.#accepted = this.suspended === unsent ? undefined : this.#attempt;
  }

  /** From now on, tells the course of every change. */
  follow(homework: ReadonlySignal<Homework>): void {
    if (["preview", "review"].includes(this.standing.peek())) return;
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
    // A course need not have these. The first lets an instructor look the variant up.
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

/** The course that frames this page, if there is one. */
export function joinCourse(lesson: Lesson): Course | undefined {
  const api = apiAbove(window);
  return api && String(api.LMSInitialize("")) === "true" ? new Course(api, lesson) : undefined;
}
