// Splits a formula that is too wide for one line into pieces, because browsers do not wrap MathML.
import { binding, boundAs, type Maths, row, word } from "./maths.js";
import { plainMaths } from "./plain.js";

/** Returns a rough estimate of a formula's displayed width, measured in digit widths. */
function widthOf(maths: Maths): number {
  if (maths.type === "fraction") return Math.max(widthOf(maths.top), widthOf(maths.bottom)) + 1;
  if (maths.type === "row") return maths.parts.reduce((sum, part) => sum + widthOf(part), 0);
  if (maths.type === "marked") return widthOf(maths.of);
  if (maths.type === "root" || maths.type === "fence") return widthOf(maths.of) + 2;
  if (maths.type === "sign") return 2;
  return plainMaths(maths, ".").length;
}

const partsOf = (maths: Maths): Maths[] => (maths.type === "row" ? maths.parts : [maths]);

function enclosed(opening: Maths[], pieces: Maths[], closing: Maths[]): Maths[] {
  return pieces.map((piece, i) =>
    row(
      ...(i === 0 ? opening : []),
      ...partsOf(piece),
      ...(i === pieces.length - 1 ? closing : []),
    ),
  );
}

/**
 * Splits a row of a formula before each operator, so that `a + b` becomes `a` and `+ b`. A unary
 * minus stays with its operand.
 */
function brokenRow(parts: Maths[], room: number): Maths[] {
  const pieces: Maths[] = [];
  let waiting: Maths[] = [];
  for (const part of parts) {
    if (part.type === "sign" && part.text !== "⋯") {
      waiting.push(part);
      continue;
    }
    const own = enclosed(waiting, broken(part, room), []);
    const follows = waiting.length === 0 && own.length === 1 && part.type !== "fence";
    const last = follows ? pieces.pop() : undefined;
    pieces.push(...enclosed(last ? partsOf(last) : [], own, []));
    waiting = [];
  }
  return pieces;
}

/**
 * Splits a formula into pieces that can be displayed one after another and wrapped between. Each
 * piece is at most `room` digits wide where that is possible.
 */
export function broken(maths: Maths, room: number): Maths[] {
  if (widthOf(maths) <= room) return [maths];
  const within = (part: Maths): Maths[] => broken(part, room - 3);
  switch (maths.type) {
    case "row":
      return brokenRow(maths.parts, room - 2);
    case "fence":
      return enclosed([word(maths.bars ? "|" : "(")], within(maths.of), [
        word(maths.bars ? "|" : ")"),
      ]);
    case "root":
      return enclosed([word("√(")], within(maths.of), [word(")")]);
    case "fraction":
      return [
        ...within(boundAs(binding.product, maths.top)),
        ...enclosed([word("\u00a0/\u00a0")], within(boundAs(binding.atom, maths.bottom)), []),
      ];
    case "sup": {
      if (maths.base.type !== "fence") return [maths];
      return enclosed([word("(")], within(maths.base.of), [{ ...maths, base: word(")") }]);
    }
    default:
      return [maths];
  }
}
