// Lays out a printable worksheet, with one page for each variant followed by the answer key.
import { prose } from "../maths/maths.js";
import type { Block } from "../steps/blocks.js";
import { letterOf, type Question, questionsOf } from "./questions.js";
import { solutionOf } from "./solution.js";
import { dataBlocks, taskBlocks } from "./statement.js";
import type { Ask, Posed } from "./variant.js";

const keysAcross = 4;

const heading = (text: string, startsPage = false): Block => ({
  type: "heading",
  text,
  isUnnumbered: true,
  startsPage,
});

function line({ prompt, title, choices, topic }: Question, i: number, answer: string): Block {
  const joint =
    choices.length > 0 || /[.?:。？：]$/.test(title) ? " " : topic.at.length > 0 ? ": " : " = ";
  return { type: "text", prose: prose`(${i + 1}) ${prompt}${joint}${answer}` };
}

function sheetOf(posed: Posed): Block[] {
  const questions = questionsOf(posed).flatMap((question, i) => [
    line(question, i, question.choices.length > 0 ? "" : "…".repeat(8)),
    ...question.choices.map(
      ({ text }, j): Block => ({
        type: "text",
        prose: [`\u00a0\u00a0\u00a0${letterOf(j + 1)}) ${text}`],
      }),
    ),
  ]);
  const name: Block = {
    type: "text",
    prose: [`${posed.setting.style.words.exercise.name} ${"…".repeat(14)}`],
  };
  return [name, ...taskBlocks(posed), ...dataBlocks(posed), ...questions];
}

const keyText = ({ key, tolerance }: Question, { setting }: Posed): string =>
  tolerance.size > 0 ? `${key} (±${setting.style.number(tolerance.size)})` : key;

/**
 * Returns the answer key with one row per variant, split into several tables if the questions do
 * not fit across the page.
 */
function keyTables(variants: Posed[], { setting, questions }: Posed): Block[] {
  const { exercise, practice } = setting.style.words;
  const rows = variants.map((posed) => ({ posed, asked: questionsOf(posed) }));
  return Array.from({ length: Math.ceil(questions.length / keysAcross) }, (_, table) => {
    const part = <T>(all: T[]): T[] => all.slice(table * keysAcross, (table + 1) * keysAcross);
    return {
      type: "grid",
      title: practice.key,
      head: [[exercise.variantColumn], ...part(questions.map((_question, i) => [`(${i + 1})`]))],
      body: rows.map(({ posed, asked }) => [
        { text: String(posed.problem.seed) },
        ...part(asked).map((question) => ({ text: keyText(question, posed) })),
      ]),
      foot: [],
    };
  });
}

/**
 * Returns the worksheet's content, which goes under the first variant's title. Worked solutions are
 * included if `withSolutions` is true or there is only one variant.
 */
export async function worksheetBlocks(
  ask: Ask,
  variants: Posed[],
  withSolutions = false,
): Promise<Block[]> {
  const [first] = variants;
  if (!first) return [];
  const { exercise, practice } = first.setting.style.words;
  const isOne = variants.length === 1;
  const blocks = variants.flatMap((posed, i) => {
    const { vary = "none", seed } = posed.problem;
    const number = isOne && vary === "none" ? [] : [exercise.variant(seed)];
    const title = i === 0 ? number : [posed.title, ...number];
    return [...(title.length > 0 ? [heading(title.join(" · "), i > 0)] : []), ...sheetOf(posed)];
  });
  blocks.push(
    heading(practice.key, true),
    ...(isOne
      ? questionsOf(first).map((question, i) => line(question, i, keyText(question, first)))
      : keyTables(variants, first)),
  );
  for (const posed of isOne || withSolutions ? variants : []) {
    const title = isOne
      ? practice.solution
      : `${practice.solution} · ${exercise.variant(posed.problem.seed)}`;
    blocks.push(heading(title, !isOne), ...(await solutionOf(ask, posed)));
  }
  return blocks;
}
