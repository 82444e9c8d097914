// Exports a worked solution or a worksheet as plain text.
import type { Style } from "../languages/style.js";
import { type Prose, rejoined } from "../maths/maths.js";
import { plainMaths, plainProse } from "../maths/plain.js";
import { padStart, widthOf } from "../numbers/padding.js";
import type { Block, Chain } from "../steps/blocks.js";
import { sheetText } from "./sheet-text.js";
import { markedList, type StoryMarks, storyText } from "./story-text.js";

const indent = "    ";
const lineWidth = 80;

const marks: StoryMarks = {
  text: String,
  em: String,
  strong: String,
  link: (inner, address) => (inner === address ? inner : `${inner} (${address})`),
  list: markedList,
  lineBreak: "\n",
};

/**
 * Returns the right-hand sides of a chain of equalities as text, each with its leading sign. For
 * `a = b ≈ c`, the result is `["= b", "≈ c"]`.
 */
export function plainSides({ sides }: Chain, mark: string): string[] {
  return sides.map(({ relation, pieces }) => `${relation} ${plainMaths(rejoined(pieces), mark)}`);
}

function chainText(chain: Chain, mark: string): string {
  const left = plainMaths(chain.left, mark);
  const only = chain.sides[0]?.pieces[0];
  if (only?.type === "matrix") {
    const rows = only.rows.map((cells) => cells.map((cell) => plainMaths(cell, mark)));
    const width = Math.max(...rows.flat().map(widthOf));
    const lines = rows.map(
      (cells) => `[ ${cells.map((cell) => padStart(cell, width)).join("  ")} ]`,
    );
    return `${indent}${left} =\n${lines.map((line) => indent + indent + line).join("\n")}`;
  }
  const sides = plainSides(chain, mark);
  const oneLine = `${indent}${left} ${sides.join(" ")}`;
  if (widthOf(oneLine) <= lineWidth) return oneLine;
  return `${indent}${left} ${sides.join(`\n${indent}${" ".repeat(widthOf(left))} `)}`;
}

export function plainDocument(title: string, blocks: Block[], style: Style): string {
  const { decimalMark: mark, runInTitle, betweenSentences } = style.words;
  const paragraph = (prose: Prose, lead?: string): string =>
    (lead === undefined ? "" : runInTitle(lead) + betweenSentences) + plainProse(prose, mark);
  let part = 0;
  const texts = blocks.map((block): string => {
    switch (block.type) {
      case "heading":
        return `\n${block.isUnnumbered ? "" : `${++part}. `}${block.text}`;
      case "story":
        return storyText(block.markup, marks);
      case "verbatim":
        return block.text;
      case "subheading":
        return `${block.text}\n${"-".repeat(widthOf(block.text))}`;
      case "text":
        return paragraph(block.prose, block.title);
      case "formula":
        return chainText(block.chain, mark);
      case "grid": {
        const head = block.head.map((prose) => ({ text: plainProse(prose, mark) }));
        return sheetText({ title: "", head, body: [...block.body, ...block.foot], notes: [] })
          .replace(/^\n/, "")
          .replace(/^/gm, indent);
      }
      default:
        return [
          paragraph(block.meaning, block.title).trimEnd(),
          block.chain && chainText(block.chain, mark),
          block.note && indent + block.note,
        ]
          .filter(Boolean)
          .join("\n");
    }
  });
  return [title, ...texts].join("\n\n");
}
