// Draws a `Sheet` as an HTML table whose figures and terms can be chosen.
import type { ComponentChildren, JSX } from "preact";
import { columnLookups, type Lookup, rowLookup } from "../../../lib/glossary/headings.js";
import { type Cell, decimalPadding, type Sheet } from "../../../lib/tables/cells.js";
import { Scroller } from "../../ui/Scroller.js";
import { useLesson, useStyle, useView } from "../context.js";
import { CellText } from "./CellText.js";
import { Term } from "./Term.js";

/**
 * For a table that draws only some of its rows, the index of the first drawn row and the total
 * number of rows.
 */
export interface Extent {
  first: number;
  total: number;
}

interface RowProps {
  cells: Cell[];
  padding: string[] | undefined;
  /**
   * The row's `aria-rowindex`, which is needed only if the table draws some of its rows and not
   * all.
   */
  index: number | undefined;
  /** The number of the observation in this row, which links the row to its point in the plots. */
  row?: number | undefined;
  /** Whether this is the first row, whose first figure is the table's stop for the Tab key. */
  first?: boolean;
  lookup: Lookup | undefined;
  action?: ComponentChildren;
}

const isSignificance = ({ text }: Cell): boolean => /^[*.]*$/.test(text);

function Row({
  cells: [heading, ...cells],
  padding,
  index,
  row,
  first,
  lookup,
  action,
}: RowProps): JSX.Element {
  const view = useView();
  const hover = (over: number): void => {
    view.hoveredRow.value = over;
  };
  const choose = (): void => {
    view.chosenRow.value = row ?? 0;
  };
  const stop = cells.findIndex(({ quantity }) => quantity);
  const links = row !== undefined && {
    onPointerEnter: () => hover(row),
    onPointerLeave: () => hover(0),
    onClick: choose,
    onFocusIn: choose,
  };
  return (
    <tr
      class={row !== undefined && view.markedRow.value === row ? "marked" : undefined}
      aria-rowindex={index}
      {...links}
    >
      <th scope="row" class={heading?.sum}>
        <Term of={lookup} tabIndex={-1}>
          {heading?.text}
        </Term>
        {heading?.gloss && <small>{heading.gloss}</small>}
      </th>
      {action && <td class="action">{action}</td>}
      {cells.map((cell, i) => (
        <td key={i} class={isSignificance(cell) ? "code" : cell.sum}>
          <CellText cell={cell} tabIndex={first && i === stop ? 0 : -1} />
          <span class="pad" data-pad={padding?.[i + 1]} />
          {cell.gloss && <small>{cell.gloss}</small>}
        </td>
      ))}
    </tr>
  );
}

interface Props {
  sheet: Sheet;
  extent?: Extent;
  rows?: number[] | undefined;
  /** A control for each row, such as a button, which is placed after the row's heading. */
  actions?: ComponentChildren[] | undefined;
  /** The glossary entry that the table's title opens. */
  concept?: Lookup["concept"];
  /** Leaves the title out, because the fold around the table already shows it. */
  isUntitled?: boolean;
}

export function Table({ sheet, extent, rows, actions }: Props): JSX.Element {
  const { title, head, body, foot } = sheet;
  const padding = decimalPadding(foot ? [...body, foot] : body);
  const style = useStyle();
  const lookups = columnLookups(sheet, style);
  // The column whose heading, a glossary link, is the table's one Tab stop. It is −1 if the lesson
  // shows worked steps, because the numbers are then buttons and the first of them is the stop.
  const stop = useLesson().panels.includes("steps") ? -1 : lookups.findIndex(Boolean);
  return (
    <table aria-label={title} aria-rowcount={extent && extent.total + 2}>
      <thead>
        <tr aria-rowindex={extent && 1}>
          {head.map(({ text, gloss, sum }, i) => [
            <th key={i} scope="col" class={sum}>
              <Term of={lookups[i]} tabIndex={i === stop ? 0 : -1}>
                {text}
              </Term>
              {gloss && <small class={text ? undefined : "unseen"}>{gloss}</small>}
            </th>,
            actions && i === 0 && <td key="action" />,
          ])}
        </tr>
      </thead>
      <tbody>
        {body.map((cells, i) => (
          <Row
            key={i}
            cells={cells}
            padding={padding[i]}
            row={rows?.[i]}
            first={i === 0}
            lookup={rowLookup(cells, sheet, style)}
            action={actions?.[i]}
            index={extent && extent.first + i + 2}
          />
        ))}
      </tbody>
      {foot && (
        <tfoot>
          <Row
            cells={foot}
            lookup={rowLookup(foot, sheet, style)}
            padding={padding.at(-1)}
            index={extent && extent.total + 2}
          />
        </tfoot>
      )}
    </table>
  );
}

export function SheetTable({ sheet, rows, actions, concept, isUntitled }: Props): JSX.Element {
  return (
    <div class="sheet">
      {!isUntitled && (
        <h2>
          <Term of={concept}>{sheet.title}</Term>
        </h2>
      )}
      <Scroller label={sheet.title}>
        <Table sheet={sheet} rows={rows} actions={actions} />
      </Scroller>
      {sheet.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </div>
  );
}
