// Renders a formula as plain Unicode text.
import { numeralText } from "../numbers/numerals.js";
import { binding, boundAs, type Maths, type Prose } from "./maths.js";

const lowered: Record<string, string> = { i: "ᵢ", j: "ⱼ", ",": ",", ".": "." };
const raised: Record<string, string> = { "2": "²", T: "ᵀ", "−1": "⁻¹", "*": "*" };

function subscript(text: string): string {
  const small = [...text].map((c) => (/\d/.test(c) ? "₀₁₂₃₄₅₆₇₈₉"[Number(c)] : lowered[c]));
  if (small.every(Boolean)) return small.join("");
  // Unicode lacks subscript forms of most letters. Subscripts such as those of Sxx and Fтабл are
  // simply written inline, but others need brackets to stay readable, as in df(residual).
  if (/^([xy]+|[а-я]+)$/.test(text)) return text;
  // A tail area is followed by degrees of freedom in brackets, so it takes braces: t_{α/2}(4).
  return text.includes("α") ? `_{${text.replaceAll(" ", "")}}` : `(${text})`;
}

/** Returns a formula as one line of Unicode text, with `mark` as the decimal separator. */
export function plainMaths(maths: Maths, mark: string): string {
  const print = (part: Maths): string => plainMaths(part, mark);
  switch (maths.type) {
    case "letter":
    case "word":
    case "sign":
      return maths.text;
    case "number":
      return numeralText(maths.numeral, mark);
    case "row":
      return maths.parts
        .map((part, i) => {
          if (part.type !== "sign" || "Σ∂⋯⋮".includes(part.text)) return print(part);
          if (i === 0) return part.text === "−" ? "−" : `${part.text} `;
          return ",;".includes(part.text) ? `${part.text} ` : ` ${part.text} `;
        })
        .join("");
    case "call":
      return `${print(maths.name)}(${print(maths.of)})`;
    case "fraction": {
      const side = (part: Maths, least: number): string =>
        part.type === "row" && part.parts[0]?.type === "sign" && part.parts[0].text === "∂"
          ? print(part)
          : print(boundAs(least, part));
      const stacked = /^[^()]*\//.test(print(maths.top));
      const texts = [
        side(maths.top, stacked ? binding.atom : binding.product),
        side(maths.bottom, binding.atom),
      ];
      return texts.join(texts.every((text) => /^\d+$/.test(text)) ? "/" : " / ");
    }
    case "root":
      return `√${print(boundAs(binding.atom, maths.of))}`;
    case "sub":
      return print(maths.base) + subscript(print(maths.script).replace(", ", ","));
    case "sup":
      return print(maths.base) + (raised[print(maths.script)] ?? `^${print(maths.script)}`);
    case "accent":
      return (print(maths.base) + (maths.mark === "bar" ? "\u0304" : "\u0302")).normalize();
    case "overline":
      return `${maths.name}(${print(maths.of)})`;
    case "fence":
      return maths.bars ? `|${print(maths.of)}|` : `(${print(maths.of)})`;
    case "matrix":
      return maths.rows.map((cells) => `[${cells.map(print).join("  ")}]`).join(" ");
    case "marked":
      return print(maths.of);
  }
}

export function plainProse(prose: Prose, mark: string): string {
  return prose.map((part) => (typeof part === "string" ? part : plainMaths(part, mark))).join("");
}
