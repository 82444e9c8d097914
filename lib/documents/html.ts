// Renders a worked solution as HTML. Both the interactive page and the exported file use it.

import type { Style } from "../languages/style.js";
import { broken } from "../maths/breaks.js";
import { element, type Markup } from "../maths/markup.js";
import { mathml, proseMarkup } from "../maths/mathml.js";
import { type Maths, type Prose, row, type Sign, word } from "../maths/maths.js";
import { plainMaths, plainProse } from "../maths/plain.js";
import { keyOf } from "../numbers/quantities.js";
import type { Block, Chain, GridBlock, StepBlock } from "../steps/blocks.js";
import { type Cell, decimalPadding } from "../tables/cells.js";
import { tailPicture } from "./tail.js";

export interface Medium {
  style: Style;
  /** True if results and table cells are rendered as buttons that open their worked steps. */
  live: boolean;
  /**
   * The available width of a line, measured in digit widths. If it is omitted, the pieces of a
   * formula are not split further.
   */
  room?: number;
}

// Renders a chain of equalities such as a = b = c. Browsers do not wrap MathML, so each piece is a
// separate <math> element. An empty element before a piece's leading sign makes the browser space
// that sign as a binary operator.
function chainMarkup(
  { left, sides }: Chain,
  { style, room = Infinity }: Medium,
  resultKey?: string,
): Markup {
  const set = (maths: Maths): Markup => mathml(maths, style.words.decimalMark, true);
  const setAll = (pieces: Maths[], relation?: Sign): Markup[] =>
    pieces
      .flatMap((piece) => broken(piece, room))
      .map((piece, i) => {
        if (i === 0) return set(relation ? row(word(""), relation, piece) : piece);
        return set(piece.type === "row" ? row(word(""), ...piece.parts) : piece);
      });
  const rest = sides.map(({ relation, pieces }, s) => {
    const parts = setAll(pieces, relation);
    return s === sides.length - 1 && resultKey
      ? element(
          "button",
          {
            type: "button",
            class: "side figure",
            "data-quantity": resultKey,
            "aria-label": plainMaths(row(relation, ...pieces), style.words.decimalMark),
          },
          parts,
        )
      : element("span", { class: "side" }, parts);
  });
  return element(
    "div",
    { class: "chain" },
    element("span", { class: "side" }, setAll([left])),
    rest,
  );
}

/**
 * Renders the parts of a worked step that follow its title: the formula, the plot of a tail area
 * and the note.
 */
export function stepBody(
  { chain, note, tail }: StepBlock,
  medium: Medium,
  resultKey?: string,
): Markup[] {
  return [
    ...(chain ? [chainMarkup(chain, medium, resultKey)] : []),
    ...(tail ? [tailPicture(tail, medium.style)] : []),
    ...(note ? [element("p", { class: "note" }, note)] : []),
  ];
}

function gridMarkup({ title, head, body, foot }: GridBlock, { style, live }: Medium): Markup {
  // A row of means is not aligned, because its decimals would push whole numbers from their headings.
  const padding = decimalPadding([...body, ...foot.slice(0, 1)]);
  const content = ({ text, quantity }: Cell, first: boolean): Markup =>
    live && quantity
      ? element(
          "button",
          {
            type: "button",
            class: "figure",
            tabindex: first ? 0 : -1,
            "data-quantity": keyOf(quantity),
          },
          text,
        )
      : text;
  const line = ([heading, ...cells]: Cell[], r: number): Markup =>
    element(
      "tr",
      {},
      element("th", { scope: "row" }, heading?.text ?? ""),
      cells.map((cell, c) =>
        element(
          "td",
          { class: cell.sum, title: cell.reason },
          content(cell, r + c === 0),
          element("span", { class: "pad", "data-pad": padding[r]?.[c + 1] }),
        ),
      ),
    );
  const headings = head.map((prose) =>
    element(
      "th",
      { scope: "col" },
      element("span", { "aria-hidden": "true" }, proseMarkup(prose, style.words.decimalMark)),
      element("span", { class: "unseen" }, plainProse(prose, style.words.decimalMark)),
    ),
  );
  return element(
    "div",
    { class: "scroller" },
    element(
      "table",
      { "aria-label": title },
      element("thead", {}, element("tr", {}, headings)),
      element("tbody", {}, body.map(line)),
      ...(foot.length > 0
        ? [
            element(
              "tfoot",
              {},
              foot.map((cells, r) => line(cells, body.length + r)),
            ),
          ]
        : []),
    ),
  );
}

export function blockMarkup(block: Block, medium: Medium): Markup {
  const { decimalMark, runInTitle, betweenSentences } = medium.style.words;
  const paragraph = (prose: Prose, title?: string): Markup =>
    element(
      "p",
      {},
      title === undefined ? [] : [element("b", {}, runInTitle(title)), betweenSentences],
      proseMarkup(prose, decimalMark),
    );
  switch (block.type) {
    case "heading":
      return element(
        "h2",
        { class: block.startsPage ? "new-page" : block.isUnnumbered ? "unnumbered" : undefined },
        block.text,
      );
    case "story":
      return element("div", { class: "story" }, block.markup);
    case "verbatim":
      return element("pre", { tabindex: 0 }, block.text);
    case "subheading":
      return element("h3", {}, block.text);
    case "text":
      return paragraph(block.prose, block.title);
    case "formula":
      return chainMarkup(block.chain, medium);
    case "grid":
      return gridMarkup(block, medium);
    case "step":
      return element(
        "div",
        { class: "step" },
        paragraph(block.meaning, block.title),
        stepBody(block, medium, medium.live ? keyOf(block.id) : undefined),
      );
  }
}

export function solutionMarkup(blocks: Block[], medium: Medium): Markup {
  return element(
    "article",
    { class: "solution" },
    blocks.map((block) => blockMarkup(block, medium)),
  );
}
