import { digest } from "../digest.js";
import { largestSeed } from "../options/exercise.js";

/** A student's variant. They must get it again in any release, however they space or capitalise. */
export function variantOf(student: string): number {
  const name = student.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
  return /^\d{1,9}$/.test(name) ? Number(name) : digest(name) % (largestSeed + 1);
}
