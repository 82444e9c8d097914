// Hooks that collect the results of optional analyses, such as the diagnostics, for the worked
// solution and the exports.
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  diagnosticFindings,
  type FindingName,
  type Findings,
} from "../../../lib/analysis/findings.js";
import type { Fit, Question } from "../../engine/calculator-session.js";
import { describedIn } from "../../state/analyser.js";
import { useAnalyser } from "../context.js";

const questions = diagnosticFindings.map((name) => ({ name, request: undefined }));

/**
 * Returns the analyses that came with the fit. If `wanted` is true, it also requests the slow
 * diagnostics and adds them once all are ready. `pending` is true until then.
 */
export function useFindings(fit: Fit, wanted: boolean): { findings: Findings; pending: boolean } {
  const analyser = useAnalyser();
  const [, redraw] = useState({});
  useEffect(() => {
    const stops = wanted
      ? questions.map((question) => analyser.watch(question, () => redraw({})))
      : [];
    return () => {
      for (const stop of stops) stop();
    };
  }, [analyser, fit, wanted]);
  const found = questions.map((question) => [question.name, analyser.known(question)]);
  const joined = wanted && found.every(([, reply]) => reply);
  const findings = useMemo(
    () => ({ ...fit.findings, ...(joined && Object.fromEntries(found)) }),
    [fit, joined],
  );
  return { findings, pending: wanted && !joined };
}

const plainQuestions: FindingName[] = ["families", "boxCox", "measures", "tableTests", "ownUnits"];

/**
 * Returns the optional analyses that other panels have already requested for the displayed result.
 * It starts no computation itself.
 */
export function useFindingsOnShow(): Findings {
  const analyser = useAnalyser();
  const result = analyser.result.value;
  const asked: Question[] = [
    ...plainQuestions.map((name) => ({ name, request: undefined })),
    { name: "jointIntervals", request: { count: 0 } },
    { name: "describe", request: result && describedIn(result) },
  ];
  return Object.fromEntries(
    asked.map((question) => [question.name, analyser.known(question) ?? undefined]),
  );
}
