import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Neither `value` nor `error` is set while the work is under way. */
export interface Loading<Value> {
  value?: Value;
  error?: unknown;
  retry(): void;
}

let underWay = 0;

/** Whether any part of the page is still waiting for the outcome of its work. */
export const isAnyLoading = (): boolean => underWay > 0;

/** The outcome of `work`, which starts again when it changes or is retried. Without any, none. */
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

/** The same, but the last value stays until the next outcome comes, so that nothing flickers. */
export function useLatest<Value>(work: (() => Promise<Value>) | undefined): Loading<Value> {
  const loading = useLoading(work);
  const last = useRef(loading);
  if (!work || loading.value !== undefined || loading.error !== undefined) last.current = loading;
  return { ...last.current, retry: loading.retry };
}
