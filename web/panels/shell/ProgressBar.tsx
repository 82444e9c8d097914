// The progress bar of a long calculation.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { greyAfter, useLasting } from "../../ui/useLasting.js";
import { useCalculator, useStyle } from "../context.js";

// The bar appears only after this many milliseconds, so that quick work does not make it flash.
const patience = 400;

/** Shows that long work is under way, and lets it be stopped and started again. */
export function ProgressBar(): JSX.Element {
  const calculator = useCalculator();
  const { analyser } = calculator;
  const words = useStyle().words.page.working;
  const status = analyser.status.value;
  const progress = "progress" in status ? status.progress : undefined;
  const busy = calculator.busy.value || progress !== undefined;
  const cancelled = status.is === "cancelled";
  const id = useId();
  const stale = useLasting(calculator.busy.value, greyAfter);
  const long = useLasting(busy, patience);
  return (
    <div class={stale ? "buttons working stale" : "buttons working"}>
      {long && (
        <>
          <label class="note" for={id}>
            {progress ? words.stages[progress.stage] : words.title}
          </label>
          <progress id={id} value={progress?.filled ?? 0} />
        </>
      )}
      {/* Cancel and Resume are the same button, so that it keeps the focus when it changes. */}
      {(long || cancelled) && (
        <button type="button" onClick={() => (cancelled ? analyser.retry() : analyser.cancel())}>
          {cancelled ? words.resume : words.cancel}
        </button>
      )}
    </div>
  );
}
