import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useCalculator, useStyle } from "./context.js";

// Work that is over sooner than this would only flash the bar.
const patience = 400;

/** Shows that long work is under way, and lets it be stopped and started again. */
export function Working(): JSX.Element {
  const calculator = useCalculator();
  const words = useStyle().words.page.working;
  const busy = calculator.busy.value;
  const [long, setLong] = useState(false);
  useEffect(() => {
    setLong(false);
    const timer = busy ? setTimeout(() => setLong(true), patience) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);
  return (
    <div class="buttons working">
      {busy && long && (
        <>
          <progress aria-label={words.title} />
          <button type="button" onClick={() => calculator.cancel()}>
            {words.cancel}
          </button>
        </>
      )}
      {!busy && calculator.cancelled.value && (
        <button type="button" onClick={() => calculator.change({})}>
          {words.resume}
        </button>
      )}
    </div>
  );
}
