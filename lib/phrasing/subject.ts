// The facts that a catalogue's sentences about steps, tests and questions can refer to.
import type { Alternative, Kind, Method, Shape, Source } from "../../wasm/workspace.js";
import type { Maths } from "../maths/maths.js";
import type { At } from "../numbers/quantities.js";

/** What a sentence about a step may mention. */
export interface Subject {
  /** The data's own names for the response and for the term in question. */
  y: string;
  x: string;
  row: number;
  term: number;
  other: number;
  shape: Shape;
  method: Method;
  intercept: boolean;
  /** The residuals add up to 0, as they can without an intercept. */
  spansConstant: boolean;
  /** Each row's error has a variance of its own, σ²/w. */
  precisions: boolean;
  /** The confidence level. */
  percent: string;
  sources: Source[];
  /** For a step about a formula's term: its name, then the smaller and the larger model. */
  names: string[];
  /** The robust estimator of the coefficients' errors, if one is in use. */
  robust: string | undefined;
  /** The symbol of a quantity with this step's indexes. */
  symbol(kind: Kind, at?: At): Maths;
  parameter: Maths;
}

/** What a coefficient's t tests. */
export interface Tested {
  is: "coefficient" | "association" | "difference";
  /** What the response is associated with. */
  x: string;
  /** Whether the other predictors are held fixed. */
  givenOthers: boolean;
  /** The test is two-sided if this is left out. */
  alternative?: Alternative;
}

/** The outcome of a test, ready to be put into a sentence. */
export interface TestOutcome {
  p: string;
  /** The significance level, in percent. */
  alpha: string;
  rejects: boolean;
}

/** What a question that is answered by choosing may mention. None of it gives an answer away. */
export interface ChoiceSubject {
  x: string;
  y: string;
  /** The coefficient's symbol, and that of its true value. */
  b: string;
  beta: string;
  alpha: string;
  /** Such as "hours = 4". */
  place: string;
  hasOthers: boolean;
  intercept: boolean;
}

/** The core knows the options by their places here. Each comes with why it would be wrong. */
export type ChoiceWords = (subject: ChoiceSubject) => {
  stem: string;
  options: [option: string, why: string][];
};

/** The shuffles that are at least as extreme as the data. */
export interface Counted {
  count: string;
  total: string;
  /** The statistic, and its value in the data. */
  name: string;
  observed: string;
}

/** A null hypothesis and its alternative. */
export type Hypotheses = [held: string, alternative: string];
