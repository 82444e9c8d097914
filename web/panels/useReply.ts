import { useEffect, useRef, useState } from "preact/hooks";
import type { Operations, Reply, Request } from "../../wasm/workspace.js";
import { useCalculator } from "./context.js";

/**
 * The core's reply about the analysis on show, asked again whenever that or the request changes.
 * The last reply stays until the next arrives; `current` says whether it is for this analysis.
 */
export function useReply<Name extends keyof Operations>(
  name: Name,
  request: Request<Name>,
): { reply: Reply<Name>; request: Request<Name>; current: boolean } | undefined {
  const calculator = useCalculator();
  const analysis = calculator.analysis.value;
  const [answered, setAnswered] = useState<{
    reply: Reply<Name>;
    request: Request<Name>;
    analysis: unknown;
  }>();
  const latest = useRef(request);
  latest.current = request;
  const key = JSON.stringify(request);
  useEffect(() => {
    const asked = latest.current;
    void calculator
      .ask(name, asked)
      .then((reply) => reply && setAnswered({ reply, request: asked, analysis }));
  }, [calculator, analysis, name, key]);
  return answered && { ...answered, current: answered.analysis === analysis };
}
