// Exports a worked solution or a worksheet as a self-contained HTML file.
import { woff2 } from "../../wasm/generated/maths-font.js";
import type { Style } from "../languages/style.js";
import { element, serialize } from "../maths/markup.js";
import type { Block } from "../steps/blocks.js";
import { solutionMarkup } from "./html.js";
import { solutionCss } from "./solution-css.js";

const pageCss = `
@font-face { font-family: "sumsq maths"; src: url(data:font/woff2;base64,${woff2}) }
:root { --ink: #1e2126; --quiet: #5b616b }
body { max-width: 48rem; margin: 2rem auto; padding: 0 1rem; color: var(--ink); background: #fff;
  font: 1rem/1.5 Charter, Cambria, Georgia, serif; font-variant-numeric: tabular-nums lining-nums }
h1 { font-size: 1.5rem; overflow-wrap: anywhere } h2 { font-size: 1.15rem }
table { border-collapse: collapse; border-block: 1.5px solid; white-space: nowrap }
th, td { padding: 0.15rem 0.5rem; font-weight: 400; text-align: right }
thead { border-bottom: 1px solid } tfoot { border-top: 1px solid }
.pad::after { content: attr(data-pad); visibility: hidden }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.note { color: var(--quiet); font-size: 0.85rem }
.total { color: #6b3fa0 } .model { color: #155fad } .residual { color: #b34700 }
`;

/**
 * Returns a complete HTML document. The maths font is embedded, so the file needs no scripts and no
 * network.
 */
export function htmlDocument(title: string, blocks: Block[], style: Style): string {
  const body = [element("h1", {}, title), solutionMarkup(blocks, { style, live: false })];
  return `<!doctype html>
<html lang="${style.words.tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${serialize(element("title", {}, title))}
<style>${pageCss}${solutionCss}</style>
${serialize(element("main", {}, body))}
</html>
`;
}
