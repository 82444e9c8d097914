// Renders a formula as MathML. It uses only MathML Core, the subset that all browsers support.

import { digitsText } from "../numbers/numerals.js";
import { keyOf } from "../numbers/quantities.js";
import { element, type Markup } from "./markup.js";
import type { Maths, Prose } from "./maths.js";
import { plainMaths } from "./plain.js";

const tight = { lspace: 0, rspace: 0 };

function isTall(maths: Maths): boolean {
  if (maths.type === "row") return maths.parts.some(isTall);
  if (maths.type === "marked" || maths.type === "fence") return isTall(maths.of);
  if (maths.type === "sup") return isTall(maths.base);
  return maths.type === "fraction" || maths.type === "matrix";
}

function bracketed(open: string, inside: Markup, close: string, tall: boolean): Markup {
  const attributes = { stretchy: String(tall), ...tight };
  return element(
    "mrow",
    {},
    element("mo", attributes, open),
    inside,
    element("mo", attributes, close),
  );
}

function node(maths: Maths, mark: string): Markup {
  const print = (part: Maths): Markup => node(part, mark);
  switch (maths.type) {
    case "letter":
      return element("mi", {}, maths.text);
    case "word":
      return element("mi", { mathvariant: "normal" }, maths.text);
    case "number": {
      const { mantissa, exponent } = maths.numeral;
      const digits = element("mn", {}, digitsText(mantissa, mark, true));
      if (exponent === undefined) return digits;
      const power = [
        element("mn", {}, "10"),
        element("mn", {}, String(exponent).replace("-", "−")),
      ];
      return element("mrow", {}, digits, element("mo", {}, "×"), element("msup", {}, power));
    }
    case "sign":
      if (maths.text === "Σ")
        return element("mo", { largeop: "false", lspace: 0, rspace: "0.1em" }, "∑");
      return element("mo", "∂⋯".includes(maths.text) ? tight : {}, maths.text);
    case "row":
      return element("mrow", {}, maths.parts.map(print));
    case "call":
      return element(
        "mrow",
        {},
        print(maths.name),
        bracketed("(", print(maths.of), ")", isTall(maths.of)),
      );
    case "fraction":
      return element("mfrac", {}, print(maths.top), print(maths.bottom));
    case "root":
      return element("msqrt", {}, print(maths.of));
    case "sub":
      return element("msub", {}, print(maths.base), print(maths.script));
    case "sup":
      if (maths.base.type !== "sub")
        return element("msup", {}, print(maths.base), print(maths.script));
      return element("msubsup", {}, [maths.base.base, maths.base.script, maths.script].map(print));
    case "accent": {
      const accent = element("mo", { stretchy: "false" }, maths.mark === "bar" ? "¯" : "ˆ");
      // The accent's glyph is drawn far above its baseline, and WebKit would leave all that space
      // between the accent and the letter. The `mpadded` element removes the gap.
      const box = element("mpadded", { height: "0.28em", depth: "0", voffset: "-0.4em" }, accent);
      return element("mover", { accent: "true" }, print(maths.base), box);
    }
    case "overline":
      return element("mrow", { class: "overline" }, print(maths.of));
    case "fence":
      return bracketed(
        maths.bars ? "|" : "(",
        print(maths.of),
        maths.bars ? "|" : ")",
        isTall(maths.of),
      );
    case "matrix": {
      const rows = maths.rows.map((cells) =>
        element(
          "mtr",
          {},
          cells.map((cell) => element("mtd", {}, print(cell))),
        ),
      );
      return bracketed("[", element("mtable", {}, rows), "]", true);
    }
    case "marked":
      return element(
        "mrow",
        { class: maths.sum, "data-quantity": maths.id && keyOf(maths.id) },
        print(maths.of),
      );
  }
}

export function mathml(maths: Maths, mark: string, display = false): Markup {
  const attributes = {
    displaystyle: display ? "true" : undefined,
    alttext: plainMaths(maths, mark),
  };
  return element("math", attributes, node(maths, mark));
}

export function proseMarkup(prose: Prose, mark: string): Markup[] {
  return prose.map((part) => (typeof part === "string" ? part : mathml(part, mark)));
}
