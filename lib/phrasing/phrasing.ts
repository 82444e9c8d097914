// The types that every language's catalogue of messages must satisfy, and text helpers that the
// catalogues share.
import type { Kind, PossibleReading, SlipCode } from "../../wasm/workspace.js";
import type { Issue, Notice } from "../issue.js";
import type { Maths, Prose } from "../maths/maths.js";
import type { Subject } from "./subject.js";

/**
 * The formatting functions that a message uses to show numbers, quantities and equations in the
 * user's language and notation.
 */
export interface Phrasing {
  number(value: number): string;
  /**
   * Returns the display name of a quantity, given the name that `--given` uses for it, such as
   * `ssModel`.
   */
  name(name: string): string;
  equation(constant: number, others: { term: string; times: number }[]): string;
}

type Sentences<Coded extends { code: string }> = {
  [Code in Coded["code"]]: (facts: Extract<Coded, { code: Code }>, phrasing: Phrasing) => string;
};

export type HomeworkCode = "unknownName" | "needsIndex" | "badValue" | "clash" | "badExercise";
export type HomeworkIssueSentences = Sentences<Extract<Issue, { code: HomeworkCode }>>;
export type SimulationIssueSentences = Sentences<Extract<Issue, { code: "notSimulated" }>>;
export type IssueSentences = Sentences<Exclude<Issue, { code: HomeworkCode | "notSimulated" }>>;
export type NoticeSentences = Sentences<Notice>;

/**
 * The facts available to a message about a slip, which is a common mistake that would produce the
 * student's wrong answer.
 */
export interface Slip {
  /** The intermediate values that the mistake produces, each with its symbol. */
  used: string;
  /**
   * The first intermediate value that the mistake produces. `step` is the title of the step in
   * which it occurs.
   */
  value: string;
  step: string;
  place: Kind | undefined;
  /** The kind of quantity that the student's answer was for. */
  kind: Kind;
  sums: Record<"total" | "model" | "residual", string>;
}

export type SlipSentences = Record<SlipCode, (slip: Slip) => string>;

/**
 * For each kind of quantity, a function that returns the title of its worked step and one sentence
 * that explains it.
 */
export type StepSentences = Record<Kind, (subject: Subject) => [string, Prose | string]>;

/** A list that pairs each predictor's symbol, such as x₁, with its name in the data. */
export type Legend = [Maths, string][];

/** Lists the table cells from which a value was computed, each in the form "column = text". */
export function cellsOf({ sources }: Subject, separator: string): string {
  return sources.map(({ column, text }) => `${column} = ${text}`).join(separator);
}

const longestQuoted = 60;
const mostListed = 12;

/** Truncates the user's text with an ellipsis if it is too long to quote in a message. */
export function clipped(text: string): string {
  return text.length > longestQuoted ? `${text.slice(0, longestQuoted).toWellFormed()}…` : text;
}

export const isOutOfRange = (text: string): boolean => /^[-+]?[\d.]+e[-+]?\d{3,}$/i.test(text);

export function listed(items: (string | number)[], separator = ", ", count = items.length): string {
  const shown = items.slice(0, mostListed).map((item) => clipped(String(item)));
  return (count > shown.length ? [...shown, "…"] : shown).join(separator);
}

/**
 * Lists the possible ways to parse an ambiguous table, one on each line. A line shows the
 * alternative's number, its row count, its column names and its first rows.
 */
export function previews(readings: PossibleReading[], size: (rows: number) => string): string {
  return readings
    .map(({ rows, preview }, i) => {
      const shown = preview
        .filter((cells) => cells.length > 0)
        .map((cells) => `(${cells.map((cell) => clipped(cell)).join("; ")})`);
      return `\n${i + 1}. ${size(rows)}: ${shown.join(" ")}${rows >= preview.length ? " …" : ""}`;
    })
    .join("");
}

/**
 * Returns the word that describes the strength of a correlation, such as "strong". `grades` is in
 * descending order, and the first grade whose limit |r| reaches is used.
 */
export const gradeOf = (r: number, grades: [limit: number, word: string][]): string | undefined =>
  grades.find(([limit]) => Math.abs(r) >= limit)?.[1];
