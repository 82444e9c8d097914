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
   * The findings that the core refused, each with its reason. One refusal does not prevent the fit
   * or the other findings.
   */
  refusals: Partial<Record<FindingName, Issue>>;
}

/** The arguments to pass to those findings that need one, by the finding's name. */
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
 * Fits the workspace's table. It then computes the findings that `request` asks for, followed by
 * those named in `others`.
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
