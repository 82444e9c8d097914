// The parts of an outline, and how each is filled in with the core's answers.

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
import { blank, type Cell, countCell, undefinedText } from "../tables/cells.js";
import type { Block, Chain } from "./blocks.js";
import { exactFraction } from "./layout.js";
import type { Setting } from "./setting.js";
import { generalForm, stepBlock, valueMaths } from "./step.js";

export interface Item {
  /** Set for the item that starts a part. */
  heading?: string;
  steps?: QuantityId[];
  values?: QuantityId[];
  build(steps: Step[], values: Quantity[], setting: Setting): Block;
}

export const heading = (text: string): Item => ({
  heading: text,
  build: () => ({ type: "heading", text }),
});
export const formula = (chain: Chain): Item => ({ build: () => ({ type: "formula", chain }) });

export function text(prose: Prose | string): Item {
  return { build: () => ({ type: "text", prose: typeof prose === "string" ? [prose] : prose }) };
}

export function step(kind: Kind, at: At = {}): Item {
  return {
    steps: [idOf(kind, at)],
    build: ([only], _, setting) => stepBlock(only as Step, setting),
  };
}

/** A step as a student would copy it: without its sentence, and without a sum that a table has. */
export function briefStep(kind: Kind, at: At = {}): Item {
  return {
    steps: [idOf(kind, at)],
    build: (steps, _, setting) => {
      const only = steps[0] as Step;
      const { chain, isElided: _elided, ...block } = stepBlock(only, setting);
      const sides = chain?.sides.filter(
        (_side, i) => only.formula?.operation !== "sum" || i !== 1 || chain.sides.length < 3,
      );
      return { ...block, meaning: [], ...(chain && sides && { chain: { ...chain, sides } }) };
    },
  };
}

/** An outline cut at its headings. What stands before the first goes into the first part. */
export function partsOf(outline: Item[]): { title: string; items: Item[] }[] {
  const starts = outline.flatMap(({ heading: title }, i) => (title === undefined ? [] : i));
  return starts.map((start, k) => ({
    title: outline[start]?.heading ?? "",
    items: outline.slice(k === 0 ? 0 : start, starts[k + 1]).filter((item) => !item.heading),
  }));
}

/** A formula that shows some of the fit's numbers. */
export function withNumbers(values: QuantityId[], lay: (numbers: Maths[]) => Chain): Item {
  return {
    values,
    build: (_, found, setting) => ({
      type: "formula",
      chain: lay(found.map((quantity) => valueMaths(quantity, setting))),
    }),
  };
}

function cellOf(quantity: Quantity, { style, report }: Setting): Cell {
  const { id, value } = quantity;
  if (value === null) return { text: "—", reason: undefinedText(quantity.reasons.value, style) };
  const exact = style.choices.fractions ? exactFraction(quantity) : undefined;
  if (exact) return { text: plainMaths(exact, "."), quantity: id };
  const numeral = roundQuantity(quantity, value, style.digits, report);
  return { text: style.text(numeral), numeral, quantity: id };
}

/** A column of a grid: a kind for each row, and the kind of their sum. */
export type Column = [each: Kind, total?: Kind];

export function grid(title: string, asked: Column[], at: At, { plan, report }: Setting): Item {
  const columns: Column[] = report.weights ? [["weight", "sumWeight"], ...asked] : asked;
  const { rows } = plan;
  const totals = columns.flatMap(([, total]) => (total ? idOf(total, at) : []));
  return {
    steps: columns.map(([kind]) => idOf(kind, { ...at, row: rows[0] ?? 0 })),
    values: [
      ...rows.flatMap((row) => columns.map(([kind]) => idOf(kind, { ...at, row }))),
      ...totals,
    ],
    build: (steps, values, setting) => {
      const { style } = setting;
      const cells = values.map((quantity) => cellOf(quantity, setting));
      const body = rows.map((row) => [countCell(row, style), ...cells.splice(0, columns.length)]);
      if (rows.length < report.rowsUsed)
        body.splice(-1, 0, [{ text: "⋮" }, ...columns.map(() => blank)]);
      const foot = columns.map(([, total]): Cell => {
        const sum = total && kinds[total].sum;
        return total ? { ...(cells.shift() ?? blank), ...(sum && { sum }) } : blank;
      });
      return {
        type: "grid",
        title,
        head: [[style.words.breakdown.row], ...steps.map((first) => [generalForm(first, setting)])],
        body,
        isElided: rows.length < report.rowsUsed,
        foot: totals.length > 0 ? [{ text: style.words.breakdown.sum }, ...foot] : [],
      };
    },
  };
}

export function requestFor(items: Item[], { style }: Setting): ExplainRequest {
  return {
    method: style.choices.method,
    steps: items.flatMap(({ steps }) => steps ?? []),
    values: items.flatMap(({ values }) => values ?? []),
  };
}

/** `explanation` answers `requestFor(items)`. */
export function fillIn(items: Item[], explanation: Explanation, setting: Setting): Block[] {
  const [steps, values] = [[...explanation.steps], [...explanation.values]];
  const blocks = items.map((item) =>
    item.build(
      steps.splice(0, item.steps?.length ?? 0),
      values.splice(0, item.values?.length ?? 0),
      setting,
    ),
  );
  // Once one step of a section is undefined, the rest would only repeat its reason.
  const given = new Set<string | undefined>();
  return blocks.filter((block) => {
    if (block.type === "heading") given.clear();
    if (block.type !== "step" || block.chain) return true;
    return !given.has(block.note) && given.add(block.note);
  });
}
