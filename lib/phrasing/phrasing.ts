import type { Kind, PossibleReading, SlipCode } from "../../wasm/workspace.js";
import type { Issue, Notice } from "../issue.js";
import type { Maths, Prose } from "../maths/maths.js";
import type { Subject } from "./subject.js";

/** What a sentence needs in order to show numbers and relations in the reader's style. */
export interface Phrasing {
  number(value: number): string;
  /** A quantity, from the name that `--given` has for it. */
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

/** What a sentence about a slip may mention. */
export interface Slip {
  /** The values that the slip gave, with their symbols. */
  used: string;
  /** The first of them: its value, and its step's title. */
  value: string;
  step: string;
  place: Kind | undefined;
  /** The kind of the figure that was checked. */
  kind: Kind;
  sums: Record<"total" | "model" | "residual", string>;
}

export type SlipSentences = Record<SlipCode, (slip: Slip) => string>;

/** For each kind of step, its title and one sentence of meaning. */
export type StepSentences = Record<Kind, (subject: Subject) => [string, Prose | string]>;

/** Each predictor's symbol with its name in the data. */
export type Legend = [Maths, string][];

/** The cells that a value comes from, as "name = text". */
export function cellsOf({ sources }: Subject, separator: string): string {
  return sources.map(({ column, text }) => `${column} = ${text}`).join(separator);
}

const longestQuoted = 60;
const mostListed = 12;

/** The user's text, short enough for a message. */
export function clipped(text: string): string {
  return text.length > longestQuoted ? `${text.slice(0, longestQuoted).toWellFormed()}…` : text;
}

export const isOutOfRange = (text: string): boolean => /^[-+]?[\d.]+e[-+]?\d{3,}$/i.test(text);

export function listed(items: (string | number)[], separator = ", ", count = items.length): string {
  const shown = items.slice(0, mostListed).map((item) => clipped(String(item)));
  return (count > shown.length ? [...shown, "…"] : shown).join(separator);
}

/** Each reading on a line of its own: its number, its size, its names and its first rows. */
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

/** Returns the word for the first of the descending limits that |r| reaches, if it reaches any. */
export const gradeOf = (r: number, grades: [limit: number, word: string][]): string | undefined =>
  grades.find(([limit]) => Math.abs(r) >= limit)?.[1];
