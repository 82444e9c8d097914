import type { RefObject } from "preact";
import { useWidth } from "../../plots/useWidth.js";

const digitWidth = 9;
const margins = 4;

/** How many digits of a formula fit across a box. */
export function useRoom(): [RefObject<HTMLElement | null>, number] {
  const [box, width] = useWidth();
  return [box, Math.floor(width / digitWidth) - margins];
}
