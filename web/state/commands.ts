// Everything that a user can do to a calculator, as plain data.
import type { FileChoices, FileFacts } from "../../lib/input/content.js";
import type { Choices } from "../../lib/languages/style.js";
import type { ExerciseSettings } from "../../lib/options/exercise.js";
import type { Inputs } from "../../lib/options/lesson.js";
import type { PastedCells, Reading, ReadOptions, RowEdit } from "../../wasm/workspace.js";
import type { Survey } from "../engine/survey.js";
import type { AttemptCommand } from "./attempt.js";
import type { Intent } from "./intent.js";
import type { FormulaPick } from "./picks.js";

/** Commands that start from the formula and the excluded rows as the user sees them. */
export type ModelCommand =
  | { type: "pasteInto"; text: string }
  | { type: "replace"; text: string }
  | { type: "open"; file: Blob; choices?: FileChoices }
  | ({ type: "example" } & Pick<Inputs, "text" | "formula"> & Partial<Inputs>)
  | { type: "reread"; choices: ReadOptions }
  | { type: "edit"; edit: RowEdit }
  | { type: "pasteCells"; pasted: PastedCells }
  /** `text` is the table that was `read`, with a column added. */
  | { type: "widen"; text: string; read: Reading }
  | { type: "toggleRow"; row: number }
  | { type: "pick"; pick: FormulaPick }
  | { type: "set"; changes: Partial<Omit<Inputs, "text" | "reading">> };

export type Command = (
  | ModelCommand
  | { type: "type"; text: string }
  /** `text` is the table that the two lists stand for. */
  | { type: "list"; text: string }
  | { type: "restart"; intent: Intent }
  | { type: "give"; given: string }
  | { type: "pose"; changes: Partial<ExerciseSettings> }
  /** `problem` is the one that was on show. */
  | (AttemptCommand & { problem: ExerciseSettings })
  | { type: "write"; written: ExerciseSettings | undefined }
  | { type: "withoutData"; chosen: boolean }
  | { type: "choose"; changes: Partial<Choices> }
  | { type: "undo" | "redo" }
) & {
  /** Commands in a row that share this, such as the keystrokes in one field, are one step of undo. */
  run?: string;
};

/** What a command needs to know beyond the intent that it is applied to. */
export interface Facts {
  /** The survey of that intent's draft. */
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

/** Whether a command's new text must come from the engine or from a file. */
export const awaitsText = ({ type }: Command): boolean =>
  ["edit", "pasteCells", "open"].includes(type);

export const isModelCommand = (command: Command): command is ModelCommand =>
  command.type in modelCommands;
