// The library's calls that set an exercise. The writers load on first use, so that a fit starts sooner.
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

/** With neither `data` nor `given`, the problem is made up. */
export type ProblemOptions = Options & { data?: Data | undefined; given?: string | undefined };

export interface ExerciseReport {
  variant: number;
  title: string;
  text: string;
  /** The variant's table as CSV, and its model. Without data they are null, and `given` is not. */
  data: string | null;
  formula: string | null;
  given: string | null;
  questions: {
    name: string;
    text: string;
    /** For a choice, the place of the right one among `choices`, from 1. */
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

/** `count` variants, from `seed` on, with their keys at full precision. */
export const exercises = (options: ProblemOptions = {}): Promise<ExerciseReport[]> =>
  withVariants(options, ({ variants }) => variants.map(reportOf));

/** The variants on paper, followed by their key. */
export const worksheet = (options: ProblemOptions = {}): Promise<string> =>
  withVariants(options, async ({ ask, variants, style }) => {
    const { worksheetBlocks } = await import("./exercise/worksheet.js");
    const blocks = await worksheetBlocks(ask, variants, options.steps);
    return solutionFormats[options.format ?? "text"](variants[0]?.title ?? "", blocks, style);
  });

/** The text of a Moodle XML file, with a cloze question for each variant. */
export const moodleBank = (options: ProblemOptions = {}): Promise<string> =>
  withVariants(options, async ({ ask, variants }) =>
    (await import("./exercise/moodle.js")).moodleXml(ask, variants),
  );

/** The bytes of a QTI package for Canvas. */
export const canvasQuiz = (options: ProblemOptions = {}): Promise<Uint8Array> =>
  withVariants(options, async ({ variants }) =>
    (await import("./exercise/qti.js")).qtiPackage(variants),
  );

export const fieldsOfExercise = (options: ProblemOptions): Promise<Fields> =>
  withVariants(options, ({ ask, variants: [first], source }) =>
    exerciseFields(ask, first as Posed, source),
  );
