// Exports a worked solution or a worksheet as a complete LaTeX document.
import type { Style } from "../languages/style.js";
import type { Prose } from "../maths/maths.js";
import type { Block, Chain } from "../steps/blocks.js";
import type { Cell } from "../tables/cells.js";
import { type StoryMarks, storyText } from "./story-text.js";
import { cellProse, displayedChain, texProse } from "./tex-maths.js";

const replacements: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "~": "\\textasciitilde{}",
  "^": "\\textasciicircum{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  '"': "\\textquotedbl{}",
  "`": "\\textasciigrave{}",
  "−": "\\ensuremath{-}",
  "≠": "\\ensuremath{\\neq}",
  "≤": "\\ensuremath{\\leq}",
  "≥": "\\ensuremath{\\geq}",
  α: "\\ensuremath{\\alpha}",
  β: "\\ensuremath{\\beta}",
  ρ: "\\ensuremath{\\rho}",
  "×": "\\ensuremath{\\times}",
  "\u00a0": "~",
};
const raised = "⁰¹²³⁴⁵⁶⁷⁸⁹";

function escaped(text: string): string {
  return text
    .replace(/[\p{Cc} ]+/gu, " ")
    .replace(/[\\~^<>|"`−≠≤≥αβρ×\u00a0{}$&#%_]/g, (c) => replacements[c] ?? `\\${c}`)
    .replace(/[₀-₉]+/g, (run) => `\\textsubscript{${run.normalize("NFKC")}}`)
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, (run) => {
      const digits = [...run].map((c) => (c === "⁻" ? "-" : raised.indexOf(c)));
      return `\\ensuremath{^{${digits.join("")}}}`;
    });
}

const marks: StoryMarks = {
  text: escaped,
  em: (inner) => `\\emph{${inner}}`,
  strong: (inner) => `\\textbf{${inner}}`,
  link: (inner, address) => (inner === escaped(address) ? inner : `${inner} (${escaped(address)})`),
  list(items, start) {
    const marked = items.map(
      (item, i) => `\\item${start === undefined ? "{}" : `[${start + i}.]`} ${item}`,
    );
    return ["\\begin{itemize}", ...marked, "\\end{itemize}"].join("\n");
  },
  lineBreak: "\\newline ",
};

// Returns one line of preformatted text, escaped and with its spaces kept. A `verbatim` environment
// is not used, because text that contains \end{verbatim} could break out of it.
const typedLine = (line: string): string =>
  `\\mbox{${escaped(line.replace(/\t/g, "    ").replaceAll(" ", "\u00a0"))}}`;

// A table with more rows than this uses `longtable`, because a `tabular` cannot continue on the
// next page.
const mostRowsOnPage = 31;

// Returns the document class and font packages that the text needs. pdfLaTeX is enough for Western
// European text, but Cyrillic, Greek and Chinese need XeLaTeX and suitable fonts.
function preamble(body: string): string[] {
  if (!/[^\n -\u017f–—‘’“”…]/.test(body)) {
    return ["\\documentclass{article}", "\\usepackage[T1]{fontenc}", "\\usepackage{lmodern}"];
  }
  const chinese = /\p{Script=Han}/u.test(body);
  return [
    "% !TEX program = xelatex",
    `\\documentclass{${chinese ? "ctexart" : "article"}}`,
    "\\usepackage{fontspec}",
    ...(/[\p{Script=Cyrillic}\p{Script=Greek}]/u.test(body)
      ? [
          "\\IfFontExistsTF{CMU Serif}{\\setmainfont{CMU Serif}}{\\setmainfont{cmunrm.otf}[BoldFont=cmunbx.otf]}",
        ]
      : []),
  ];
}

export function latexDocument(title: string, blocks: Block[], style: Style): string {
  const { decimalMark: mark, runInTitle, betweenSentences } = style.words;
  const inline = (prose: Prose): string => texProse(prose, mark, escaped);
  const paragraph = (prose: Prose, lead?: string): string =>
    `\n${lead === undefined ? "" : `\\textbf{${escaped(runInTitle(lead))}}${betweenSentences}`}${inline(prose)}`;
  const display = (chain: Chain): string => `\\[${displayedChain(chain, mark)}\\]`;
  const line = (cells: Prose[]): string => `${cells.map(inline).join(" & ")} \\\\`;
  const cells = (row: Cell[]): string => line(row.map(cellProse));
  const texts = blocks.map((block): string => {
    switch (block.type) {
      case "heading":
        return `\n${block.startsPage ? "\\clearpage" : ""}\\section${block.isUnnumbered ? "*" : ""}{${escaped(block.text)}}`;
      case "story":
        return `\n${storyText(block.markup, marks)}`;
      case "verbatim":
        return `\n{\\ttfamily\\footnotesize\n${block.text.split("\n").map(typedLine).join("\\newline\n")}\\par}`;
      case "subheading":
        return `\n\\subsection*{${escaped(block.text)}}`;
      case "text":
        return paragraph(block.prose, block.title);
      case "formula":
        return display(block.chain);
      case "grid": {
        const table = block.body.length > mostRowsOnPage ? "longtable" : "tabular";
        return [
          `\\begin{center}\\small\\begin{${table}}{${"r".repeat(block.head.length)}}\\toprule`,
          `${line(block.head)}\\midrule`,
          ...block.body.map(cells),
          ...(block.foot.length > 0 ? [`\\midrule ${block.foot.map(cells).join("\n")}`] : []),
          `\\bottomrule\\end{${table}}\\end{center}`,
        ].join("\n");
      }
      default:
        return [
          paragraph(block.meaning, block.title),
          ...(block.chain ? [display(block.chain)] : []),
          ...(block.note ? [escaped(block.note)] : []),
        ].join("\n");
    }
  });
  const body = [`\\section*{${escaped(title)}}`, ...texts].join("\n");
  return [
    ...preamble(body),
    "\\usepackage{amsmath,booktabs,longtable,parskip}",
    "\\usepackage[margin=2cm]{geometry}",
    "\\sloppy",
    "\\begin{document}",
    body,
    "\\end{document}\n",
  ].join("\n");
}
