// What every call of the library does around its own work.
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
  /** What the options set. */
  lesson: Lesson;
  style: Style;
  workspace: Workspace;
  /** Sentences that follow any refusal from here on. */
  remarks: string[];
}

/** A refusal as a `SumsqError` in the reader's language. Any other error stays as it is. */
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

/** What the command prints when it is asked for steps, or to check a figure. */
export const workingText = ({
  steps,
  check,
}: {
  steps?: string;
  check?: { text: string };
}): string => [steps, check?.text].filter(Boolean).join("\n\n");
