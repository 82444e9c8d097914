// Assigns each student a variant of an exercise from their name or id.
import { digest } from "../digest.js";
import { largestSeed } from "../options/exercise.js";

/**
 * Returns a student's variant number: the id itself if it is up to nine digits, or else a hash of
 * the name that ignores case and extra spaces. The result must never change between releases.
 */
export function variantOf(student: string): number {
  const name = student.normalize("NFKC").toLowerCase().trim().replace(/\s+/g, " ");
  return /^\d{1,9}$/.test(name) ? Number(name) : digest(name) % (largestSeed + 1);
}
