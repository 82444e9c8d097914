import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Operations, Reply, Request } from "../../wasm/workspace.js";
import { useCalculator } from "./context.js";

/**
 * The core's reply about the analysis on show, asked again whenever that or the request changes.
 * The last reply stays until the next arrives, together with the `context` it was asked in.
 */
export function useReply<Name extends keyof Operations, Context = undefined>(
  name: Name,
  request: Request<Name>,
  context?: Context,
): { reply: Reply<Name>; context: Context } | undefined {
  const calculator = useCalculator();
  const analysis = calculator.analysis.value;
  const [answered, setAnswered] = useState<{ reply: Reply<Name>; context: Context }>();
  const latest = useRef(request);
  latest.current = request;
  const key = JSON.stringify([name, request]);
  const given = analysis?.answers?.get(key) as Reply<Name> | undefined;
  const ready = useMemo(
    () => given && { reply: given, context: context as Context },
    [given, context],
  );
  // Asked before painting, so that during a drag it reaches the worker ahead of the next move.
  useLayoutEffect(() => {
    if (!ready) {
      void calculator
        .ask(name, latest.current)
        .then((reply) => reply && setAnswered({ reply, context: context as Context }));
    }
    return calculator.standing.add(key, name, latest.current);
  }, [calculator, analysis, name, key, context, ready]);

  const shown = useRef(answered);
  const lastAnswered = useRef(answered);
  if (ready || answered !== lastAnswered.current) shown.current = ready || answered;
  lastAnswered.current = answered;
  return shown.current;
}
