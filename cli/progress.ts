// Shows the progress of a long computation on standard error.
import { isatty } from "node:tty";
import { forCommand, type Options } from "../lib/index.js";

/**
 * Runs `work`, showing one line of progress if standard error is a terminal. The line is cleared at
 * the end, or whenever `work` calls `clear`.
 */
export async function withProgress(
  options: Options,
  work: (options: Options, clear: () => void) => Promise<void>,
): Promise<void> {
  if (!isatty(2)) return work(options, () => {});
  const { stderr } = process;
  const { stages } = (await forCommand.wordsFor(options)).page.working;
  let shown = "";
  const show = (text = ""): void => {
    if (text === shown) return;
    stderr.cursorTo(0);
    stderr.write(text);
    stderr.clearLine(1);
    shown = text;
  };
  const onProgress: Options["onProgress"] = ({ stage, share }) =>
    show(`${stages[stage]} ${Math.floor(100 * share)}%`);
  await work({ ...options, onProgress }, show).finally(show);
}
