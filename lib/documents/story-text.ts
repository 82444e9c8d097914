// Converts an exercise's story, the formatted text that introduces its questions, from an HTML tree
// to plain text, Markdown or LaTeX.
import type { Element, Markup } from "../maths/markup.js";

/**
 * The functions with which one output format, such as Markdown or LaTeX, writes the text, emphasis,
 * links and lists of an exercise's story.
 */
export interface StoryMarks {
  text(text: string): string;
  em(inner: string): string;
  strong(inner: string): string;
  link(inner: string, address: string): string;
  list(items: string[], start: number | undefined): string;
  lineBreak: string;
}

export function markedList(items: string[], start: number | undefined): string {
  return items
    .map((item, i) => {
      const mark = start === undefined ? "- " : `${start + i}. `;
      return mark + item.replace(/\n(?!\n)/g, `\n${" ".repeat(mark.length)}`);
    })
    .join("\n");
}

export function storyText(blocks: Markup[], marks: StoryMarks): string {
  const write = (markup: Markup): string => {
    if (typeof markup === "string") return marks.text(markup);
    const { tag, attributes, children }: Element = markup;
    const parts = children.map(write);
    if (tag === "ul" || tag === "ol")
      return marks.list(parts, tag === "ol" ? Number(attributes.start) : undefined);
    if (tag === "em" || tag === "strong") return marks[tag](parts.join(""));
    if (tag === "a") return marks.link(parts.join(""), String(attributes.href));
    return tag === "br" ? marks.lineBreak : parts.join(tag === "li" ? "\n\n" : "");
  };
  return blocks.map(write).join("\n\n");
}
