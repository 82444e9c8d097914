import type { Issue, Notice } from "../../../wasm/workspace.js";

/** What a sentence needs in order to show numbers and relations in the reader's style. */
export interface Phrasing {
  number(value: number): string;
  equation(constant: number, others: { term: string; times: number }[]): string;
}

type Sentences<Coded extends { code: string }> = {
  [Code in Coded["code"]]: (facts: Extract<Coded, { code: Code }>, phrasing: Phrasing) => string;
};

export type IssueSentences = Sentences<Issue>;
export type NoticeSentences = Sentences<Notice>;

const longestQuoted = 60;
const mostListed = 12;

/** The user's text, short enough for a message. */
export function clipped(text: string): string {
  return text.length > longestQuoted ? `${text.slice(0, longestQuoted).toWellFormed()}…` : text;
}

export function listed(items: (string | number)[], separator = ", ", count = items.length): string {
  const shown = items.slice(0, mostListed).map((item) => clipped(String(item)));
  return (count > shown.length ? [...shown, "…"] : shown).join(separator);
}
