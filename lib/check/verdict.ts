// Puts the core's verdict on a student's answer into words.
import type { Cause, Kind, SlipCode, Verdict } from "../../wasm/workspace.js";
import { symbolText, titleOf } from "../given/names.js";
import { asTyped, digitsBeside, significant } from "../numbers/numerals.js";
import type { Basics } from "../numbers/quantities.js";
import type { Setting } from "../steps/setting.js";
import { undefinedText } from "../tables/cells.js";

export interface Check {
  /** Whether the answer matches the correct value to the number of digits that the student gave. */
  correct: boolean;
  message: string;
  /** The common mistakes that would produce the student's answer. */
  causes: { code: SlipCode; message: string }[];
}

// The mistakes of rounding or scale. A student who made only these used the right method.
const nearMisses: SlipCode[] = [
  "roundedCoefficients",
  "roundedStep",
  "roundedThroughout",
  "truncated",
  "percent",
];

export function causeMessage({ code, used }: Cause, kind: Kind, setting: Setting<Basics>): string {
  const { style } = setting;
  const parts = used.map(({ id, value }) => ({
    symbol: symbolText(id, setting),
    value: style.text(asTyped(value ?? 0, style.digits)),
    step: titleOf(id, setting),
  }));
  const separator = style.words.decimalMark === "," ? "; " : ", ";
  return style.words.slips[code]({
    value: parts[0]?.value ?? "",
    step: parts[0]?.step ?? "",
    used: parts.map(({ symbol, value }) => `${symbol} = ${value}`).join(separator),
    place: used[0]?.id.kind,
    kind,
    sums: style.sums,
  });
}

/**
 * Puts the core's verdict on a student's answer into words, with the likely mistakes. The message
 * for a wrong answer does not reveal the correct value.
 */
export function checkOf(verdict: Verdict, setting: Setting<Basics>): Check {
  const { correct, coarse, isNumber, right, causes, allowed } = verdict;
  const words = setting.style.words.homework.check;
  const isNear = causes.length > 0 && causes.every(({ code }) => nearMisses.includes(code));
  const wrong = verdict.causesAreJoint ? words.jointly : words.wrong[Math.min(2, causes.length)];
  const { style } = setting;
  const end = (value: number): string =>
    style.text(
      significant(
        value,
        digitsBeside(value, allowed && allowed.most - allowed.least, style.digits),
      ),
    );
  const accepted = allowed ? words.allowed(end(allowed.least), end(allowed.most)) : words.right;
  const judged = correct ? (coarse ? words.coarse : accepted) : isNear ? words.nearly : wrong;
  const message = right.value === null ? undefinedText(right.reasons.value, setting.style) : judged;
  return {
    correct,
    message: isNumber ? (message ?? "") : words.notANumber,
    causes: causes.map((cause) => ({
      code: cause.code,
      message: causeMessage(cause, right.id.kind, setting),
    })),
  };
}

export interface Feedback {
  /** "coarse" means that the answer is correct to its digits, but has too few of them. */
  tone: "right" | "coarse" | "wrong";
  message: string;
  causes: string[];
}

export function feedbackOf(verdict: Verdict, setting: Setting<Basics>): Feedback {
  const { correct, message, causes } = checkOf(verdict, setting);
  const tone = verdict.coarse ? "coarse" : correct ? "right" : "wrong";
  return { tone, message, causes: causes.map((cause) => cause.message) };
}
