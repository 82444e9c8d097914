import type { FitRequest, Reply, SpreadKind } from "../../wasm/workspace.js";
import { keysOf } from "../keys.js";

/** Each of these findings answers one field of the request. */
const askedBy = {
  comparison: "compare",
  hypothesis: "hypothesis",
  predictions: "newData",
  inverse: "readings",
  tableTests: "alternative",
  selection: "select",
} as const;

/** The findings that cost more than the fit, and are asked for together. */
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

/** The statistics that are worked out only when someone asks for them. */
export type Findings = { [Name in FindingName]?: NonNullable<Reply<Name>> };

export function findingsAskedIn(request: FitRequest): FindingName[] {
  return keysOf(askedBy).filter((name) => typeof request[askedBy[name]] === "string");
}

/** How a step's `other` index names an F test; see core/steps/nested_tests.cpp. */
export const testIndex = { typeI: 1, typeII: 2, typeIII: 3, lackOfFit: 4, comparison: 5 } as const;

/** How it names a test by table; see core/steps/decisions.cpp. */
export const decisionIndex = { coefficient: 0, correlation: 1, model: 2, hypothesis: 3 } as const;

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
