// The settings of an exercise, with their limits and defaults. Users' links store these names, so
// they must never be renamed.
import type { Pattern, Vary } from "../../wasm/workspace.js";

export const patterns: Pattern[] = ["strong", "weak", "negative", "outlier", "curved"];
export const variations: Vary[] = ["none", "rows", "errors"];
export const solutionTimes = ["finish", "each", "never"] as const;
/**
 * The allowed number of rows in a generated data set. `sampleRange` is the same for a random sample
 * of the author's own table.
 */
export const sizeRange = { least: 5, most: 30 };
export const sampleRange = { least: 2, most: 1000 };
export const largestSeed = 999_999_999;
export const storyCount = 2;
export const mostQuestions = 40;
export const mostAttempts = 9;
export const mostVariants = 500;
export const longest = { title: 200, text: 10_000, line: 1000 };

/**
 * A list of texts, each keyed by the name of a column or a question. It is an array of pairs and
 * not an object, because a name could be anything, including `__proto__`.
 */
export type NamedTexts = [name: string, text: string][];

export const textFor = (texts: NamedTexts | undefined, name: string): string | undefined =>
  texts?.find(([each]) => each === name)?.[1];

export interface ExerciseSettings {
  /** The number of the variant, which seeds the random generator. */
  seed: number;
  /**
   * The number of rows in each variant. If it is null, a sample of the author's table has a default
   * size.
   */
  size: number | null;
  /**
   * The names of the questions to ask. If the list is empty, default questions that suit the data
   * are asked.
   */
  ask: string[];
  /**
   * How the variants differ. If this is set, the exercise uses the lesson's own table or known
   * values. Otherwise its data is generated.
   */
  vary?: Vary;
  pattern: Pattern | null;
  /** The number of the story that introduces a generated data set, counted from 1. */
  story?: number;
  /**
   * The number of a variant of a generated exercise. If it is set, every variant has the same
   * columns as that one.
   */
  like?: number;
  title?: string;
  text?: string;
  units?: NamedTexts;
  wording?: NamedTexts;
  hints?: boolean;
  /**
   * How many times a student may check each answer before finishing. By default there is no limit.
   */
  attempts?: number | null;
  solution?: (typeof solutionTimes)[number];
  /** If true, the exercise stays hidden until the student has entered a name or a number. */
  personal?: boolean;
  /**
   * The name or number that the student entered, which determines the variant. It is never stored
   * in a lesson.
   */
  student?: string;
}

export const differsByStudent = ({ vary, personal }: ExerciseSettings): boolean =>
  vary === undefined ? personal === true : vary !== "none";

/**
 * Makes all variants of a generated exercise use the current variant's columns, if the author has
 * written a title, story, units or questions. Such text refers to the columns that the author saw.
 */
export function withFixedColumns(problem: ExerciseSettings): ExerciseSettings {
  const { vary, title, text, units = [], wording = [], seed } = problem;
  const hasOwnWords = title?.trim() || text?.trim() || units.length + wording.length > 0;
  return vary || !hasOwnWords ? problem : { like: seed, ...problem };
}

/**
 * The settings that replace the defaults when `vary` is set, that is, when an exercise uses the
 * author's own data.
 */
export const ownProblem = {
  size: null,
  pattern: null,
  ask: [],
} satisfies Partial<ExerciseSettings>;

export const defaultProblem: ExerciseSettings = {
  seed: 1,
  size: 6,
  pattern: "strong",
  ask: ["meanX", "meanY", "sxx", "sxy", "slope", "intercept", "ssTotal", "ssResidual", "rSquared"],
};
