// Measures the room that a formula has, so that a long one can be broken into lines.
import type { RefObject } from "preact";
import { useWidth } from "../../plots/useWidth.js";

const digitWidth = 9;
const margins = 4;

/**
 * Returns a ref to attach to a box, and the number of digits of a formula that fit across that box.
 */
export function useRoom(): [RefObject<HTMLElement | null>, number] {
  const [box, width] = useWidth();
  return [box, Math.floor(width / digitWidth) - margins];
}
