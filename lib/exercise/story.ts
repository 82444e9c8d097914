// Converts an exercise's story from Markdown to a safe subset of HTML.
import { Lexer, type MarkedToken, type Token } from "marked";
import { element, type Markup } from "../maths/markup.js";

const isSafe = (address: string): boolean => /^(https?:\/\/|mailto:)\S+$/i.test(address);

function inline(tokens: Token[]): Markup[] {
  return (tokens as MarkedToken[]).flatMap((token): Markup | Markup[] => {
    if (token.type === "em" || token.type === "strong")
      return element(token.type, {}, inline(token.tokens));
    if (token.type === "br") return element("br", {});
    if (token.type === "escape") return token.text;
    if (token.type !== "link" || !isSafe(token.href)) return token.raw;
    const attributes = { href: token.href, target: "_blank", rel: "noopener noreferrer" };
    return element("a", attributes, inline(token.tokens));
  });
}

function blocks(tokens: Token[]): Markup[] {
  return (tokens as MarkedToken[]).flatMap((token) => {
    if (token.type === "space") return [];
    if (token.type === "list") {
      const items = token.items.map((item) => element("li", {}, blocks(item.tokens)));
      return token.ordered
        ? element("ol", { start: token.start }, items)
        : element("ul", {}, items);
    }
    const isProse = token.type === "paragraph" || token.type === "text";
    return element("p", {}, isProse && token.tokens ? inline(token.tokens) : token.raw.trim());
  });
}

/**
 * Converts paragraphs, emphasis, lists, and web and email links. All other Markdown and HTML is
 * shown as literal text.
 */
export const storyMarkup = (text: string): Markup[] => blocks(Lexer.lex(text, { gfm: false }));
