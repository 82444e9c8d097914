// Every way in which the library can say no.
import { type Issue as CoreIssue, type Notice as CoreNotice, Refusal } from "../wasm/workspace.js";

/** A kind of file that is not read. `command` is how its program writes CSV. */
export type UnreadFormat =
  | { kind: "data"; name: string; command?: string }
  | { kind: "document"; name: string }
  | { kind: "image" | "compressed" | "archive" | "binary" };

/** Why a file gives no table. */
export type FileIssue =
  | Extract<CoreIssue, { code: "overLimit" | "outOfMemory" }>
  | { code: "unreadableFile" }
  | { code: "unreadableWorkbook" }
  | ({ code: "unreadFormat" } & UnreadFormat)
  | { code: "workbookTooLarge"; megabytes: number; cells: number }
  | { code: "unknownSheet"; name: string; sheets: string[] }
  | { code: "unknownEncoding"; name: string }
  | { code: "notATable"; program: string | undefined };

/** Why input is refused: by the core, or on the way from a file to text. */
export type Issue = CoreIssue | FileIssue;

export type FileNotice = { code: "sheetsPassedOver"; sheet: string; sheets: string[] };

/** What a reader should know about a result: from the core, or from the way from a file to text. */
export type Notice = CoreNotice | FileNotice;

export class FileRefusal extends Error {
  constructor(readonly issue: FileIssue) {
    super(issue.code);
  }
}

/** The issue behind an error that is a refusal. Any other error is not the input's fault. */
export function issueIn(error: unknown): Issue | undefined {
  return error instanceof Refusal || error instanceof FileRefusal ? error.issue : undefined;
}

/** The input was refused. The message names the place and the way out. */
export class SumsqError extends Error {
  override readonly name = "SumsqError";
  readonly code: Issue["code"];

  constructor(
    readonly issue: Issue,
    message: string,
  ) {
    super(message);
    this.code = issue.code;
  }
}

/** An option is unknown, or has a value that it cannot take. The message starts with its name. */
export class OptionError extends RangeError {
  override readonly name = "OptionError";
}
