// Turns the codes of refusals and notices into sentences in the user's language.
import type { Issue, Notice } from "../issue.js";
import type { Style } from "../languages/style.js";
import type { Phrasing } from "../phrasing/phrasing.js";
import { linearCombination } from "./equation.js";

function sentence<Facts extends { code: string }>(
  sentences: Record<Facts["code"], unknown>,
  facts: Facts,
  style: Style,
  name: Phrasing["name"] = (text) => text,
): string {
  // The cast is needed because TypeScript cannot tell that the function stored under `facts.code`
  // accepts this type of `facts`.
  const write = sentences[facts.code as Facts["code"]] as (facts: Facts, p: Phrasing) => string;
  return write(facts, {
    number: (value) => style.number(value),
    name,
    equation: (constant, others) => linearCombination(constant, others, style),
  });
}

export function issueMessage(issue: Issue, style: Style, name?: Phrasing["name"]): string {
  const { issues, homeworkIssues, simulationIssues } = style.words;
  return sentence({ ...issues, ...homeworkIssues, ...simulationIssues }, issue, style, name);
}

export function noticeMessage(notice: Notice, style: Style): string {
  return sentence(style.words.notices, notice, style);
}
