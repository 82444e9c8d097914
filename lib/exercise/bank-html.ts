// Renders document blocks as the plain HTML that Moodle and Canvas quizzes preserve, with no
// styles, MathML or images.
import { plainSides } from "../documents/plain.js";
import { displayedChain } from "../documents/tex-maths.js";
import type { Style } from "../languages/style.js";
import { latexMaths } from "../maths/latex.js";
import { element, type Markup, serialize } from "../maths/markup.js";
import type { Prose } from "../maths/maths.js";
import { plainMaths, plainProse } from "../maths/plain.js";
import type { Block, Chain } from "../steps/blocks.js";
import type { Cell } from "../tables/cells.js";

// Matches the first character of each of Moodle's default emoticons, such as (y), (n), :) and 8-).
const emoticon =
  /\((?=(?:h|heart|y|yes|n|no|martin| )\))|[:;](?=-[)(/DPIX]|o?[()])|[8B^](?=-\))|[8V|](?=-\.(?!\d))|8(?=-[o[])|x(?=-P)|P(?=-\|)|\}(?=-\])/gi;

/**
 * Inserts invisible word joiners (U+2060), so that Moodle or Canvas does not mistake ordinary text
 * for TeX, a file reference or an emoticon.
 */
export const inert = (text: string): string =>
  text.replace(/\\|\$(?=\$)|@(?=@)/g, "$&\u2060").replace(emoticon, "$&\u2060");

// Breaks up emoticons inside TeX with an empty group, {}, so that Moodle does not replace them.
const inertTex = (tex: string): string => tex.replace(emoticon, "$&{}");

const inertMarkup = (markup: Markup): Markup =>
  typeof markup === "string"
    ? inert(markup)
    : { ...markup, children: markup.children.map(inertMarkup) };

export function bankHtml(blocks: Block[], { words }: Style, maths: "tex" | "plain"): string {
  const mark = words.decimalMark;
  const inline = (prose: Prose): string[] =>
    maths === "plain"
      ? [inert(plainProse(prose, mark))]
      : prose.map((part) =>
          typeof part === "string" ? inert(part) : `\\(${inertTex(latexMaths(part, mark))}\\)`,
        );
  const display = (chain: Chain): Markup =>
    element(
      "p",
      {},
      maths === "tex"
        ? `\\[${inertTex(displayedChain(chain, mark))}\\]`
        : inert([plainMaths(chain.left, mark), ...plainSides(chain, mark)].join(" ")),
    );
  const row = (cells: Cell[]): Markup =>
    element(
      "tr",
      {},
      cells.map(({ text }) => element("td", { align: "right" }, inert(text))),
    );
  const write = (block: Block): Markup[] => {
    switch (block.type) {
      case "heading":
      case "subheading":
        return [element("h4", {}, inert(block.text))];
      case "story":
        return block.markup.map(inertMarkup);
      case "verbatim":
        return [element("pre", {}, inert(block.text))];
      case "text":
        return [element("p", {}, inline(block.prose))];
      case "formula":
        return [display(block.chain)];
      case "grid": {
        const head = element(
          "tr",
          {},
          block.head.map((prose) => element("th", { scope: "col" }, inline(prose))),
        );
        const body = [...block.body, ...block.foot].map(row);
        return [
          element(
            "table",
            { border: 1, cellpadding: 4 },
            element("thead", {}, head),
            element("tbody", {}, body),
          ),
        ];
      }
      case "step":
        return [
          element(
            "p",
            {},
            element("strong", {}, inert(words.runInTitle(block.title))),
            " ",
            inline(block.meaning),
          ),
          ...(block.chain ? [display(block.chain)] : []),
        ];
    }
  };
  return blocks.flatMap(write).map(serialize).join("\n");
}
