// Opens the browser's print dialog, and notices if a sandbox has blocked it.
import { useEffect, useState } from "preact/hooks";

/**
 * The state of printing. It is `underWay` until the print dialog closes, and `denied` if the dialog
 * never opened, as happens in a sandbox.
 */
export type Printing = "idle" | "underWay" | "denied";

const patience = 1500;

export function usePrinting(): [Printing, () => void] {
  const [printing, setPrinting] = useState<Printing>("idle");
  useEffect(() => {
    if (printing !== "underWay") return;
    const listening = new AbortController();
    const timer = setTimeout(() => setPrinting("denied"), patience);
    addEventListener("beforeprint", () => clearTimeout(timer), listening);
    addEventListener("afterprint", () => setPrinting("idle"), listening);
    print();
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [printing]);
  return [printing, () => setPrinting("underWay")];
}
