import { useEffect, useState } from "preact/hooks";

/** Whether `condition` has held for this many milliseconds, so that a quick one never flickers. */
export function useLasting(condition: boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? setTimeout(() => setLasted(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && lasted;
}
