import { useEffect, useState } from "preact/hooks";

/** `underWay` lasts until the dialog closes. A sandbox ignores printing, and then it is `denied`. */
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
