// Fits a model and runs the further analyses ("findings") that the request asks for. The library
// and the page both use this code.
import {
  type FitRequest,
  type Issue,
  Refusal,
  type Report,
  type Request,
  type Workspace,
} from "../../wasm/workspace.js";
import { type FindingName, type Findings, findingsAskedIn } from "./findings.js";

export interface Analysis {
  report: Report;
  findings: Findings;
  /**
   * The optional analyses, such as ANOVA or predictions, that the core refused, each with its
   * reason. One refusal does not prevent the fit or the other analyses.
   */
  refusals: Partial<Record<FindingName, Issue>>;
}

/** The argument to pass to each optional analysis that takes one, keyed by the analysis's name. */
type Details = Partial<Record<FindingName, Request<FindingName>>>;

/**
 * Calls `attempt`, and returns a `Refusal` instead of throwing it. Other errors are still thrown.
 */
export function unlessRefused<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/**
 * Fits the model to the table loaded in `workspace`. It then runs the optional analyses that
 * `request` asks for, such as predictions, followed by those named in `others`.
 */
export function analyse(
  workspace: Workspace,
  request: FitRequest,
  others: readonly FindingName[] = [],
  asked: Details = {},
): Analysis {
  const analysis: Analysis = { report: workspace.ask("fit", request), findings: {}, refusals: {} };
  const details: Details = { describe: request, jointIntervals: { count: 0 }, ...asked };
  for (const name of [...findingsAskedIn(request), ...others]) {
    const answer = unlessRefused(() => workspace.ask(name, details[name]));
    if (answer instanceof Refusal) analysis.refusals[name] = answer.issue;
    else Object.assign(analysis.findings, { [name]: answer });
  }
  return analysis;
}
