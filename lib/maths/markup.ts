// A minimal tree for HTML, MathML and SVG. The page turns it into DOM nodes, and the exports
// serialise it. A string in the tree is always treated as text, never as markup.

export interface Element {
  tag: string;
  attributes: Record<string, string | number | undefined>;
  children: Markup[];
}

export type Markup = string | Element;

export function element(
  tag: string,
  attributes: Element["attributes"],
  ...children: (Markup | Markup[])[]
): Element {
  return { tag, attributes, children: children.flat() };
}

/**
 * Escapes text for XML or HTML. Characters that XML forbids are replaced with U+FFFD, because a
 * single one would make the import of a whole question bank fail.
 */
export function escaped(text: string): string {
  return text
    .replace(/[^\P{Cc}\t\n\r]|[\p{Cs}\ufffe\uffff]/gu, "\ufffd")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function serialize(markup: Markup): string {
  if (typeof markup === "string") return escaped(markup);
  if (markup.tag === "br") return "<br/>";
  const attributes = Object.entries(markup.attributes)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(String(value))}"`))
    .join("");
  return `<${markup.tag}${attributes}>${markup.children.map(serialize).join("")}</${markup.tag}>`;
}

export const xmlDocument = (root: Element): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${serialize(root)}\n`;
