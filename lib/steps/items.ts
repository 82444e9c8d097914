// The items, such as headings, steps and tables, from which a worked solution is put together. Each
// item names the quantities that it needs, so that one request to the core fetches them all.

import type {
  ExplainRequest,
  Explanation,
  Kind,
  Quantity,
  QuantityId,
  Step,
} from "../../wasm/workspace.js";
import { kinds } from "../../wasm/workspace.js";
import type { Maths, Prose } from "../maths/maths.js";
import { plainMaths } from "../maths/plain.js";
import { type At, idOf, roundQuantity } from "../numbers/quantities.js";
import { blank, type Cell, countCell, type Sheet, undefinedText } from "../tables/cells.js";
import type { Block, Chain } from "./blocks.js";
import { exactFraction } from "./layout.js";
import type { Setting } from "./setting.js";
import { generalForm, stepBlock, valueMaths } from "./step.js";

export interface Item {
  /** This is set only for a heading, which starts a new part of the solution. */
  heading?: string;
  steps?: QuantityId[];
  values?: QuantityId[];
  build(steps: Step[], values: Quantity[], setting: Setting): Block;
}

export const heading = (text: string): Item => ({
  heading: text,
  build: () => ({ type: "heading", text }),
});
export const subheading = (title: string): Item => ({
  build: () => ({ type: "subheading", text: title }),
});
export const formula = (chain: Chain): Item => ({ build: () => ({ type: "formula", chain }) });

export function text(prose: Prose | string): Item {
  return { build: () => ({ type: "text", prose: typeof prose === "string" ? [prose] : prose }) };
}

/** Returns a paragraph that depends on the values of some quantities. An empty one is left out. */
export function textAbout(values: QuantityId[], compose: (found: Quantity[]) => string): Item {
  return { values, build: (_, found) => ({ type: "text", prose: [compose(found)] }) };
}

/** Gives a paragraph a run-in title, such as "Conclusion". */
export const titled = (title: string, item: Item): Item => ({
  ...item,
  build: (...answers) => ({ ...item.build(...answers), title }),
});

export const onlyIf = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);

/** Returns the items under a heading, or nothing at all if there are no items. */
export const section = (title: string, items: Item[]): Item[] =>
  items.length > 0 ? [heading(title), ...items] : [];

/**
 * A function that makes the worked step for one quantity: `step` with its explanation, or
 * `briefStep` with the arithmetic alone.
 */
export type StepMaker = (kind: Kind, at?: At) => Item;

export const steps = (list: Kind[], at: At = {}, make: StepMaker = step): Item[] =>
  list.map((kind) => make(kind, at));

export function step(kind: Kind, at: At = {}): Item {
  return {
    steps: [idOf(kind, at)],
    build: ([only], _, setting) => stepBlock(only as Step, setting),
  };
}

/**
 * Returns a step as a student would copy it. It has no explaining sentence and no picture, and a Σ
 * goes straight to its result, because a table has the terms.
 */
export function briefStep(kind: Kind, at: At = {}): Item {
  return {
    steps: [idOf(kind, at)],
    build: (found, _, setting) => {
      const only = found[0] as Step;
      const { chain, isElided: _elided, tail: _tail, ...block } = stepBlock(only, setting);
      const sides = chain?.sides.filter(
        (_side, i) => only.formula?.operation !== "sum" || i !== 1 || chain.sides.length < 3,
      );
      return { ...block, meaning: [], ...(chain && sides && { chain: { ...chain, sides } }) };
    },
  };
}

/**
 * Splits a worked solution's items into titled parts, one for each heading. Items before the first
 * heading go into the first part.
 */
export function partsOf(outline: Item[]): { title: string; items: Item[] }[] {
  const starts = outline.flatMap(({ heading: title }, i) => (title === undefined ? [] : i));
  return starts.map((start, k) => ({
    title: outline[start]?.heading ?? "",
    items: outline.slice(k === 0 ? 0 : start, starts[k + 1]).filter((item) => !item.heading),
  }));
}

/**
 * Returns an item that shows an equation with numbers in it. `lay` builds the equation from the
 * rounded values of the quantities listed in `values`.
 */
export function withNumbers(values: QuantityId[], lay: (numbers: Maths[]) => Chain): Item {
  return {
    values,
    build: (_, found, setting) => ({
      type: "formula",
      chain: lay(found.map((quantity) => valueMaths(quantity, setting))),
    }),
  };
}

export function cellOf(quantity: Quantity, { style, report }: Setting): Cell {
  const { id, value } = quantity;
  if (value === null) return { text: "—", reason: undefinedText(quantity.reasons.value, style) };
  const exact = style.choices.fractions ? exactFraction(quantity) : undefined;
  if (exact) return { text: plainMaths(exact, "."), quantity: id };
  const numeral = roundQuantity(quantity, value, style.digits, report);
  return { text: style.text(numeral), numeral, quantity: id };
}

/** A column of a table: the kind of quantity in each row, and the kinds of their sum and mean. */
export type Column = [each: Kind, total?: Kind | undefined, mean?: Kind | undefined];

// In a weighted fit these columns are shown without their weights, but their sums are weighted. The
// sums are left out of the table, because the columns would not add up to them.
const unweightedColumns: Kind[] = ["x", "y", "fitted", "residual"];

/** Returns a table with a row for each observation, and a row each for any totals and means. */
export function grid(
  title: string,
  asked: Column[],
  at: At,
  { plan, report, style }: Setting,
): Item {
  const weighted = ([each, total, mean]: Column): Column => [
    each,
    unweightedColumns.includes(each) ? undefined : total,
    mean,
  ];
  const columns: Column[] = report.weights
    ? [["weight", "sumWeight"], ...asked.map(weighted)]
    : asked;
  const { rows } = plan;
  const summaries = [
    { label: style.words.breakdown.sum, cells: columns.map(([, total]) => total) },
    { label: style.words.solution.meansRow, cells: columns.map(([, , mean]) => mean) },
  ].filter(({ cells }) => cells.some(Boolean));
  return {
    steps: columns.map(([kind]) => idOf(kind, { ...at, row: rows[0] ?? 0 })),
    values: [
      ...rows.flatMap((row) => columns.map(([kind]) => idOf(kind, { ...at, row }))),
      ...summaries.flatMap(({ cells }) => cells.flatMap((kind) => (kind ? idOf(kind, at) : []))),
    ],
    build: (firsts, values, setting) => {
      const cells = values.map((quantity) => cellOf(quantity, setting));
      const body = rows.map((row) => [countCell(row, style), ...cells.splice(0, columns.length)]);
      if (rows.length < report.rowsUsed)
        body.splice(-1, 0, [{ text: "⋮" }, ...columns.map(() => blank)]);
      const summaryCell = (kind: Kind | undefined): Cell => {
        const sum = kind && kinds[kind].sum;
        return kind ? { ...(cells.shift() ?? blank), ...(sum && { sum }) } : blank;
      };
      return {
        type: "grid",
        title,
        head: [
          [style.words.breakdown.row],
          ...firsts.map((first) => [generalForm(first, setting)]),
        ],
        body,
        isElided: rows.length < report.rowsUsed,
        foot: summaries.map((summary) => [
          { text: summary.label },
          ...summary.cells.map(summaryCell),
        ]),
      };
    },
  };
}

/** Returns a table that is already filled in, such as the ANOVA table. */
export function table({ title, head, body, foot }: Sheet): Item {
  const headings = head.map((cell) => [cell.text]);
  return { build: () => ({ type: "grid", title, head: headings, body, foot: foot ? [foot] : [] }) };
}

export function requestFor(items: Item[], { style }: Setting): ExplainRequest {
  return {
    method: style.choices.method,
    steps: items.flatMap((item) => item.steps ?? []),
    values: items.flatMap(({ values }) => values ?? []),
  };
}

/** Builds the items' blocks from `explanation`, the core's reply to `requestFor(items)`. */
export function fillIn(items: Item[], explanation: Explanation, setting: Setting): Block[] {
  const [worked, values] = [[...explanation.steps], [...explanation.values]];
  const blocks = items.map((item) =>
    item.build(
      worked.splice(0, item.steps?.length ?? 0),
      values.splice(0, item.values?.length ?? 0),
      setting,
    ),
  );
  // Within a section, each reason why a value is undefined is shown once. Later steps that are
  // undefined for the same reason are dropped.
  const given = new Set<string | undefined>();
  return blocks.filter((block) => {
    if (block.type === "heading" || block.type === "subheading") given.clear();
    if (block.type === "text") return block.prose.some(Boolean);
    if (block.type !== "step" || block.chain) return true;
    return !given.has(block.note) && given.add(block.note);
  });
}
