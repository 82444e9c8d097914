// A student's attempt at one variant of an exercise, and the reducer that updates it.

/**
 * A student's answers and marks, each keyed by question name. Saved work stores this object as it
 * is, so fields may be added but never renamed or removed.
 */
export interface Attempt {
  answers: Partial<Record<string, string>>;
  /**
   * `count` is how many times an answer has been checked. `stands` is true if the answer has not
   * been edited since its last check.
   */
  checks?: Partial<Record<string, { count: number; stands: boolean }>>;
  /**
   * The number of correct answers, or null until the attempt is finished. `marks` then says which
   * answers were correct.
   */
  right: number | null;
  marks?: Record<string, boolean>;
}

export type AttemptCommand =
  | { type: "answer"; name: string; answer: string }
  | { type: "check"; name: string }
  /** Takes one off the count of checks used, because the checked answer was not a number. */
  | { type: "refund"; name: string }
  /**
   * Ends the attempt. `answers` holds the answers that were marked, because the student may have
   * typed more while marking was in progress.
   */
  | { type: "finish"; answers: Attempt["answers"]; marks: Record<string, boolean> };

/**
 * The most characters in an answer. Even if every answer is this long, the saved state fits in
 * SCORM's limit of 4,096 characters.
 */
export const longestAnswer = 24;

export const freshAttempt: Attempt = { answers: {}, right: null };

export const isUnderWay = ({ answers, right }: Attempt): boolean =>
  right === null && Object.values(answers).some((answer) => answer?.trim());

export function attempted(attempt: Attempt, command: AttemptCommand): Attempt {
  if (attempt.right !== null) return attempt;
  if (command.type === "finish") {
    const { answers, marks } = command;
    return { ...attempt, answers, marks, right: Object.values(marks).filter(Boolean).length };
  }
  const { name } = command;
  const { count = 0, stands = false } = attempt.checks?.[name] ?? {};
  const checked = (next: { count: number; stands: boolean }): Attempt => ({
    ...attempt,
    checks: { ...attempt.checks, [name]: next },
  });
  if (command.type === "refund") return checked({ count: Math.max(0, count - 1), stands });
  if (command.type === "check")
    return stands || !attempt.answers[name]?.trim()
      ? attempt
      : checked({ count: count + 1, stands: true });
  const answer = command.answer.replace(/[\p{Cc}\p{Cs}]/gu, "");
  return {
    ...(stands ? checked({ count, stands: false }) : attempt),
    answers: { ...attempt.answers, [name]: answer },
  };
}
