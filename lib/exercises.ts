// The library functions that generate exercises: as data, as worksheets and as question banks. The
// output writers are imported on first use, so that they do not slow the start of an ordinary fit.
import { Refusal } from "../wasm/workspace.js";
import { solutionFormats } from "./documents/formats.js";
import { questionsOf } from "./exercise/questions.js";
import { type Ask, exerciseFields, type Posed, poseMany, type Source } from "./exercise/variant.js";
import { type Data, opened } from "./fitting.js";
import { withTests } from "./given/given.js";
import { byNotation } from "./given/names.js";
import { utf8Of } from "./input/content.js";
import { OptionError } from "./issue.js";
import type { Fields } from "./lesson/fields.js";
import { plainProse } from "./maths/plain.js";
import { defaultProblem } from "./options/exercise.js";
import type { Options } from "./options/table.js";
import { clipped } from "./phrasing/phrasing.js";
import { type Session, withSession } from "./session.js";

/**
 * The options for an exercise. It is based on a table (`data`) or on known values (`given`). If
 * neither is supplied, the data is generated.
 */
export type ProblemOptions = Options & { data?: Data | undefined; given?: string | undefined };

export interface ExerciseReport {
  variant: number;
  title: string;
  text: string;
  /**
   * The variant's table as CSV. For an exercise based on known values, `data` and `formula` are
   * null and `given` holds those values.
   */
  data: string | null;
  formula: string | null;
  given: string | null;
  questions: {
    name: string;
    text: string;
    /**
     * The correct answer. For a multiple-choice question, it is the position of the correct option
     * in `choices`, counted from 1.
     */
    answer: number;
    tolerance: number;
    choices?: string[];
    slips: { value: number; within: number; code: string; message: string }[];
  }[];
}

interface Setup extends Session {
  ask: Ask;
  source: Source;
  variants: Posed[];
}

async function sourceOf(
  { data, given }: ProblemOptions,
  { lesson, options }: Session,
): Promise<Source> {
  const { inputs, choices } = lesson;
  if (given !== undefined) return { inputs, choices, given: withTests(given, options) };
  if (data === undefined) return { inputs, choices, given: null };
  const { content, known } = await opened(data, options);
  const text = new TextDecoder().decode(utf8Of(content));
  return {
    inputs: { ...inputs, text, reading: { ...inputs.reading, ...known } },
    choices,
    given: null,
  };
}

async function withVariants<T>(
  asked: ProblemOptions,
  work: (set: Setup) => T | Promise<T>,
): Promise<T> {
  const { data, given, ...options } = asked;
  if (data !== undefined && given !== undefined) throw new OptionError("given cannot go with data");
  const isOwn = data !== undefined || given !== undefined;
  if (!isOwn && options.vary) throw new OptionError("vary needs data");
  if (isOwn) options.vary ??= "none";
  return withSession(options, async (session) => {
    const { workspace, style, lesson } = session;
    const ask: Ask = (name, request) => workspace.ask(name, request);
    const source = await sourceOf(asked, session);
    const stated = {
      ...(lesson.practice ?? defaultProblem),
      seed: options.seed ?? defaultProblem.seed,
    };
    const problem = {
      ...stated,
      ask: [...new Set(stated.ask.map((name) => byNotation(name, style)))],
    };
    const variants = await poseMany(options.count ?? 1, ask, problem, source, style).catch(
      (error: unknown) => {
        const issue = error instanceof Refusal ? error.issue : undefined;
        if (issue?.code !== "badExercise" || issue.fault !== "unknownQuestion") throw error;
        throw new OptionError(
          `ask takes questions such as slope, t[age], prediction(24) or decision; not ${JSON.stringify(clipped(issue.name))}`,
        );
      },
    );
    return work({ ...session, ask, source, variants });
  });
}

function reportOf(posed: Posed): ExerciseReport {
  const { problem, title, text, paper, setting } = posed;
  const { given, model } = paper.problemData;
  return {
    variant: problem.seed,
    title,
    text,
    data: given ? null : paper.problemData.text,
    formula: model.formula ?? null,
    given: given?.text ?? null,
    questions: questionsOf(posed).map(({ name, prompt, answer, tolerance, choices, slips }) => ({
      name,
      text: plainProse(prompt, setting.style.words.decimalMark),
      answer,
      tolerance: tolerance.size,
      ...(choices.length > 0 && { choices: choices.map((choice) => choice.text) }),
      slips,
    })),
  };
}

/**
 * Returns `count` variants of an exercise, numbered consecutively from `seed`, with their answers
 * at full precision.
 */
export const exercises = (options: ProblemOptions = {}): Promise<ExerciseReport[]> =>
  withVariants(options, ({ variants }) => variants.map(reportOf));

/** Returns a printable worksheet with the variants of an exercise, followed by the answer key. */
export const worksheet = (options: ProblemOptions = {}): Promise<string> =>
  withVariants(options, async ({ ask, variants, style }) => {
    const { worksheetBlocks } = await import("./exercise/worksheet.js");
    const blocks = await worksheetBlocks(ask, variants, options.steps);
    return solutionFormats[options.format ?? "text"](variants[0]?.title ?? "", blocks, style);
  });

/** Returns the text of a Moodle XML question bank, with one Cloze question for each variant. */
export const moodleBank = (options: ProblemOptions = {}): Promise<string> =>
  withVariants(options, async ({ ask, variants }) =>
    (await import("./exercise/moodle.js")).moodleXml(ask, variants),
  );

/** Returns the bytes of a QTI package, which Canvas can import as a quiz. */
export const canvasQuiz = (options: ProblemOptions = {}): Promise<Uint8Array> =>
  withVariants(options, async ({ variants }) =>
    (await import("./exercise/qti.js")).qtiPackage(variants),
  );

export const fieldsOfExercise = (options: ProblemOptions): Promise<Fields> =>
  withVariants(options, ({ ask, variants: [first], source }) =>
    exerciseFields(ask, first as Posed, source),
  );
