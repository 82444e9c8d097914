// Names the findings, which are the optional analyses beyond the fit, such as ANOVA or predictions.
import type { FitRequest, Reply, SpreadKind } from "../../wasm/workspace.js";
import { keysOf } from "../keys.js";

/**
 * For each finding, the request field that asks for it. For example, setting `newData` asks for
 * `predictions`.
 */
const askedBy = {
  comparison: "compare",
  hypothesis: "hypothesis",
  predictions: "newData",
  inverse: "readings",
  tableTests: "alternative",
  selection: "select",
} as const;

/**
 * The diagnostic findings. They cost more to compute than the fit, and are requested as a group.
 */
export const diagnosticFindings = [
  "anova",
  "lackOfFit",
  "checks",
  "spreads",
  "unusual",
  "measures",
  "tableTests",
  "ownUnits",
] as const;

export type FindingName =
  | keyof typeof askedBy
  | (typeof diagnosticFindings)[number]
  | "describe"
  | "families"
  | "boxCox"
  | "simulate"
  | "jointIntervals";

/** The results of the optional analyses, which are computed only on request. */
export type Findings = { [Name in FindingName]?: NonNullable<Reply<Name>> };

export function findingsAskedIn(request: FitRequest): FindingName[] {
  return keysOf(askedBy).filter((name) => typeof request[askedBy[name]] === "string");
}

/**
 * The numbers that identify each kind of nested-model F test, such as lack of fit, in the `other`
 * field of a `QuantityId`. They must match core/steps/nested_tests.cpp.
 */
export const testIndex = { typeI: 1, typeII: 2, typeIII: 3, lackOfFit: 4, comparison: 5 } as const;

/**
 * The numbers that say which test a critical value belongs to, such as a coefficient's t test, in
 * the `other` field of a `QuantityId`. They must match core/steps/decisions.cpp.
 */
export const decisionIndex = { coefficient: 0, correlation: 1, model: 2, hypothesis: 3 } as const;

/** The tests for heteroscedasticity, in the order of the core's `SpreadKind`. */
export const spreadKinds: SpreadKind[] = [
  "breuschPagan",
  "breuschPaganOriginal",
  "white",
  "whiteSpecial",
  "goldfeldQuandt",
  "brownForsythe",
  "spearman",
];
const firstSpread = decisionIndex.hypothesis + 1;
export const spreadIndex = (kind: SpreadKind): number => firstSpread + spreadKinds.indexOf(kind);
export const spreadKindAt = (other: number): SpreadKind =>
  spreadKinds[other - firstSpread] ?? "breuschPagan";

export const anovaTypes = ["typeI", "typeII", "typeIII"] as const;
export type AnovaType = (typeof anovaTypes)[number];

export const influenceMeasures = [
  "leverage",
  "standardized",
  "studentized",
  "cooksDistance",
  "dffits",
] as const;
