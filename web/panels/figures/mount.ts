// Converts the library's DOM-free markup tree into Preact elements.
import { type ComponentChild, h } from "preact";
import type { Markup } from "../../../lib/maths/markup.js";

export function mount(markup: Markup): ComponentChild {
  if (typeof markup === "string") return markup;
  return h(markup.tag, markup.attributes, ...markup.children.map(mount));
}
