// Gets one variant of an exercise from the core, together with everything needed to put it into
// words.
import type {
  Background,
  Operations,
  ProblemData,
  Reply,
  Request,
  Variant,
} from "../../wasm/workspace.js";
import { givenRequest, givenSetting } from "../given/given.js";
import { type Choices, languages, type Style } from "../languages/style.js";
import { exerciseLesson, type Fields, fieldsOf } from "../lesson/fields.js";
import type { Basics } from "../numbers/quantities.js";
import { type ExerciseSettings, withFixedColumns } from "../options/exercise.js";
import { blankLesson, fitRequestOf, type Inputs } from "../options/lesson.js";
import { Setting } from "../steps/setting.js";

/** A function that calls one of the core's operations, either in this thread or in a worker. */
export type Ask = <Name extends keyof Operations>(
  name: Name,
  request: Request<Name>,
) => Reply<Name> | Promise<Reply<Name>>;

/**
 * The table or given values that an exercise is based on. `choices` holds the author's language and
 * notation, which affect how they are read.
 */
export interface Source {
  inputs: Inputs;
  given: string | null;
  choices: Choices;
}

/** One variant of an exercise, ready to be shown or exported. */
export interface Posed extends Variant {
  problem: ExerciseSettings;
  setting: Setting<Basics>;
  title: string;
  /** The story: either the author's Markdown, or the text that comes with a generated problem. */
  text: string;
}

function problemDataOf({ inputs, given, choices }: Source): ProblemData {
  if (given !== null)
    return { text: "", reading: {}, model: {}, given: givenRequest(given, inputs.level, choices) };
  const reading = { usualMark: languages[choices.language].usualMark, ...inputs.reading };
  return { text: inputs.text, reading, model: fitRequestOf(inputs), given: null };
}

export function settingIn({ report, plan, deduction }: Background, style: Style): Setting<Basics> {
  if (report && plan) return new Setting(report, plan, style);
  if (deduction) return givenSetting(deduction, style);
  throw new Error("A problem has a table or given values");
}

interface Unvaried {
  problemData: ProblemData;
  text: string;
  /**
   * The variant's number. It may be later than the one requested, because a generated problem skips
   * numbers that would give it different columns.
   */
  seed: number;
}

async function madeUp(
  ask: Ask,
  problem: ExerciseSettings,
  { inputs }: Source,
  style: Style,
): Promise<Unvaried> {
  const { size, pattern, like = null } = problem;
  const { story, x, y, seed } = await ask("practice", {
    seed: problem.seed,
    like,
    size: size ?? 0,
    pattern: pattern ?? "strong",
  });
  const tellings = style.words.practice.stories[story];
  const [across, up, text] = tellings[(problem.story ?? 1) - 1] ?? tellings[0];
  const problemData: ProblemData = {
    text: [`${across}\t${up}`, ...x.map((value, i) => `${value}\t${y[i]}`)].join("\n"),
    reading: { delimiter: "tab", header: true, transposed: false, totals: false },
    model: { formula: `${up} ~ ${across}`, level: inputs.level },
    given: null,
  };
  return { problemData, text, seed };
}

/**
 * Returns the data that a variant starts from, before any variation is applied: the author's table
 * or given values, or else a generated data set.
 */
export const problemDataFor = async (
  ask: Ask,
  problem: ExerciseSettings,
  source: Source,
  style: Style,
): Promise<Unvaried> =>
  problem.vary
    ? { problemData: problemDataOf(source), text: "", seed: problem.seed }
    : madeUp(ask, problem, source, style);

export function titleOfProblem({ title, vary, seed }: ExerciseSettings, { words }: Style): string {
  return title?.trim() || (vary ? words.exercise.title : words.practice.title(seed));
}

export async function pose(
  ask: Ask,
  problem: ExerciseSettings,
  source: Source,
  style: Style,
): Promise<Posed> {
  const { vary = "none", size } = problem;
  const { problemData, text, seed } = await problemDataFor(ask, problem, source, style);
  const variant = await ask("pose", {
    paper: { problemData, ask: problem.ask, method: source.choices.method, seed },
    vary,
    size: vary === "rows" ? size : null,
  });
  return {
    ...variant,
    problem,
    setting: settingIn(variant.background, style),
    title: titleOfProblem({ ...problem, seed }, style),
    text: problem.text?.trim() ? problem.text : text,
  };
}

/** Returns `count` successive variants, starting at the problem's own variant number. */
export async function poseMany(
  count: number,
  ...[ask, problem, ...rest]: Parameters<typeof pose>
): Promise<Posed[]> {
  const variants: Posed[] = [];
  const fixed = withFixedColumns(problem);
  for (let { seed } = problem; variants.length < count; seed++) {
    const posed = await pose(ask, { ...fixed, seed }, ...rest);
    seed = posed.paper.seed;
    variants.push({ ...posed, problem: { ...fixed, seed } });
  }
  return variants;
}

/**
 * Returns the exercise as the named strings that a shared link or lesson file stores. Columns and
 * rows that its model does not use are left out.
 */
export async function exerciseFields(
  ask: Ask,
  { problem, paper }: Posed,
  source: Source,
): Promise<Fields> {
  const {
    choices,
    given,
    inputs: { level },
  } = source;
  const { title = "", text = "" } = problem;
  const wording = (problem.wording ?? []).filter(([name]) => paper.ask.includes(name));
  const practice = {
    ...withFixedColumns(problem),
    ask: paper.ask,
    wording,
    title: title.trim(),
    text: text.trim(),
  };
  const inputs = { ...blankLesson.inputs, level };
  if (!problem.vary || given !== null)
    return fieldsOf(
      exerciseLesson({ practice, choices, inputs, given: problem.vary ? given : null }),
    );
  const {
    text: data,
    reading,
    model,
  } = await ask("bareProblemData", { ...paper, problemData: problemDataOf(source) });
  const stated = Object.fromEntries(Object.entries(model).filter(([, value]) => value !== null));
  return fieldsOf(
    exerciseLesson({ practice, choices, inputs: { ...inputs, ...stated, text: data, reading } }),
  );
}
