import { type Catalogue, en } from "./languages/en.js";
import { type Numeral, numeralText, significant } from "./numerals.js";

/** The three sums of squares. Each has one colour and one abbreviation wherever it appears. */
export type Sum = "total" | "model" | "residual";

/** How a result is put to one reader. */
export class Style {
  readonly words: Catalogue = en;
  readonly sums: Record<Sum, string> = { total: "SST", model: "SSR", residual: "SSE" };
  readonly digits: number = 5;

  text(numeral: Numeral): string {
    return numeralText(numeral, this.words.decimalMark);
  }

  number(value: number): string {
    return this.text(significant(value, this.digits));
  }

  /** An abbreviation with its word, since SSR and SSE swap meanings between books. */
  sumName(sum: Sum): string {
    return this.words.abbreviated(this.sums[sum], this.words.sums[sum]);
  }
}
