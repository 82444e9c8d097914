// The reducer, which applies each command to the user's state (`Intent`). If a command still awaits
// data from the worker or a file, it is applied as far as possible, and the page shows that.
import { followLines } from "../../lib/input/lines.js";
import { keysOf } from "../../lib/keys.js";
import type { ExerciseSettings } from "../../lib/options/exercise.js";
import { freshInputs, type Inputs } from "../../lib/options/lesson.js";
import { withMethod } from "../../lib/options/simulation.js";
import type { Reading, ReadOptions, RowEdit, TableInfo } from "../../wasm/workspace.js";
import type { Source } from "../engine/survey.js";
import { attempted, freshAttempt } from "./attempt.js";
import { type Command, type Facts, isModelCommand, type ModelCommand } from "./commands.js";
import {
  type Draft,
  enteredIn,
  type Homework,
  type Intent,
  type OpenedFile,
  settled,
} from "./intent.js";
import { afterPick, blankOutline, formulaOf } from "./picks.js";

const withInputs = (intent: Intent, changes: Partial<Inputs>, rest?: Partial<Draft>): Intent => ({
  ...intent,
  draft: { ...intent.draft, ...rest, inputs: { ...intent.draft.inputs, ...changes } },
});

const withHomework = (intent: Intent, changes: Partial<Homework>): Intent => ({
  ...intent,
  homework: { ...intent.homework, ...changes },
});

function retyped(intent: Intent, text: string): Intent {
  const { accepted: __, ...own } = intent.draft.inputs.reading;
  const inputs = {
    ...intent.draft.inputs,
    reading: followLines(own, intent.draft.inputs.text, text),
  };
  const { usualMark: _, ...others } = inputs.reading;
  // If the old text has no comma between digits, the decimal mark did not affect it, so the current
  // language's mark can safely replace the recorded one.
  const { reading } = /\d,\d/.test(inputs.text)
    ? inputs
    : enteredIn({ ...inputs, reading: others }, intent.choices);
  return revised(intent, { text, reading });
}

/**
 * Applies typing in the x and y lists. Only the reading options for the decimal mark are kept, and
 * the last pair is never taken for a total.
 */
function listed(intent: Intent, text: string): Intent {
  const typed = retyped(intent, text);
  const { decimalMark = null, usualMark = null } = typed.draft.inputs.reading;
  return withInputs(typed, { reading: { decimalMark, usualMark, totals: false } });
}

/**
 * Applies an edit to the current table. The old table is saved as `basis`, so that the worker can
 * compare the two and follow renamed columns and moved rows.
 */
function revised(intent: Intent, changes: Partial<Source>): Intent {
  const { inputs, policy, basis } = intent.draft;
  const { text, reading, excluded } = inputs;
  const hasChoices = policy !== "replace" || excluded.length > 0;
  return {
    ...intent,
    numbering: {},
    excludedBefore: [],
    draft: {
      inputs: { ...inputs, ...changes },
      policy: policy === "replace" ? policy : "keepIfSuited",
      basis: hasChoices ? (basis ?? { text, reading }) : null,
    },
  };
}

/**
 * Replaces the table with different data. The formula is kept if the new table has its columns, and
 * is cleared if the new table is empty.
 */
function replaced(intent: Intent, text: string, file: OpenedFile | null = null): Intent {
  const { formula, level, excluded } = intent.draft.inputs;
  return {
    ...withHomework(intent, { withoutData: false }),
    draft: {
      inputs: enteredIn(
        { ...freshInputs, text, level, formula: text === "" ? "" : formula },
        intent.choices,
      ),
      policy: text === "" ? "replace" : "keepIfSuited",
      basis: null,
    },
    file,
    numbering: {},
    excludedBefore: excluded,
  };
}

/**
 * Returns the reading options that still apply after input such as lists or a script has been
 * rewritten as a plain delimited table.
 */
function asPlainTable(
  reading: ReadOptions,
  { form, totalsRows, categories }: Reading,
): ReadOptions {
  const { decimalMark = null, dateOrder = null, usualMark = null, header = null } = reading;
  const types = [
    ...categories.map((column) => ({ column, type: "text" as const })),
    ...(reading.types ?? []),
  ];
  // When lists are rewritten as a table, their last values become its last row. If the lists had no
  // total, detection of totals is turned off, so that this row is not mistaken for one.
  const hadNone = (form === "lists" || form === "pairs") && totalsRows === 0;
  const totals = reading.totals ?? (hadNone ? false : null);
  return {
    decimalMark,
    dateOrder,
    usualMark,
    header,
    totals,
    types: types.length > 0 ? types : null,
  };
}

function edited(intent: Intent, { row }: RowEdit, text: string, table: TableInfo): Intent {
  const reading = followLines(intent.draft.inputs.reading, intent.draft.inputs.text, text);
  if (table.reading.form !== "delimited") {
    // Editing a cell replaces a pasted script with a plain table, so the script's formula is kept.
    const draft = table.hasModel ? ({ policy: "keep" } as const) : {};
    return withInputs(intent, { text, reading: asPlainTable(reading, table.reading) }, draft);
  }
  const { lastRow } = reading;
  const grows = lastRow && row > table.rows;
  return withInputs(intent, {
    text,
    reading: grows ? { ...reading, lastRow: lastRow + 1 } : reading,
  });
}

function toggled(rows: number[], row: number): number[] {
  return rows.includes(row)
    ? rows.filter((other) => other !== row)
    : [...rows, row].sort((a, b) => a - b);
}

function changeModel(before: Intent, command: ModelCommand, { survey, text, file }: Facts): Intent {
  const intent: Intent = { ...before, draft: settled(before.draft, survey), excludedBefore: [] };
  const { inputs, basis } = intent.draft;
  switch (command.type) {
    case "pasteInto":
      return retyped(withInputs(intent, {}, { policy: "keepIfSuited" }), command.text);
    case "replace":
      return replaced(intent, command.text);
    case "open":
      if (text === undefined) return before;
      return replaced(intent, text, {
        ...file,
        file: command.file,
        choices: command.choices ?? {},
      });
    case "example": {
      const { type: _, ...example } = command;
      return withInputs(replaced(intent, command.text), example, { policy: "keep" });
    }
    case "reread":
      return revised(intent, { reading: { ...inputs.reading, ...command.choices } });
    case "edit":
      return !survey?.table || text === undefined || text === inputs.text
        ? before
        : edited(intent, command.edit, text, survey.table);
    case "pasteCells":
      return !survey?.table || text === undefined
        ? before
        : revised(intent, {
            text,
            reading: { ...asPlainTable(inputs.reading, survey.table.reading), header: true },
          });
    case "widen": {
      if (!survey?.outline) return before;
      // The terms are written out, because a formula such as `y ~ .` would include the new column.
      const formula = formulaOf(survey.outline);
      const reading = {
        ...asPlainTable(inputs.reading, command.read),
        header: inputs.reading.header || null,
      };
      return withInputs(intent, { text: command.text, formula, reading }, { policy: "keep" });
    }
    case "toggleRow":
      // The toggle is ignored while the excluded rows still have the numbers that they had in an
      // earlier table (`basis`), because the clicked row's number belongs to the new table.
      return basis
        ? before
        : withInputs(intent, { excluded: toggled(inputs.excluded, command.row) });
    case "pick": {
      const outline = survey ? (survey.outline ?? blankOutline) : before.draft.picked;
      if (!outline) return before;
      const picked = afterPick(outline, command.pick);
      return withInputs(intent, { formula: picked.formula }, { policy: "keep", picked });
    }
    case "set": {
      const { changes } = command;
      if ("formula" in changes) return withInputs(intent, changes, { policy: "keep" });
      return keysOf(changes).every((key) => changes[key] === inputs[key])
        ? before
        : withInputs(intent, changes);
    }
  }
}

/**
 * Resets the simulation's population settings when the table or the formula changes, because values
 * chosen for one model would make no sense for another.
 */
function withoutOldPopulation(before: Intent, after: Intent): Intent {
  const [{ text, formula, simulation }, next] = [before.draft.inputs, after.draft.inputs];
  if (
    !simulation ||
    next.simulation !== simulation ||
    (next.text === text && next.formula === formula)
  )
    return after;
  return withInputs(after, { simulation: withMethod(simulation, simulation.method) });
}

/**
 * Switches to another student's variant. Each variant keeps its own attempt, so retyping a name
 * neither loses work nor resets the count of checks.
 */
function forStudent(
  { problem, attempt, otherAttempts }: Homework,
  posed: ExerciseSettings,
): Partial<Homework> {
  const { [posed.seed]: resumed = freshAttempt, ...others } = {
    ...otherAttempts,
    [problem.seed]: attempt,
  };
  return { problem: posed, attempt: resumed, otherAttempts: others };
}

/**
 * Applies a command, and returns `intent` itself if nothing changes. Undo and redo are handled in
 * history.ts.
 */
export function reduce(intent: Intent, command: Command, facts: Facts): Intent {
  if (isModelCommand(command))
    return withoutOldPopulation(intent, changeModel(intent, command, facts));
  const { problem, attempt } = intent.homework;
  switch (command.type) {
    case "type":
      return withoutOldPopulation(intent, retyped(intent, command.text));
    case "list":
      return withoutOldPopulation(intent, listed(intent, command.text));
    case "restart":
      return { ...command.intent, choices: intent.choices };
    case "give":
      return withHomework(intent, { given: command.given, withoutData: true });
    case "pose": {
      const posed = { ...problem, ...command.changes };
      if (JSON.stringify(posed) === JSON.stringify(problem)) return intent;
      if (posed.student !== problem.student)
        return withHomework(intent, forStudent(intent.homework, posed));
      // The student's answers are kept if the problem's data is unchanged and the attempt is not
      // finished, which would have revealed the solution.
      const numbers = ["seed", "size", "pattern"] as const;
      const stays = attempt.right === null && numbers.every((key) => posed[key] === problem[key]);
      return withHomework(intent, {
        problem: posed,
        attempt: stays ? attempt : freshAttempt,
        otherAttempts: {},
      });
    }
    case "answer":
    case "check":
    case "refund":
    case "finish": {
      const next = command.problem === problem ? attempted(attempt, command) : attempt;
      return next === attempt ? intent : withHomework(intent, { attempt: next });
    }
    case "write":
      return withHomework(intent, { written: command.written });
    case "withoutData":
      return withHomework(intent, { withoutData: command.chosen });
    case "choose":
      return { ...intent, choices: { ...intent.choices, ...command.changes } };
    case "undo":
    case "redo":
      return intent;
  }
}
