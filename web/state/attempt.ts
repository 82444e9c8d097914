// A student's work on one variant, and how it changes.

/** Each record is by the questions' names. Saved work holds it as it is, so fields are only added. */
export interface Attempt {
  answers: Partial<Record<string, string>>;
  /** How often an answer was checked, and whether the last check was of what it says now. */
  checks?: Partial<Record<string, { count: number; stands: boolean }>>;
  /** How many were right, and which, once it is finished. */
  right: number | null;
  marks?: Record<string, boolean>;
}

export type AttemptCommand =
  | { type: "answer"; name: string; answer: string }
  | { type: "check"; name: string }
  /** Gives a check back, because the answer turned out not to be a number. */
  | { type: "refund"; name: string }
  /** `answers` are those that were marked: others may have been typed meanwhile. */
  | { type: "finish"; answers: Attempt["answers"]; marks: Record<string, boolean> };

/** With every question answered at this length, the saved state is within SCORM's 4,096. */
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
