// Exports an exercise as Moodle XML. Each variant is one cloze question, and they share a category
// from which a quiz draws one at random.
import { digest } from "../digest.js";
import type { Style } from "../languages/style.js";
import { escaped } from "../maths/markup.js";
import { plainProse } from "../maths/plain.js";
import { bankHtml, inert } from "./bank-html.js";
import { writtenKey, writtenPercentage, writtenRange } from "./bank-numbers.js";
import { type Question, questionsOf } from "./questions.js";
import { solutionOf } from "./solution.js";
import { dataBlocks, taskBlocks } from "./statement.js";
import type { Ask, Posed } from "./variant.js";

const withoutBraces = (html: string): string =>
  html.replace(/[{}]/g, (brace) => `&#${brace.charCodeAt(0)};`);

// The escapes for text inside a cloze answer field. Moodle splits the field at }, ~ and #, then
// decodes entities once and shows the result as HTML, so HTML's own characters are escaped twice.
const inGaps: Record<string, string> = {
  "&": "&amp;amp;",
  "<": "&amp;lt;",
  ">": "&amp;gt;",
  "{": "&#123;",
  "}": "&#125;",
  "~": "&#126;",
  "#": "\\#",
};

const gapText = (text: string): string =>
  inert(text)
    .replace(/[\s\p{Cc}\p{Cs}\ufffe\uffff]+/gu, " ")
    .replace(/[&<>{}~#]/g, (mark) => inGaps[mark] ?? mark);

// Returns the cloze answer field for one question. Moodle uses the first alternative that matches,
// so the correct answer comes first and the catch-all comes last.
function gap(question: Question, { words }: Style): string {
  const { answer, tolerance, choices, slips } = question;
  const { right, wrong } = words.homework.check;
  if (choices.length > 0) {
    const options = choices.map(({ text, why }, i) =>
      i + 1 === answer
        ? `=${gapText(text)}#${gapText(right)}`
        : `%0%${gapText(text)}#${gapText(why)}`,
    );
    return `{1:MULTICHOICE_V:${options.join("~")}}`;
  }
  const key = writtenKey(answer, tolerance.size);
  const percentage = writtenPercentage(question);
  const listed = slips
    .filter(({ code }) => code !== "percent")
    .map(({ value, within, message }) => {
      const range =
        within === 0
          ? { value: Number(value.toPrecision(6)), margin: 0 }
          : writtenRange(value, within, 2);
      return `%0%${range.value}:${range.margin}#${gapText(message)}`;
    });
  const alternatives = [
    `=${key.value}:${key.margin}#${gapText(right)}`,
    ...listed,
    ...(percentage
      ? [`=${percentage.value}:${percentage.margin}#${gapText(words.exercise.asPercentage)}`]
      : []),
    `*#${gapText(wrong[0] ?? "")}`,
  ];
  return `{1:NUMERICAL:${alternatives.join("~")}}`;
}

// The "nolink" class stops Moodle's filters from turning words into links and emoticons.
const html = (tag: string, content: string): string =>
  `<${tag} format="html"><text><![CDATA[${content && `<div class="nolink">${content}</div>`}]]></text></${tag}>`;

async function cloze(ask: Ask, posed: Posed): Promise<string> {
  const {
    title,
    problem,
    setting: { style },
  } = posed;
  const { exercise, decimalMark } = style.words;
  const statement = bankHtml(
    [...taskBlocks(posed, exercise.decimalsOnly), ...dataBlocks(posed)],
    style,
    "plain",
  );
  const parts = questionsOf(posed).map((question) => {
    const prompt = withoutBraces(escaped(inert(plainProse(question.prompt, decimalMark))));
    return `<li>${prompt} ${gap(question, style)}</li>`;
  });
  const solution = problem.solution === "never" ? [] : await solutionOf(ask, posed);
  return [
    '<question type="cloze">',
    `<name><text>${escaped(`${title} · ${exercise.variant(problem.seed)}`)}</text></name>`,
    html("questiontext", [withoutBraces(statement), "<ol>", ...parts, "</ol>"].join("\n")),
    html("generalfeedback", bankHtml(solution, style, "tex")),
    "</question>",
  ].join("\n");
}

/**
 * Returns the category's name: the title, followed by a hash of the first variant's data and
 * questions. Moodle merges categories that have the same name, so without the hash a quiz could
 * draw a question from a different exercise.
 */
function categoryOf({ title, paper }: Posed): string {
  const code = digest(JSON.stringify([paper.problemData, paper.ask])).toString(36);
  // In a category path, // stands for a literal slash. That fails next to a real separator, so
  // leading slashes are removed.
  return `${title.replace(/^\/+/, "").replaceAll("/", "//")} [${code}]`;
}

export async function moodleXml(ask: Ask, variants: Posed[]): Promise<string> {
  const category = variants[0] ? categoryOf(variants[0]) : "";
  const questions = await Promise.all(variants.map((posed) => cloze(ask, posed)));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    "<quiz>",
    `<question type="category"><category><text>$course$/top/sumsq/${escaped(category)}</text></category></question>`,
    ...questions,
    "</quiz>\n",
  ].join("\n");
}
