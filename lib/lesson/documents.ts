// A lesson as HTML: a file of its own, a frame, or the element.
import { element, serialize } from "../maths/markup.js";
import { type Fields, fieldsIn } from "./fields.js";

export const lessonBlockId = "sumsq-lesson";

const lessonBlock = new RegExp(`(id="${lessonBlockId}">)([^<]*)`);

/** Nothing, if the text is no lesson file. */
export function fieldsInFile(page: string): Fields | undefined {
  try {
    const record = JSON.parse(lessonBlock.exec(page)?.[2] ?? "");
    return fieldsIn((name) => record[name]);
  } catch {
    return undefined;
  }
}

/** `page` is dist/sumsq.html, or a lesson file made from it. */
export function lessonFile(page: string, fields: Fields): string {
  const json = JSON.stringify(fields).replaceAll("<", "\\u003c");
  return page.replace(lessonBlock, (_, opening) => opening + json);
}

/** Pandoc inlines a frame's source unless it is marked as external. */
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
  // Markdown turns tabs into spaces, ends HTML at a blank line, and formats what is not in a <div>.
  const guarded = serialize(calculator).replace(
    /\t|\n(?=\s*\n)/g,
    (mark) => `&#${mark.charCodeAt(0)};`,
  );
  return `${serialize(element("script", { src }))}\n<div>\n${guarded}\n</div>`;
}
