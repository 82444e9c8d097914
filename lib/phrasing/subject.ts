// The facts that a catalogue's sentences about steps, tests and questions can refer to.
import type { Alternative, Kind, Method, Shape, Source } from "../../wasm/workspace.js";
import type { Maths } from "../maths/maths.js";
import type { At } from "../numbers/quantities.js";

/** The facts that a sentence about a worked step may refer to. */
export interface Subject {
  /**
   * The name of the response in the user's data. `x` is the name of the term that the step is
   * about.
   */
  y: string;
  x: string;
  row: number;
  term: number;
  other: number;
  shape: Shape;
  method: Method;
  intercept: boolean;
  /**
   * True if the model contains a constant, so that its residuals sum to 0. This can hold without an
   * intercept, as when every level of a category has its own dummy variable.
   */
  spansConstant: boolean;
  /**
   * True if the fit has precision weights, so that each observation's error has its own variance
   * σ²/w.
   */
  precisions: boolean;
  /** The confidence level in percent, formatted for display. */
  percent: string;
  sources: Source[];
  /**
   * Names that the sentence may quote. For a partial F test they are the tested term, the reduced
   * model's formula and the full model's formula.
   */
  names: string[];
  /**
   * The name of the heteroscedasticity-robust estimator of the standard errors, such as HC3, if one
   * is in use.
   */
  robust: string | undefined;
  /**
   * Returns the symbol of a quantity. By default it has the same row and term indexes as this step.
   */
  symbol(kind: Kind, at?: At): Maths;
  parameter: Maths;
}

/** Describes what a coefficient's t test is about, so that its conclusion can be put into words. */
export interface Tested {
  is: "coefficient" | "association" | "difference";
  /** The name of the predictor whose association with the response is being tested. */
  x: string;
  /** Whether the other predictors are held fixed. */
  givenOthers: boolean;
  /** The alternative hypothesis. The default is two-sided. */
  alternative?: Alternative;
  /**
   * The names of the two groups, if the coefficient is a difference between their means: the first
   * group's mean minus the second's.
   */
  groups?: [string, string];
}

/** The outcome of a test, ready to be put into a sentence. */
export interface TestOutcome {
  p: string;
  /** The significance level, in percent. */
  alpha: string;
  rejects: boolean;
}

/**
 * The facts that a multiple-choice question may refer to. None of them reveals the correct answer.
 */
export interface ChoiceSubject {
  x: string;
  y: string;
  /**
   * The symbol of the estimated coefficient, such as b₁. `beta` is the symbol of its true value.
   */
  b: string;
  beta: string;
  alpha: string;
  /** The predictor values that the question is about, such as "hours = 4". */
  place: string;
  hasOthers: boolean;
  intercept: boolean;
}

/**
 * Returns the text of a multiple-choice question. The core identifies the options by their
 * positions, so their order must not change. Each option has the feedback to show if it is chosen
 * wrongly.
 */
export type ChoiceWords = (subject: ChoiceSubject) => {
  stem: string;
  options: [option: string, why: string][];
};

/**
 * The result of a permutation test, formatted for a sentence: `count` of the `total` shuffles were
 * at least as extreme as the data.
 */
export interface Counted {
  count: string;
  total: string;
  /** The name of the test statistic. `observed` is its value in the actual data. */
  name: string;
  observed: string;
}

/** A null hypothesis and its alternative. */
export type Hypotheses = [held: string, alternative: string];
