// Copies text or saves files for the user, and reports what happened.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DownloadError } from "../../lib/download.js";
import { Abandoned } from "../engine/engine.js";
import { copy, downloadsMayBeBlocked, save } from "../ui/deliver.js";
import { useStyle } from "./context.js";
import { Failure } from "./issues/Failure.js";

export type Parcel =
  | { copy: string; html?: string }
  /** A file to save. For an image, `picture` is the same content as a data URL. */
  | { name: string; content: Blob | string; picture?: string };

interface Outcome {
  message: string;
  /** Text that the user can select and copy by hand, if copying or saving may have been blocked. */
  text?: string;
  pictures?: string[];
  error?: unknown;
}

/**
 * Returns a function that copies or saves whatever `make` produces, and an element that reports
 * whether that worked.
 */
export function useDelivery(): [
  (make: () => Promise<Parcel[] | undefined> | Parcel[]) => Promise<void>,
  JSX.Element,
] {
  const { page, share, betweenSentences } = useStyle().words;
  const words = page.exports;
  const [{ message, text, pictures = [], error }, setOutcome] = useState<Outcome>({ message: "" });

  const hand = (parcels: Parcel[]): Outcome => {
    const [first] = parcels;
    if (!first) return { message: words.nothing };
    if ("copy" in first)
      return copy(first.copy, first.html)
        ? { message: words.copied }
        : { message: words.copyByHand, text: first.copy };
    const files = parcels.filter((parcel) => "name" in parcel);
    for (const { name, content } of files) save(name, content);
    const names = files.map(({ name }) => name).join(", ");
    if (!downloadsMayBeBlocked()) return { message: words.sent(names) };
    const advice = (way: keyof typeof words.instead): string =>
      words.mayBeBlocked(names) + betweenSentences + words.instead[way];
    if (first.picture)
      return {
        message: advice("picture"),
        pictures: files.flatMap(({ picture }) => picture ?? []),
      };
    return typeof first.content === "string"
      ? { message: advice("text"), text: first.content }
      : { message: advice("file") };
  };
  const deliver = async (make: () => Promise<Parcel[] | undefined> | Parcel[]): Promise<void> => {
    setOutcome({ message: "" });
    try {
      const parcels = await make();
      if (parcels)
        setOutcome(
          hand(parcels.filter((each) => ("copy" in each ? each.copy : each.content) !== "")),
        );
    } catch (thrown) {
      if (thrown instanceof Abandoned) setOutcome({ message: words.outdated });
      else if (thrown instanceof DownloadError) setOutcome({ message: share.noFile });
      else setOutcome({ message: "", error: thrown });
    }
  };
  const report = (
    <div class="delivered">
      <p class="note" role="status">
        {message}
      </p>
      {error !== undefined && <Failure error={error} />}
      {text !== undefined && <textarea readOnly aria-label={message} value={text} />}
      {pictures.map((source) => (
        <img key={source} src={source} alt={words.plot} />
      ))}
    </div>
  );
  return [deliver, report];
}
