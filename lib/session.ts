// The set-up and clean-up around every library call: validating the options, loading the language
// and the core, and turning refusals into readable errors.
import { libraryCore } from "../wasm/library.js";
import { Workspace } from "../wasm/workspace.js";
import { issueIn, SumsqError } from "./issue.js";
import { Style } from "./languages/style.js";
import type { Lesson } from "./options/lesson.js";
import { applyOptions } from "./options/read.js";
import type { Options } from "./options/table.js";
import { issueMessage } from "./tables/messages.js";

export interface Session {
  options: Options;
  /** The inputs and display settings that result from applying `options`. */
  lesson: Lesson;
  style: Style;
  workspace: Workspace;
  /**
   * Extra sentences to append to the error message if the input is refused later in this call, such
   * as which sheet of a workbook was read.
   */
  remarks: string[];
}

/**
 * Converts a refusal of the input to a `SumsqError` with a message in the user's language. Any
 * other error is returned unchanged.
 */
export function inWords(error: unknown, style: Style, remarks: string[] = []): unknown {
  const issue = issueIn(error);
  return issue ? new SumsqError(issue, [issueMessage(issue, style), ...remarks].join(" ")) : error;
}

export async function withSession<T>(
  options: Options,
  work: (session: Session) => T | Promise<T>,
): Promise<T> {
  const lesson = applyOptions(options, "library");
  const [style, core] = await Promise.all([Style.load(lesson.choices), libraryCore()]);
  const workspace = new Workspace(core, options.onProgress);
  const remarks: string[] = [];
  try {
    return await work({ options, lesson, style, workspace, remarks });
  } catch (error) {
    throw inWords(error, style, remarks);
  } finally {
    workspace.close();
  }
}

/**
 * Returns the text that the command prints for `--steps` and `--check`: the worked solution, the
 * verdict on the checked answer, or both.
 */
export const workingText = ({
  steps,
  check,
}: {
  steps?: string;
  check?: { text: string };
}): string => [steps, check?.text].filter(Boolean).join("\n\n");
