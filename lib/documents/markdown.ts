// Exports a worked solution or a worksheet as Markdown.
import type { Style } from "../languages/style.js";
import type { Prose } from "../maths/maths.js";
import type { Block, Chain } from "../steps/blocks.js";
import type { Cell } from "../tables/cells.js";
import { markedList, type StoryMarks, storyText } from "./story-text.js";
import { displayedChain, texProse } from "./tex-maths.js";

// Escapes Markdown syntax. At signs, and colons and dots inside a word, are escaped too, so that a
// column name such as `www.sales` does not become a link.
function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_{}[\]<>#|$&~^@!]|:(?=\S)|\.(?=\p{L})/gu, "\\$&")
    .replace(/^[-+=]|(?<=^\d+)[.)](?= )/, "\\$&");
}

const marks: StoryMarks = {
  text: escaped,
  em: (inner) => `*${inner}*`,
  strong: (inner) => `**${inner}**`,
  link: (inner, address) => `[${inner}](<${address.replace(/[<>\\\s]/g, encodeURIComponent)}>)`,
  list: markedList,
  lineBreak: "\\\n",
};

function fenced(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}\n${text}\n${fence}`;
}

/**
 * Returns the document as Markdown. Formulas are LaTeX between dollar signs, which GitHub, Quarto
 * and Jupyter all render.
 */
export function markdownDocument(title: string, blocks: Block[], style: Style): string {
  const { decimalMark: mark, runInTitle } = style.words;
  const inline = (prose: Prose): string => texProse(prose, mark, escaped);
  // Writes a paragraph with an optional bold title. A space follows the title even in Chinese,
  // because Markdown does not close `**` between a punctuation mark and a letter.
  const paragraph = (prose: Prose, lead?: string): string =>
    (lead === undefined ? "" : `**${escaped(runInTitle(lead))}** `) + inline(prose);
  const display = (chain: Chain): string => `$$\n${displayedChain(chain, mark)}\n$$`;
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  const cells = (row: Cell[]): string => line(row.map(({ text }) => escaped(text)));
  const texts = blocks.flatMap((block): string | string[] => {
    switch (block.type) {
      case "heading":
        return `## ${escaped(block.text)}`;
      case "story":
        return storyText(block.markup, marks);
      case "verbatim":
        return fenced(block.text);
      case "subheading":
        return `### ${escaped(block.text)}`;
      case "text":
        return paragraph(block.prose, block.title);
      case "formula":
        return display(block.chain);
      case "grid":
        return [
          line(block.head.map(inline)),
          line(block.head.map(() => "--:")),
          ...[...block.body, ...block.foot].map(cells),
        ].join("\n");
      default:
        return [
          paragraph(block.meaning, block.title),
          ...(block.chain ? [display(block.chain)] : []),
          ...(block.note ? [escaped(block.note)] : []),
        ];
    }
  });
  return `${[`# ${escaped(title)}`, ...texts].join("\n\n")}\n`;
}
