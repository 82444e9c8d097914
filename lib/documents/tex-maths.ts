// Writes formulas as TeX for the Markdown and LaTeX exports.

import { latexMaths } from "../maths/latex.js";
import { number, type Prose, row } from "../maths/maths.js";
import { plainMaths } from "../maths/plain.js";
import type { Chain } from "../steps/blocks.js";
import type { Cell } from "../tables/cells.js";

// The approximate width of a page, measured in characters of a formula's plain-text form.
const lineLength = 66;

/**
 * Returns a chain of equalities as TeX for a displayed equation. TeX does not wrap these, so a long
 * chain is broken into aligned lines before an equals sign or an operator.
 */
export function displayedChain({ left, sides }: Chain, mark: string): string {
  const lines = [""];
  const leftLength = plainMaths(left, mark).length;
  let used = leftLength;
  for (const { relation, pieces } of sides) {
    const length = plainMaths(row(...pieces), mark).length;
    for (const [i, piece] of pieces.entries()) {
      const size = plainMaths(piece, mark).length + 2;
      if (used + (i === 0 ? length : size) > lineLength && lines.at(-1) !== "") {
        lines.push(i === 0 ? "" : "\\quad {}");
        used = leftLength;
      }
      lines.push(`${lines.pop()} ${latexMaths(i === 0 ? row(relation, piece) : piece, mark)}`);
      used += size;
    }
  }
  const start = latexMaths(left, mark);
  if (lines.length === 1) return start + lines[0];
  return `\\begin{aligned}\n${start} ${lines.map((line) => `&${line}`).join(" \\\\\n")}\n\\end{aligned}`;
}

export function texProse(prose: Prose, mark: string, escaped: (text: string) => string): string {
  return prose
    .map((part) =>
      typeof part === "string" ? escaped(part) : `$${latexMaths(part, mark).trim()}$`,
    )
    .join("");
}

export function cellProse({ text, numeral }: Cell): Prose {
  if (text === "⋮") return [row("⋮")];
  return numeral ? [number(numeral)] : [text];
}
