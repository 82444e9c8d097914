import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Abandoned } from "../../engine/engine.js";
import { copy, save } from "../../ui/deliver.js";
import { useStyle } from "../context.js";
import { Failure } from "../issues/Failure.js";

export type Parcel = { copy: string; html?: string } | { name: string; content: Blob | string };

type Outcome = { message: string; text?: string } | { error: unknown };

/** Gives the way to copy or save what `make` makes, and a line that says what really happened. */
export function useDelivery(): [
  (make: () => Promise<Parcel[]> | Parcel[]) => Promise<void>,
  JSX.Element,
] {
  const words = useStyle().words.page.exports;
  const [outcome, setOutcome] = useState<Outcome>({ message: "" });

  const hand = (parcel: Parcel): Outcome => {
    if ("copy" in parcel)
      return copy(parcel.copy, parcel.html)
        ? { message: words.copied }
        : { message: words.copyByHand, text: parcel.copy };
    const { name, content } = parcel;
    save(name, content);
    // A frame's host may block the download without a sign, so the text is offered as well.
    const mayBeBlocked = window.parent !== window && typeof content === "string";
    return mayBeBlocked
      ? { message: words.savedOrBlocked(name), text: content }
      : { message: words.saved(name) };
  };
  const deliver = async (make: () => Promise<Parcel[]> | Parcel[]): Promise<void> => {
    setOutcome({ message: "" });
    try {
      const parcels = (await make()).filter(
        (parcel) => ("copy" in parcel ? parcel.copy : parcel.content) !== "",
      );
      setOutcome(parcels.map(hand).at(-1) ?? { message: words.nothing });
    } catch (error) {
      setOutcome(error instanceof Abandoned ? { message: words.outdated } : { error });
    }
  };
  const report = (
    <>
      <p class="note" role="status">
        {"message" in outcome && outcome.message}
      </p>
      {"error" in outcome && <Failure error={outcome.error} />}
      {"text" in outcome && <textarea readOnly aria-label={outcome.message} value={outcome.text} />}
    </>
  );
  return [deliver, report];
}
