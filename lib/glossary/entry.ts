// Puts together one entry of the glossary: a concept's definition, and its meaning for a model.
import type { Report } from "../../wasm/workspace.js";
import type { Concept } from "../languages/en/glossary.js";
import type { Style } from "../languages/style.js";
import { coefficientOf } from "../numbers/quantities.js";
import { paragraph } from "../tables/cells.js";
import { relatedTo } from "./contents.js";
import type { Lookup } from "./headings.js";
import { type FittedModel, Illustration } from "./illustration.js";
import { sentencesAbout } from "./in-model.js";
import type { Glossary } from "./load.js";

export interface Entry {
  name: string;
  definition: string;
  /** What goes wrong when this regression assumption fails. Other concepts have none. */
  harm: string | undefined;
  /** What to do when this regression assumption fails. Other concepts have none. */
  remedy: string | undefined;
  /** Sentences that apply the concept to the user's fitted model, or "" if none applies. */
  inModel: string;
  related: Concept[];
}

/**
 * The extra analysis that a glossary entry needs in order to quote numbers for the user's model.
 * For example, the entry on linearity quotes the lack-of-fit test.
 */
export const findingFor = {
  criticalValue: "measures",
  elasticity: "measures",
  mape: "measures",
  linearity: "lackOfFit",
  constantVariance: "spreads",
  independence: "checks",
  normality: "checks",
  multicollinearity: "checks",
  vif: "checks",
  durbinWatson: "checks",
  influence: "unusual",
  outlier: "unusual",
  leverage: "unusual",
} as const satisfies Partial<Record<Concept, keyof FittedModel["findings"]>>;

/**
 * Returns the glossary concept to open. "slope" becomes "interaction" or "dummy" if the chosen
 * coefficient belongs to an interaction or a dummy variable.
 */
function preciseConcept({ concept, term }: Lookup, report: Report | undefined): Concept {
  if (concept !== "slope" || term === undefined || !report) return concept;
  const [first, second] = coefficientOf(report, term)?.variables ?? [];
  if (second) return "interaction";
  return first && first.level !== null ? "dummy" : concept;
}

export function entryFor(
  lookup: Lookup,
  glossary: Glossary,
  style: Style,
  model?: FittedModel,
): Entry {
  const concept = preciseConcept(lookup, model?.report);
  const [name, definition, harm, remedy] = glossary.definitions[concept];
  const sentences =
    model &&
    sentencesAbout[concept]?.(new Illustration(model, style, glossary.inModel, lookup.term));
  const inModel = paragraph(sentences ?? [], style);
  return { name, definition, harm, remedy, inModel, related: relatedTo(concept) };
}
