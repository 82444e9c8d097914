// A hook that reports a condition, such as being busy, only once it has lasted a while, so that its
// indicator does not flicker.
import { useEffect, useState } from "preact/hooks";

/** How many milliseconds something may be out of date before it is greyed out. */
export const greyAfter = 150;

/** Returns whether `condition` has been true for at least this many milliseconds. */
export function useLasting(condition: boolean, milliseconds: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = condition ? setTimeout(() => setLasted(true), milliseconds) : undefined;
    return () => clearTimeout(timer);
  }, [condition, milliseconds]);
  return condition && lasted;
}
