// From a table and a request to a fit and its findings. The library and the page both go this way.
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
  /** A question that is refused does not stop the fit, or the other questions. */
  refusals: Partial<Record<FindingName, Issue>>;
}

/** The requests of the findings that take one. */
type Details = Partial<Record<FindingName, Request<FindingName>>>;

export function unlessRefused<T>(attempt: () => T): T | Refusal {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Fits the workspace's table, and answers the request's own questions and then `others`. */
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
