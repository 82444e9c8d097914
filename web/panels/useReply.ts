// The hook through which a panel asks the core about the current result.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Operations, Reply, Request } from "../../wasm/workspace.js";
import { keyOfQuestion } from "../state/answers.js";
import { useAnalyser } from "./context.js";

/**
 * Returns the core's reply to a request about the current result, and asks again when either
 * changes. The previous reply is returned until the next arrives, together with the `context` that
 * was passed when it was asked for.
 */
export function useReply<Name extends keyof Operations, Context = undefined>(
  name: Name,
  request: Request<Name>,
  context?: Context,
): { reply: Reply<Name>; context: Context } | undefined {
  const analyser = useAnalyser();
  const result = analyser.result.value;
  const question = { name, request };
  const [, redraw] = useState({});
  // The request is sent before the browser paints, so that during a drag it reaches the worker
  // ahead of the next move.
  useLayoutEffect(
    () => analyser.watch(question, () => redraw({})),
    [analyser, result, keyOfQuestion(question)],
  );

  const shown = useRef<{ reply: Reply<Name>; context: Context }>(undefined);
  const reply = analyser.known(question);
  if (reply !== undefined && (reply !== shown.current?.reply || context !== shown.current?.context))
    shown.current = { reply, context: context as Context };
  return shown.current;
}
