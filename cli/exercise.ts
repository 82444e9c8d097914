// Writes an exercise for `--practice`: as a worksheet, as JSON, or as a Moodle or Canvas file.
import { writeFile } from "node:fs/promises";
import {
  canvasQuiz,
  exercises,
  forCommand,
  moodleBank,
  type ProblemOptions,
  worksheet,
} from "../lib/index.js";
import { explained } from "./input.js";

/** Writes a file, and returns the message that tells the user so. */
export async function written(
  file: string,
  content: string | Uint8Array,
  options: ProblemOptions,
): Promise<string> {
  await writeFile(file, content).catch((error: unknown) =>
    Promise.reject(explained(error, `write ${file}`)),
  );
  return (await forCommand.wordsFor(options)).page.exports.written(file);
}

/**
 * Writes any question banks that were requested, and returns the text to print. That is the JSON
 * with `--json`, or else the messages about the written files, or else the worksheet.
 */
export async function writeExercise(
  { moodle, qti }: forCommand.FlagTexts,
  options: ProblemOptions,
): Promise<string> {
  const saved: string[] = [];
  if (moodle !== undefined) saved.push(await written(moodle, await moodleBank(options), options));
  if (qti !== undefined) saved.push(await written(qti, await canvasQuiz(options), options));
  if (!options.json) return saved.join("\n") || worksheet(options);
  const variants = await exercises(options);
  return JSON.stringify({ exercise: variants[0], ...(options.count && { variants }) });
}
