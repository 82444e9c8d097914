// Writes a lesson as HTML: a standalone file, an iframe snippet, or a custom element snippet.
import { element, serialize } from "../maths/markup.js";
import { type Fields, fieldsIn } from "./fields.js";

export const lessonBlockId = "sumsq-lesson";

const lessonBlock = new RegExp(`(id="${lessonBlockId}">)([^<]*)`);

/** Returns the lesson embedded in an HTML file, or undefined if the text is not a lesson file. */
export function fieldsInFile(page: string): Fields | undefined {
  try {
    const record = JSON.parse(lessonBlock.exec(page)?.[2] ?? "");
    return fieldsIn((name) => record[name]);
  } catch {
    return undefined;
  }
}

/**
 * Returns `page` with the lesson embedded. `page` is dist/sumsq.html, or a lesson file made from
 * it.
 */
export function lessonFile(page: string, fields: Fields): string {
  const json = JSON.stringify(fields).replaceAll("<", "\\u003c");
  return page.replace(lessonBlock, (_, opening) => opening + json);
}

/**
 * Returns an iframe that embeds the lesson. `data-external` stops Pandoc from inlining its source.
 */
export function frameSnippet(src: string, title: string): string {
  return serialize(
    element("iframe", { src, width: "100%", height: 720, title, "data-external": 1 }),
  );
}

export function elementSnippet(src: string, { data = "", ...attributes }: Fields): string {
  const calculator = element(
    "sumsq-calculator",
    { ...attributes, theme: "host" },
    `\n${data.trimEnd()}\n`,
  );
  // The snippet must survive Markdown, which turns tabs into spaces, ends an HTML block at a blank
  // line, and formats anything outside a <div>. Tabs and blank lines therefore become entities.
  const guarded = serialize(calculator).replace(
    /\t|\n(?=\s*\n)/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
  return `${serialize(element("script", { src }))}\n<div>\n${guarded}\n</div>`;
}
