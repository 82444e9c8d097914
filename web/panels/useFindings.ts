import { useEffect, useMemo, useState } from "preact/hooks";
import type { Fit } from "../engine/analysis.js";
import type { Findings } from "../report/course/findings.js";
import { useCalculator } from "./context.js";

/** The fit's own findings, joined by the costly diagnostics once they are wanted and ready. */
export function useFindings(fit: Fit, wanted: boolean): Findings {
  const calculator = useCalculator();
  const [found, setFound] = useState<{ fit: Fit; findings: Findings }>();
  useEffect(() => {
    if (!wanted) return;
    void Promise.all([
      calculator.ask("anova", undefined),
      calculator.ask("lackOfFit", undefined),
      calculator.ask("checks", undefined),
    ]).then(([anova, lackOfFit, checks]) =>
      setFound({ fit, findings: { anova, lackOfFit, checks } }),
    );
  }, [calculator, fit, wanted]);
  return useMemo(
    () => (wanted && found?.fit === fit ? { ...fit.findings, ...found.findings } : fit.findings),
    [fit, found, wanted],
  );
}
