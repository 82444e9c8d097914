// The library's error classes, and the types that describe why input was refused or needs a notice.
import { type Issue as CoreIssue, type Notice as CoreNotice, Refusal } from "../wasm/workspace.js";

/**
 * A file format that is recognised but not supported. `command` is the command that exports CSV
 * from the program that wrote the file.
 */
export type UnreadFormat =
  | { kind: "data"; name: string; command?: string }
  | { kind: "document"; name: string }
  | { kind: "image" | "compressed" | "archive" | "binary" };

/** A reason why no table could be read from a file. */
export type FileIssue =
  | Extract<CoreIssue, { code: "overLimit" | "outOfMemory" }>
  | { code: "unreadableFile" }
  | { code: "unreadableWorkbook" }
  | ({ code: "unreadFormat" } & UnreadFormat)
  | { code: "workbookTooLarge"; megabytes: number; cells: number }
  | { code: "unknownSheet"; name: string; sheets: string[] }
  | { code: "unknownEncoding"; name: string }
  | { code: "notATable"; program: string | undefined };

/**
 * A reason why input was refused, either by the C++ core or while a file was being converted to
 * text.
 */
export type Issue = CoreIssue | FileIssue;

export type FileNotice = { code: "sheetsPassedOver"; sheet: string; sheets: string[] };

/**
 * A remark that accompanies a result without preventing it. It comes either from the C++ core or
 * from the conversion of a file to text.
 */
export type Notice = CoreNotice | FileNotice;

export class FileRefusal extends Error {
  constructor(readonly issue: FileIssue) {
    super(issue.code);
  }
}

/**
 * Returns the `Issue` that an error carries if the error is a refusal of the input. Returns
 * undefined for any other error.
 */
export function issueIn(error: unknown): Issue | undefined {
  return error instanceof Refusal || error instanceof FileRefusal ? error.issue : undefined;
}

/**
 * The error thrown when the input is refused. Its message says where the problem is and how to fix
 * it.
 */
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

/**
 * The error thrown when an option is unknown or has an invalid value. Its message starts with the
 * option's name.
 */
export class OptionError extends RangeError {
  override readonly name = "OptionError";
}
