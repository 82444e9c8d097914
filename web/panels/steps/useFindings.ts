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

/** The fit's own findings, joined by the costly diagnostics once they are wanted and ready. */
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

/** What the panels have already asked about the result on show. It asks nothing itself. */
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
