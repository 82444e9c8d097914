// Which practice problem is meant. Links keep these, so a name is never changed.
import type { Pattern, Vary } from "../../wasm/workspace.js";

export const patterns: Pattern[] = ["strong", "weak", "negative", "outlier", "curved"];
export const variations: Vary[] = ["none", "rows", "errors"];
export const solutionTimes = ["finish", "each", "never"] as const;
/** The rows of a made-up problem, and of a sample. */
export const sizeRange = { least: 5, most: 30 };
export const sampleRange = { least: 2, most: 1000 };
export const largestSeed = 999_999_999;
export const storyCount = 2;
export const mostQuestions = 40;
export const mostAttempts = 9;
export const mostVariants = 500;
export const longest = { title: 200, text: 10_000, line: 1000 };

/** Texts by the names of columns or questions. A name may be anything, so this is no object. */
export type NamedTexts = [name: string, text: string][];

export const textFor = (texts: NamedTexts | undefined, name: string): string | undefined =>
  texts?.find(([each]) => each === name)?.[1];

export interface ExerciseSettings {
  /** The variant's number. */
  seed: number;
  /** A sample has a usual size. */
  size: number | null;
  /** With none, the usual ones for the problem data are asked. */
  ask: string[];
  /** With this, it is set on the lesson's own table or given values. Otherwise it is made up. */
  vary?: Vary;
  pattern: Pattern | null;
  /** Which of a made-up problem's stories is told, from 1. */
  story?: number;
  /** Every variant of a made-up problem has the columns of the variant with this number. */
  like?: number;
  title?: string;
  text?: string;
  units?: NamedTexts;
  wording?: NamedTexts;
  hints?: boolean;
  /** How often each answer may be checked before the end. By default there is no limit. */
  attempts?: number | null;
  solution?: (typeof solutionTimes)[number];
  /** Nothing is shown until a student has said who they are. */
  personal?: boolean;
  /** The name or number that chose the variant. It is no part of a lesson. */
  student?: string;
}

export const differsByStudent = ({ vary, personal }: ExerciseSettings): boolean =>
  vary === undefined ? personal === true : vary !== "none";

/** An author's own words are about the columns that they saw, so all variants must have those. */
export function withFixedColumns(problem: ExerciseSettings): ExerciseSettings {
  const { vary, title, text, units = [], wording = [], seed } = problem;
  const hasOwnWords = title?.trim() || text?.trim() || units.length + wording.length > 0;
  return vary || !hasOwnWords ? problem : { like: seed, ...problem };
}

/** What `vary` changes in the defaults. */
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
