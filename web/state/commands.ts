// The commands that change a calculator's state. Each user action is one of these plain objects.
import type { FileChoices, FileFacts } from "../../lib/input/content.js";
import type { Choices } from "../../lib/languages/style.js";
import type { ExerciseSettings } from "../../lib/options/exercise.js";
import type { Inputs } from "../../lib/options/lesson.js";
import type { PastedCells, Reading, ReadOptions, RowEdit } from "../../wasm/workspace.js";
import type { Survey } from "../engine/survey.js";
import type { AttemptCommand } from "./attempt.js";
import type { Intent } from "./intent.js";
import type { FormulaPick } from "./picks.js";

/**
 * Commands that build on the formula and excluded rows that the user sees. After the table changes,
 * they may have to wait until the worker has parsed it and decided what those are.
 */
export type ModelCommand =
  | { type: "pasteInto"; text: string }
  | { type: "replace"; text: string }
  | { type: "open"; file: Blob; choices?: FileChoices }
  | ({ type: "example" } & Pick<Inputs, "text" | "formula"> & Partial<Inputs>)
  | { type: "reread"; choices: ReadOptions }
  | { type: "edit"; edit: RowEdit }
  | { type: "pasteCells"; pasted: PastedCells }
  /**
   * Adds a column. `text` is the table with the new column, and `read` says how the table was
   * parsed before.
   */
  | { type: "widen"; text: string; read: Reading }
  | { type: "toggleRow"; row: number }
  | { type: "pick"; pick: FormulaPick }
  | { type: "set"; changes: Partial<Omit<Inputs, "text" | "reading">> };

export type Command = (
  | ModelCommand
  | { type: "type"; text: string }
  /** Records typing in the x and y list boxes. `text` is those two lists written as a table. */
  | { type: "list"; text: string }
  | { type: "restart"; intent: Intent }
  | { type: "give"; given: string }
  | { type: "pose"; changes: Partial<ExerciseSettings> }
  /**
   * An action on a practice problem. It is ignored unless `problem` is still the current problem.
   */
  | (AttemptCommand & { problem: ExerciseSettings })
  | { type: "write"; written: ExerciseSettings | undefined }
  | { type: "withoutData"; chosen: boolean }
  | { type: "choose"; changes: Partial<Choices> }
  | { type: "undo" | "redo" }
) & {
  /**
   * Consecutive commands with the same `run`, such as keystrokes in one field, are undone as a
   * single step.
   */
  run?: string;
};

/**
 * The inputs that the reducer needs besides the state and the command. They arrive asynchronously,
 * from the worker or from a file.
 */
export interface Facts {
  /** The parsed table, formula and excluded rows as they stood just before the command. */
  survey?: Survey | undefined;
  /** The table's text after an `edit` or `pasteCells`, or the text of the file to `open`. */
  text?: string;
  file?: FileFacts;
}

const modelCommands: Record<ModelCommand["type"], true> = {
  pasteInto: true,
  replace: true,
  open: true,
  example: true,
  reread: true,
  edit: true,
  pasteCells: true,
  widen: true,
  toggleRow: true,
  pick: true,
  set: true,
};

/** Returns whether a command must wait for its new table text, from the engine or from a file. */
export const awaitsText = ({ type }: Command): boolean =>
  ["edit", "pasteCells", "open"].includes(type);

export const isModelCommand = (command: Command): command is ModelCommand =>
  command.type in modelCommands;
