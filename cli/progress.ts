import { isatty } from "node:tty";
import { forCommand, type Options } from "../lib/index.js";

/** Runs `work` with one line of progress on the terminal, if there is one, and then clears it. */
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
