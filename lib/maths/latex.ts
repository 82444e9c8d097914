// Renders a formula as LaTeX.
import type { Maths } from "./maths.js";

const commands: Record<string, string> = {
  "−": "-",
  "×": "\\times ",
  "·": "\\cdot ",
  "≈": "\\approx ",
  "≥": "\\geq ",
  "<": "< ",
  Σ: "\\sum ",
  "∂": "\\partial ",
  "⋯": "\\cdots ",
  "⋮": "\\vdots ",
  α: "\\alpha ",
  β: "\\beta ",
  σ: "\\sigma ",
  π: "\\pi ",
  χ: "\\chi ",
  ℓ: "\\ell ",
  λ: "\\lambda ",
  ρ: "\\rho ",
  θ: "\\theta ",
  ε: "\\varepsilon ",
};

/**
 * Returns a formula as LaTeX, with `mark` as the decimal separator. Nothing is escaped, because a
 * formula contains only the program's own symbols and words, and never the user's text.
 */
export function latexMaths(maths: Maths, mark: string): string {
  const print = (part: Maths): string => latexMaths(part, mark);
  switch (maths.type) {
    case "letter":
    case "sign":
      return commands[maths.text] ?? maths.text;
    case "word":
      return maths.text === "*" ? "*" : `\\text{${maths.text}}`;
    case "number": {
      const { mantissa, exponent } = maths.numeral;
      const digits = mantissa.replace(".", mark === "," ? "{,}" : ".");
      return exponent === undefined ? digits : `${digits}\\times 10^{${exponent}}`;
    }
    case "row":
      return maths.parts.map(print).join(" ");
    case "call":
      return `${print(maths.name)}(${print(maths.of)})`;
    case "fraction":
      return `\\frac{${print(maths.top)}}{${print(maths.bottom)}}`;
    case "root":
      return `\\sqrt{${print(maths.of)}}`;
    case "sub":
      return `${print(maths.base)}_{${print(maths.script)}}`;
    case "sup":
      return `${print(maths.base)}^{${print(maths.script)}}`;
    case "accent":
      return `\\${maths.mark}{${print(maths.base)}}`;
    case "overline":
      return `\\overline{${print(maths.of)}}`;
    case "fence": {
      const inside = print(maths.of);
      if (maths.bars) return `\\lvert ${inside}\\rvert `;
      return /\\frac|\\sum/.test(inside) ? `\\left(${inside}\\right)` : `(${inside})`;
    }
    case "matrix":
      return `\\begin{bmatrix}${maths.rows.map((cells) => cells.map(print).join(" & ")).join(" \\\\ ")}\\end{bmatrix}`;
    case "marked":
      return print(maths.of);
  }
}
