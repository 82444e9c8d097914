// Hooks that run asynchronous work for a component, and give its value or its error.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Neither `value` nor `error` is set while the work is under way. */
export interface Loading<Value> {
  value?: Value;
  error?: unknown;
  retry(): void;
}

let underWay = 0;

/** Returns whether any `useLoading` hook on the page is still waiting for its work to finish. */
export const isAnyLoading = (): boolean => underWay > 0;

/**
 * Runs `work` and returns its outcome. It runs again when `work` changes or `retry` is called. If
 * `work` is undefined, nothing runs.
 */
export function useLoading<Value>(work: (() => Promise<Value>) | undefined): Loading<Value> {
  const [round, setRound] = useState(0);
  const [outcome, setOutcome] = useState<{
    work: unknown;
    round: number;
    value?: Value;
    error?: unknown;
  }>();
  useEffect(() => {
    let wanted = true;
    work?.().then(
      (value) => wanted && setOutcome({ work, round, value }),
      (error: unknown) => wanted && setOutcome({ work, round, error }),
    );
    return () => {
      wanted = false;
    };
  }, [work, round]);
  const isCurrent = outcome?.work === work && outcome?.round === round;
  const waits = work !== undefined && !isCurrent;
  useLayoutEffect(() => {
    underWay += Number(waits);
    return () => {
      underWay -= Number(waits);
    };
  }, [waits]);
  return { ...(isCurrent && outcome), retry: () => setRound(round + 1) };
}

/**
 * Works like `useLoading`, but keeps returning the previous outcome until the next one arrives, so
 * that nothing flickers.
 */
export function useLatest<Value>(work: (() => Promise<Value>) | undefined): Loading<Value> {
  const loading = useLoading(work);
  const last = useRef(loading);
  if (!work || loading.value !== undefined || loading.error !== undefined) last.current = loading;
  return { ...last.current, retry: loading.retry };
}
