// The buttons under a refusal that correct the input.
import type { JSX } from "preact";
import { answersTo } from "../../../lib/input/answers.js";
import type { Issue } from "../../../lib/issue.js";
import type { Style } from "../../../lib/languages/style.js";
import type { Inputs } from "../../../lib/options/lesson.js";
import type { Command } from "../../state/commands.js";
import { useDispatch, useInputs, useStyle } from "../context.js";

type Button = [string, Command];

function changesFor(issue: Issue, inputs: Inputs, { words }: Style): Button[] {
  const { answers } = words.reading;
  switch (issue.code) {
    case "unknownTypedColumn":
      return [[answers.resetTypes, { type: "reread", choices: { types: null } }]];
    case "unknownLevel":
      if (inputs.baselines.length === 0) return [];
      return [[words.model.resetBaselines, { type: "set", changes: { baselines: [] } }]];
    case "unclearTimeOrder": {
      const { time, panel, canSort } = issue;
      const asListed: Button = [answers.inOrder, { type: "set", changes: { time: "none" } }];
      if (canSort)
        return [[answers.orderBy(time ?? ""), { type: "set", changes: { time } }], asListed];
      if (panel === null) return [asListed];
      return [
        [answers.seriesForEach(panel), { type: "set", changes: { panel } }],
        [answers.oneSeries, { type: "set", changes: { panel: "none" } }],
      ];
    }
    case "badWeight":
    case "notANumber":
    case "undefinedValue":
      return [[answers.exclude(issue.row), { type: "toggleRow", row: issue.row }]];
    default:
      return [];
  }
}

/**
 * Draws a button for each way to resolve an issue in one click, such as excluding the row that
 * caused it.
 */
export function Answers({ issue }: { issue: Issue }): JSX.Element {
  const dispatch = useDispatch();
  const [inputs, style] = [useInputs(), useStyle()];
  const readings = answersTo(issue, inputs.reading).map(
    ({ label, choices }): Button => [label(style.words.reading), { type: "reread", choices }],
  );
  return (
    <div class="buttons answers">
      {[...changesFor(issue, inputs, style), ...readings].map(([text, command]) => (
        <button key={text} type="button" onClick={() => dispatch(command)}>
          {text}
        </button>
      ))}
    </div>
  );
}
