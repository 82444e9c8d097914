// Works out which glossary concept each heading of a table stands for, from the kinds of figure
// under or beside it. Every table thus gets its terms without naming them.
import type { Kind } from "../../wasm/workspace.js";
import { keysOf } from "../keys.js";
import type { Concept } from "../languages/en/glossary.js";
import { isWhole, type Style } from "../languages/style.js";
import { type Cell, type Sheet, sumKinds } from "../tables/cells.js";

/** A concept to explain, and optionally the coefficient with which to illustrate it. */
export interface Lookup {
  concept: Concept;
  /** The coefficient's column in the design matrix, where 0 is the intercept. */
  term?: number;
}

const kindsOf = {
  response: ["y"],
  predictor: ["x"],
  sampleSize: ["n"],
  slope: ["estimate"],
  fitted: ["fitted", "prediction"],
  residual: ["residual"],
  mean: ["meanY"],
  standardDeviation: ["sdY"],
  correlation: ["r"],
  ssTotal: ["ssTotal", "totalSquare"],
  ssModel: ["ssModel", "modelSquare"],
  ssResidual: ["ssResidual", "residualSquare", "ownSsResidual"],
  degreesOfFreedom: ["dfModel", "dfResidual", "testDf", "errorDf"],
  meanSquare: ["msModel", "msResidual"],
  sigma: ["sigma"],
  rSquared: ["rSquared", "ownRSquared"],
  adjRSquared: ["adjRSquared"],
  standardError: ["stdError", "meanStdError"],
  pValue: ["p", "pOfF", "sidedP", "decisionP", "testP", "hypothesisP"],
  criticalValue: ["decisionCritical"],
  tTest: ["t"],
  fTest: ["f"],
  confidenceInterval: ["lower", "upper"],
  meanInterval: ["meanLower", "meanUpper"],
  predictionInterval: ["newLower", "newUpper"],
  outlier: ["standardized", "studentized"],
  leverage: ["leverage"],
  influence: ["cooksDistance", "dffits"],
  vif: ["gvif"],
  durbinWatson: ["durbinWatson"],
  standardizedCoefficient: ["standardizedEstimate"],
  partialF: ["testF"],
  informationCriteria: ["aic", "bic"],
  weights: ["weight"],
  elasticity: ["elasticity", "curveElasticity"],
  mape: ["meanApproximationError", "ownApproximationError"],
} satisfies Partial<Record<Concept, Kind[]>>;

const concepts = new Map<Kind | undefined, Concept>(
  keysOf(kindsOf).flatMap((concept) => kindsOf[concept].map((kind) => [kind, concept] as const)),
);

function conceptOf({ quantity, auxiliary }: Cell): Concept | undefined {
  const concept = concepts.get(quantity?.kind);
  // The headings over another model's r or coefficients are names, as in a correlation matrix.
  return auxiliary && (concept === "correlation" || concept === "slope") ? undefined : concept;
}

const lookupOf = (concept: Concept | undefined): Lookup | undefined => concept && { concept };

/** Whether each row of the sheet is a different statistic, so that its rows carry the terms. */
const listsStatistics = ({ head }: Sheet, { words }: Style): boolean =>
  // The tables of a first result come before `words.fit`, and none of them is such a list.
  isWhole(words) && head[0]?.text === words.fit.statistic;

/** Returns the concept of each column whose figures all belong to one concept. */
export function columnLookups(sheet: Sheet, style: Style): (Lookup | undefined)[] {
  if (listsStatistics(sheet, style)) return [];
  return sheet.head.map((_, column) => {
    const figures = sheet.body.flatMap((row) => (row[column]?.quantity ? row[column] : []));
    const [concept, ...others] = new Set(figures.map(conceptOf));
    if (others.length === 0) return lookupOf(concept);
    return concept === "ssModel" ? { concept: "anova" } : undefined;
  });
}

/** Returns the concept of a row that is about one coefficient, sum of squares or statistic. */
export function rowLookup(row: Cell[], sheet: Sheet, style: Style): Lookup | undefined {
  const [heading, first] = row;
  if (heading?.sum) return { concept: sumKinds[heading.sum] };
  if (!first?.quantity || first.auxiliary) return undefined;
  const { kind, term } = first.quantity;
  if (kind === "estimate") return { concept: term === 0 ? "intercept" : "slope", term };
  const lookup = listsStatistics(sheet, style) ? lookupOf(conceptOf(first)) : undefined;
  return lookup && kind === "t" ? { ...lookup, term } : lookup;
}
