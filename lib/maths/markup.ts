// HTML, MathML and SVG as a tree. The page mounts it and the exports serialise it; strings are
// always text.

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

/** One character that XML forbids would stop a whole import. */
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
