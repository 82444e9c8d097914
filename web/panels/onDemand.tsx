import { signal } from "@preact/signals";
import type { ComponentType, JSX } from "preact";
import { useStyle } from "./context.js";

/** A panel whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element {
  const loaded = signal<ComponentType<Props> | "failed">();
  let asked = false;
  return (props) => {
    const { page } = useStyle().words;
    if (!asked) {
      asked = true;
      void load()
        .catch(() => "failed" as const)
        .then((outcome) => {
          loaded.value = outcome;
        });
    }
    const Panel = loaded.value;
    if (Panel === "failed") return <p class="problem">{page.engineFailed}</p>;
    return Panel ? <Panel {...props} /> : <p class="note">{page.starting}</p>;
  };
}
