// Builds the problem statement that a student sees: the story, the task, and the data or given
// values. It contains no results.
import type { Deduction, Report, ShownColumn } from "../../wasm/workspace.js";
import { quantityIn } from "../given/given.js";
import { symbolOf, titleOf } from "../given/names.js";
import { prose } from "../maths/maths.js";
import { widthOf } from "../numbers/padding.js";
import { textFor } from "../options/exercise.js";
import type { Block, GridBlock } from "../steps/blocks.js";
import { type Cell, countCell, type Sheet } from "../tables/cells.js";
import { typedCell } from "./questions.js";
import { storyMarkup } from "./story.js";
import type { Posed } from "./variant.js";

export function columnTitle({ name }: ShownColumn, { problem }: Posed): string {
  const unit = textFor(problem.units, name)?.trim();
  return unit ? `${name} (${unit})` : name;
}

/**
 * Returns the data as a table whose headings have no units, so that it can be pasted into a
 * statistics program.
 */
export function dataSheet({ table, setting: { style } }: Posed): Sheet {
  const cell = ({ type, cells }: ShownColumn, row: number): Cell => {
    const text = cells[row] ?? "";
    return type === "number" ? typedCell(text, style) : { text };
  };
  return {
    title: style.words.page.data,
    head: table.map(({ name }) => ({ text: name })),
    body: (table[0]?.cells ?? []).map((_, row) => table.map((column) => cell(column, row))),
    notes: [],
  };
}

function dataGrid(posed: Posed): GridBlock {
  const { style } = posed.setting;
  const { title, body } = dataSheet(posed);
  return {
    type: "grid",
    title,
    head: [
      [style.words.breakdown.row],
      ...posed.table.map((column) => [columnTitle(column, posed)]),
    ],
    body: body.map((cells, row) => [countCell(row + 1, style), ...cells]),
    foot: [],
  };
}

// Replaces tabs with spaces that align the columns. With tabs, a long label could pass a tab stop
// and push its row's numbers under the wrong headings.
function withoutTabs(text: string): string {
  const rows = text.split("\n").map((line) => line.split("\t"));
  const tabbed = rows.filter(({ length }) => length > 1);
  const widthAt = (column: number): number =>
    Math.max(...tabbed.map((cells) => widthOf(cells[column] ?? "")));
  return rows
    .map((cells) =>
      cells
        .map(
          (cell, i) => cell + " ".repeat(i + 1 < cells.length ? widthAt(i) - widthOf(cell) + 2 : 0),
        )
        .join(""),
    )
    .join("\n");
}

function givenValues(deduction: Deduction, { setting }: Posed): Block[] {
  const { style } = setting;
  const { printout, statements } = deduction;
  const lines = statements.flatMap(({ name, text }): Block | [] => {
    const id = quantityIn(deduction, name)?.id;
    if (!id) {
      const premise = style.words.exercise.premises.find(
        ([stated]) => stated === `${name}=${text}`,
      );
      return premise ? { type: "text", prose: [premise[1]] } : [];
    }
    const symbol = symbolOf(id, setting);
    return {
      type: "text",
      prose: prose`${titleOf(id, setting)}${symbol ? prose`, ${symbol}` : ""} = ${typedCell(text, style).text}`,
    };
  });
  return [
    ...(printout
      ? [{ type: "verbatim", text: withoutTabs(printout.text.trimEnd()) } as const]
      : []),
    ...lines,
  ];
}

function modelSentences(
  report: Report,
  { setting: { style, plan }, problem, table, questions }: Posed,
): string[] {
  const { exercise, model, practice } = style.words;
  const { weights, robust, categories, coefficients, responseName, formula } = report;
  const baselines = categories
    .filter(({ hasBaseline }) => hasBaseline)
    .map(({ name, levels }) => `${name} = ${levels[0]}`);
  const isLine = plan.shape === "line" && categories.length === 0 && coefficients.length === 2;
  // Dates are counted in days. The slope does not depend on which date is day 0, but the intercept
  // and the sums of x do, so questions about them must state the origin.
  const needsOrigin = questions.some(
    ({ topic: { id } }) =>
      ["x", "meanX", "sumX", "sumXX", "sumXY"].includes(id.kind) ||
      (id.term === 0 && ["estimate", "stdError", "t", "p", "lower", "upper"].includes(id.kind)),
  );
  return [
    problem.vary ? "" : practice.madeUp,
    isLine
      ? exercise.fitLine(responseName, coefficients[1]?.name ?? "")
      : exercise.fitModel(formula),
    table.some(({ type }) => type === "date")
      ? exercise[needsOrigin ? "datesFromOrigin" : "datesAsDays"]
      : "",
    /\blog\(/.test(formula) ? exercise.naturalLog : "",
    ...(weights ? [model.weightedBy(weights.name, weights.frequencies), model.weightedSums] : []),
    baselines.length > 0 ? model.baselines(baselines.join(style.words.betweenItems)) : "",
    robust ? exercise.robust(robust.toUpperCase()) : "",
  ];
}

/**
 * Returns the blocks for the story and the instructions. `more` is an extra sentence that is added
 * to the instructions if any answer is a number.
 */
export function taskBlocks(posed: Posed, more = ""): Block[] {
  const { text, background, questions, setting } = posed;
  const { exercise, betweenSentences } = setting.style.words;
  const numeric = questions.filter(({ topic }) => !topic.choice).map(({ tolerance }) => tolerance);
  const most = (key: "digits" | "digitsOnTheWay"): number =>
    Math.max(...numeric.map((each) => each[key]));
  const task = [
    ...(background.report ? modelSentences(background.report, posed) : []),
    ...(numeric.length > 0
      ? [
          exercise.digits(most("digits"), Math.max(most("digits") + 1, most("digitsOnTheWay"))),
          more,
        ]
      : []),
  ].filter(Boolean);
  return [
    ...(text ? [{ type: "story", markup: storyMarkup(text) } as const] : []),
    ...(task.length > 0
      ? [{ type: "text", prose: [task.join(betweenSentences)] } satisfies Block]
      : []),
  ];
}

/**
 * Returns the blocks that show the data table or, in an exercise without data, the given values.
 */
export const dataBlocks = (posed: Posed): Block[] =>
  posed.background.deduction ? givenValues(posed.background.deduction, posed) : [dataGrid(posed)];
