// Shows why the core refused the input, beside the field in which the user can correct it.
import type { JSX } from "preact";
import type { Issue } from "../../../lib/issue.js";
import { useResult } from "../context.js";
import { Answers } from "./Answers.js";
import { Readings } from "./Readings.js";
import { RefusalText } from "./RefusalText.js";

export type Place = "data" | "formula" | "level" | "results";

const formulaCodes: Issue["code"][] = [
  "formulaSyntax",
  "unreadModel",
  "unreadOption",
  "badEquation",
  "notATerm",
  "notArithmetic",
  "unknownColumn",
  "unknownFunction",
  "wrongArguments",
  "noTerms",
  "textColumn",
  "undefinedValue",
  "oneLevel",
  "tooManyLevels",
  "unknownLevel",
  "degreeTooHigh",
  "badWeight",
  "allWeightsZero",
  "badCondition",
  "noRowMeets",
  "unquotedWord",
  "notLikeColumn",
  "unclearTimeOrder",
];

function placeOf(issue: Issue): Place {
  if (issue.code === "badLevel") return "level";
  if (issue.code === "unknownResponse") return "results";
  const tooComplex =
    issue.code === "overLimit" && ["nesting", "coefficients"].includes(issue.limit);
  return tooComplex || formulaCodes.includes(issue.code) ? "formula" : "data";
}

/** Returns the current issue if it belongs at `place`, which is where the user can correct it. */
export function useIssue(place: Place): Issue | undefined {
  const issue = useResult()?.issue;
  return issue && placeOf(issue) === place ? issue : undefined;
}

export function IssueMessage({ id, issue }: { id: string; issue: Issue | undefined }): JSX.Element {
  // The answer buttons change the main data, so they are offered only for the issue that stops the
  // fit, and not for one in a prediction's values, say.
  const stopsFit = issue === useResult()?.issue;
  if (issue?.code === "twoReadings" && stopsFit) {
    return (
      <div id={id} aria-live="polite">
        <p class="problem">
          <RefusalText issue={{ ...issue, readings: [] }} />
        </p>
        <Readings issue={issue} />
      </div>
    );
  }
  return (
    <div id={id} aria-live="polite">
      {issue && (
        <p class="problem">
          <RefusalText issue={issue} />
        </p>
      )}
      {issue && stopsFit && <Answers issue={issue} />}
    </div>
  );
}
