// Converts the results of the core's optional analyses, such as the diagnostics, to the shape that
// the library returns and `--json` prints.
import type {
  Anova,
  BoxCox,
  Calibration,
  Checks,
  Crossing,
  Decision,
  Description,
  FamilyFit,
  Hypothesis,
  Inflation,
  InfluenceWindow,
  JointIntervals,
  Measures,
  NestedTest,
  OwnUnits,
  Prediction,
  Report,
  Selection,
  Simulation,
  SpreadKind,
  SpreadTest,
  TableTests,
  TermMeasures,
  Unusual,
} from "../../wasm/workspace.js";
import { type Findings, influenceMeasures } from "./findings.js";

/**
 * A test for heteroscedasticity. If its `statistic` is a t or an F, it is repeated as `t` or `f`.
 */
type PublicSpread = Omit<SpreadTest, "decision" | "reasons"> &
  Omit<Decision, "reasons"> & { t?: number | null; f?: number | null; df1?: number };

/** The tests of the model's assumptions. A test that cannot be carried out is null. */
export interface Tests extends Record<SpreadKind, PublicSpread | null> {
  lackOfFit: (NestedTest & { df1: number; df2: number }) | null;
  durbinWatson: Checks["durbinWatson"] | null;
  shapiroWilk: Checks["shapiroWilk"] | null;
}

export interface PublicDescription extends Omit<Description, "correlations"> {
  /**
   * The correlation matrix, or null if there are too many columns. `n` counts the rows that have
   * values in both columns of each pair.
   */
  correlations: { names: string[]; r: (number | null)[][]; n: number[][] } | null;
}

type Inverse = Omit<Calibration, "sample" | "xIntercept" | "reasons"> &
  Omit<Crossing, "reasons"> &
  Record<`xIntercept${"" | "StdError" | "Lower" | "Upper"}`, number | null> & { reasons: object };

export interface WithFindings extends Omit<Report, "coefficients" | "summary"> {
  coefficients: (Report["coefficients"][number] & Partial<Omit<TermMeasures, "reasons">>)[];
  summary: Report["summary"] &
    Partial<Omit<Measures, "coefficients" | "reasons">> & { press?: number | null };
  description?: PublicDescription;
  anova?: Anova;
  tests?: Tests;
  vif?: Inflation[];
  unusual?: Unusual;
  boxCox?: BoxCox;
  tableTests?: TableTests;
  jointIntervals?: JointIntervals;
  /**
   * The fit back-transformed to the response's original units. It is set only for a logged
   * response.
   */
  ownUnits?: OwnUnits;
  predictions?: Prediction[];
  inverse?: Inverse;
  hypothesis?: Hypothesis;
  /** The F test of two nested models. Both are fitted on the `n` rows that both can use. */
  comparison?: NestedTest & { n: number; smaller: Report; larger: Report };
  curves?: Omit<FamilyFit, "trace">[];
  selection?: Selection;
  simulation?: Simulation;
}

export type InfluenceColumns = Record<(typeof influenceMeasures)[number], (number | null)[]> & {
  /**
   * DFBETAS: the scaled change in each coefficient when one observation is left out. There is an
   * array for each coefficient, with a value for each observation.
   */
  dfbetas: (number | null)[][];
};

const ifMade = <Test extends { statistic: number | null }>(test: Test): Test | null =>
  test.statistic === null ? null : test;

/** Merges two results. Their `reasons`, which explain null values, are merged too. */
const joined = <A extends { reasons: object }, B extends { reasons: object }>(
  a: A,
  b: B,
): A & B => ({
  ...a,
  ...b,
  reasons: { ...a.reasons, ...b.reasons },
});

function spreadData({ decision, ...test }: SpreadTest): PublicSpread | null {
  const { law, statistic, df } = decision;
  const named = { t: { t: statistic }, f: { f: statistic, df1: df }, chiSquared: {} }[law];
  return ifMade({ ...joined(test, decision), ...named });
}

export function descriptionData({ correlations, ...rest }: Description): PublicDescription {
  const names = rest.columns.map(({ name }) => name);
  const r = correlations.map((row) => row.map((each) => each.r));
  const n = correlations.map((row) => row.map((each) => each.n));
  return { ...rest, correlations: r.length === names.length ? { names, r, n } : null };
}

function inverseData({ sample, xIntercept, ...rest }: Calibration): Inverse {
  return {
    ...joined(rest, sample),
    xIntercept: xIntercept.estimate,
    xInterceptStdError: xIntercept.stdError,
    xInterceptLower: xIntercept.lower,
    xInterceptUpper: xIntercept.upper,
  };
}

function diagnosticData(report: Report, findings: Findings): Partial<WithFindings> {
  const { lackOfFit: lack, checks, spreads, measures, ownUnits } = findings;
  if (!lack || !checks || !spreads || !measures) return {};
  const { coefficients, ...ofModel } = measures;
  return {
    coefficients: report.coefficients.map((row, i) => joined(row, coefficients[i] as TermMeasures)),
    summary: { ...joined(report.summary, ofModel), press: checks.press },
    tests: {
      lackOfFit: lack.f === null ? null : { ...lack, df1: lack.df, df2: lack.errorDf },
      ...Object.fromEntries(spreads.map((test) => [test.kind, spreadData(test)])),
      durbinWatson: ifMade(checks.durbinWatson),
      shapiroWilk: ifMade(checks.shapiroWilk),
    } as Tests,
    vif: checks.vif,
    ...(ownUnits && report.meanings.logged !== null && { ownUnits }),
  };
}

const asTheyAre = [
  "anova",
  "unusual",
  "boxCox",
  "tableTests",
  "jointIntervals",
  "hypothesis",
  "selection",
] as const;

export function withFindings(report: Report, findings: Findings): WithFindings {
  const { describe, predictions, inverse, families, comparison, simulate } = findings;
  const data: WithFindings = {
    ...report,
    ...diagnosticData(report, findings),
    ...Object.fromEntries(
      asTheyAre.flatMap((name) => (findings[name] ? [[name, findings[name]]] : [])),
    ),
    ...(describe && { description: descriptionData(describe) }),
    ...(predictions && { predictions: predictions.rows }),
    ...(simulate && { simulation: simulate }),
    ...(inverse && { inverse: inverseData(inverse) }),
    ...(families && { curves: families.fits.map(({ trace: _, ...fit }) => fit) }),
  };
  if (comparison) {
    const { test, n, current, other, otherIsSmaller } = comparison;
    const [smaller, larger] = otherIsSmaller ? [other, current] : [current, other];
    data.comparison = { ...test, n, smaller, larger };
  }
  return data;
}

export function influenceColumns({ rows }: InfluenceWindow, dfbetas: number[][]): InfluenceColumns {
  const withNulls = (values: number[]): (number | null)[] =>
    values.map((value) => (Number.isFinite(value) ? value : null));
  return {
    ...Object.fromEntries(influenceMeasures.map((name) => [name, withNulls(rows[name])])),
    dfbetas: dfbetas.map(withNulls),
  } as InfluenceColumns;
}
