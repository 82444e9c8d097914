// Works out which glossary entry each heading of a table should open, from the kinds of quantity
// under or beside it. The code that builds a table then need not name any entries.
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
  // A correlation or a slope from a model other than the user's gets no glossary link, because its
  // heading is a name and not a statistical term, as in a correlation matrix.
  return auxiliary && (concept === "correlation" || concept === "slope") ? undefined : concept;
}

const lookupOf = (concept: Concept | undefined): Lookup | undefined => concept && { concept };

/**
 * Returns whether each row of the table is a different statistic. The glossary links then go on the
 * row headings, and not on the column headings.
 */
const listsStatistics = ({ head }: Sheet, { words }: Style): boolean =>
  // `words.fit` exists only once all the language's text has been downloaded (`isWhole`). No table
  // that is drawn before then is a list of statistics.
  isWhole(words) && head[0]?.text === words.fit.statistic;

/**
 * Returns the glossary entry that each column's heading opens. A column whose numbers belong to
 * different concepts usually gets none.
 */
export function columnLookups(sheet: Sheet, style: Style): (Lookup | undefined)[] {
  if (listsStatistics(sheet, style)) return [];
  return sheet.head.map((_, column) => {
    const figures = sheet.body.flatMap((row) => (row[column]?.quantity ? row[column] : []));
    const [concept, ...others] = new Set(figures.map(conceptOf));
    if (others.length === 0) return lookupOf(concept);
    return concept === "ssModel" ? { concept: "anova" } : undefined;
  });
}

/**
 * Returns the glossary entry that a row's heading opens, if the row is about one coefficient, one
 * sum of squares or one statistic.
 */
export function rowLookup(row: Cell[], sheet: Sheet, style: Style): Lookup | undefined {
  const [heading, first] = row;
  if (heading?.sum) return { concept: sumKinds[heading.sum] };
  if (!first?.quantity || first.auxiliary) return undefined;
  const { kind, term } = first.quantity;
  if (kind === "estimate") return { concept: term === 0 ? "intercept" : "slope", term };
  const lookup = listsStatistics(sheet, style) ? lookupOf(conceptOf(first)) : undefined;
  return lookup && kind === "t" ? { ...lookup, term } : lookup;
}
