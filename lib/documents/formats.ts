// The formats in which a worked solution can be exported, each with the function that writes it.
import type { Block } from "../steps/blocks.js";
import type { Setting } from "../steps/setting.js";
import { latexDocument } from "./latex.js";
import { markdownDocument } from "./markdown.js";
import { plainDocument } from "./plain.js";
import { htmlDocument } from "./standalone.js";

export const solutionFormats = {
  text: plainDocument,
  markdown: markdownDocument,
  latex: latexDocument,
  html: htmlDocument,
};

export type SolutionFormat = keyof typeof solutionFormats;

export function solutionDocument(
  format: SolutionFormat,
  blocks: Block[],
  { report, style }: Setting,
): string {
  return solutionFormats[format](style.words.solution.title(report.formula), blocks, style);
}
