// A folding section that remembers whether it is open.
import type { ComponentProps, JSX } from "preact";
import { Disclosure } from "../ui/Disclosure.js";
import { useView } from "./context.js";

/**
 * A folding section of the results. It comes back open after the results have briefly disappeared,
 * as they do while a formula is half typed.
 */
export function Section({
  name,
  ...props
}: { name: string } & ComponentProps<typeof Disclosure>): JSX.Element {
  return <Disclosure {...props} memory={{ opened: useView().openSections, name }} />;
}
