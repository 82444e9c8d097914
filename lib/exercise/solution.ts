// Builds the worked solution and the hints for one variant of an exercise.
import type { Kind } from "../../wasm/workspace.js";
import { solvedBlock } from "../given/given.js";
import { numeralValue } from "../numbers/numerals.js";
import { keyOf, roundQuantity } from "../numbers/quantities.js";
import type { Block, StepBlock } from "../steps/blocks.js";
import { workingTable } from "../steps/estimation.js";
import { type Column, fillIn, grid, requestFor } from "../steps/items.js";
import { leavesOf } from "../steps/operand-digits.js";
import { Setting } from "../steps/setting.js";
import { stepBlock } from "../steps/step.js";
import { type Question, questionsOf, titleAt } from "./questions.js";
import type { Ask, Posed } from "./variant.js";

const squares: Column[] = [
  ["y", "sumY"],
  ["fitted", "sumFitted"],
  ["residual", "sumResidual"],
  ["totalSquare", "ssTotal"],
  ["modelSquare", "ssModel"],
  ["residualSquare", "ssResidual"],
];

// A table with up to this many rows is shown in full, because a student compares each row with
// their own work.
const mostRowsInFull = 30;

export function stepsOf({ working, topic }: Question, { setting, background }: Posed): StepBlock[] {
  return working.map((solved) => ({
    ...(background.deduction ? solvedBlock(solved, setting) : stepBlock(solved.step, setting)),
    title: titleAt(solved.step.result.id, topic.at, setting),
  }));
}

/**
 * Returns the text that ends a question's solution. For a multiple-choice question, it repeats the
 * question with the correct option. For a numeric question, it gives the answer with more digits if
 * the last step is rounded too coarsely to be marked correct. That can happen to a small sum of
 * squares, which is rounded like the much larger total.
 */
export function conclusionOf(question: Question, { setting }: Posed): Block[] {
  const { title, choices, answer, topic, tolerance, key } = question;
  const { style, report } = setting;
  const right = choices[answer - 1];
  if (right) return [{ type: "text", prose: [title, style.words.betweenSentences, right.text] }];
  const shown = numeralValue(
    roundQuantity({ id: topic.id, log10: null }, answer, style.digits, report),
  );
  const isTooRounded = Math.abs(shown - answer) > tolerance.size;
  return isTooRounded ? [{ type: "text", prose: [style.words.exercise.moreDigits(key)] }] : [];
}

/**
 * Returns the table of the sums of squares and, for a simple linear regression, the working table
 * for the slope. Each comes with the kinds of quantity whose steps refer to it.
 */
async function tablesOf(
  ask: Ask,
  { background: { report, plan }, paper, setting: { style } }: Posed,
): Promise<[Kind[], Block][]> {
  if (!report || !plan) return [];
  const { breakdown } = style.words;
  const isShort = report.rowsUsed <= mostRowsInFull && report.summary.dropped === 0;
  const rows = isShort ? Array.from({ length: report.rowsUsed }, (_, i) => i + 1) : plan.rows;
  const setting = new Setting(report, { ...plan, rows }, style);
  const items = [grid(breakdown.title, squares, {}, setting)];
  if (plan.shape === "line") items.push(workingTable(setting));
  const explanation = await ask("explainVariant", {
    problemData: paper.problemData,
    asked: requestFor(items, setting),
  });
  return fillIn(items, explanation, setting).map((block, i) => [
    i === 0 ? ["ssTotal", "ssModel", "ssResidual"] : ["sxx", "sxy", "sumXX", "sumXY"],
    block,
  ]);
}

/**
 * Returns the worked solution of all the questions. Each step appears once, where it is first
 * needed. An exercise with generated data ends with a note on the pattern it illustrates, such as
 * an outlier.
 */
export async function solutionOf(ask: Ask, posed: Posed): Promise<Block[]> {
  const { problem, setting, background } = posed;
  const words = setting.style.words.practice;
  const tables = await tablesOf(ask, posed);
  const blocks: Block[] = [];
  const shown = new Set<string>();
  const once = (block: Block | undefined): Block[] =>
    block && !blocks.includes(block) ? [block] : [];
  for (const question of questionsOf(posed)) {
    for (const step of stepsOf(question, posed)) {
      const key = keyOf(step.id) + (step.id.row > 0 ? JSON.stringify(question.topic.at) : "");
      if (shown.has(key)) continue;
      shown.add(key);
      blocks.push(...once(tables.find(([kinds]) => kinds.includes(step.id.kind))?.[1]), step);
    }
    blocks.push(...conclusionOf(question, posed));
  }
  if (problem.vary || !problem.pattern || !background.report) return blocks;
  return [
    ...blocks,
    { type: "heading", text: words.lesson, isUnnumbered: true },
    ...once(tables[0]?.[1]),
    { type: "text", prose: [words.patterns[problem.pattern][1]] },
  ];
}

/**
 * Returns whether the operands of a question's last step would reveal one of the values in `open`,
 * which are the answers to the questions that the student has not finished.
 */
function tellsAnswer({ working }: Question, open: number[]): boolean {
  const formula = working.at(-1)?.step.formula;
  const isOpen = (value: number): boolean =>
    open.some((key) => Math.abs(Math.abs(key) - Math.abs(value)) <= 1e-9 * Math.abs(key));
  return (formula ? leavesOf(formula) : []).some(({ value }) => value !== null && isOpen(value));
}

/**
 * Returns up to two hints for a question: its formula, and then the formula with the numbers
 * substituted. The second hint is withheld if it would reveal one of the answers in `open`.
 */
export function hintsFor(question: Question, posed: Posed, open: number[]): StepBlock[] {
  const last = stepsOf(question, posed).at(-1);
  if (question.topic.choice || !last?.chain) return [];
  const { tail: _, note: __, chain, ...step } = last;
  // Each hint shows one more part of "symbol = formula = numbers". A quantity without a symbol has
  // its formula on the left already, so its hints take one part fewer from the right.
  const onLeft = posed.setting.symbols.find(step.id) ? 0 : 1;
  const count = Math.min(tellsAnswer(question, open) ? 1 : 2, chain.sides.length - 1 + onLeft);
  const worked = Array.from({ length: count }, (_hint, i) => ({
    ...step,
    chain: { ...chain, sides: chain.sides.slice(0, i + 1 - onLeft) },
  }));
  return worked.length > 0 ? worked : [step];
}

/**
 * Returns the solution of one question while other questions are still unfinished. It shows only
 * the last hint and the answer, so that it does not reveal the answers in `open`.
 */
export function solutionSoFar(question: Question, posed: Posed, open: number[]): Block[] {
  const [last, hint] = [stepsOf(question, posed).at(-1), hintsFor(question, posed, open).at(-1)];
  if (!last?.chain || !hint) return conclusionOf(question, posed);
  const sides = [...(hint.chain?.sides ?? []), ...last.chain.sides.slice(-1)];
  return [{ ...hint, chain: { ...last.chain, sides } }];
}
