import type { JSX } from "preact";
import { type Cell, decimalPadding, type Sheet } from "../report/cells.js";
import { CellText } from "./CellText.js";
import { Scroller } from "./Scroller.js";

/** Where a table's rows stand among all the rows, when it shows only some. */
export interface Extent {
  first: number;
  total: number;
}

function Row(props: { cells: Cell[]; padding: string[]; index: number | undefined }): JSX.Element {
  const [heading, ...cells] = props.cells;
  return (
    <tr aria-rowindex={props.index}>
      <th scope="row" class={heading?.sum}>
        {heading?.text}
      </th>
      {cells.map((cell, i) => (
        <td key={i} class={cell.numeral || cell.reason ? cell.sum : "code"}>
          <CellText cell={cell} />
          <span class="pad" data-pad={props.padding[i + 1]} />
          {cell.gloss && <small>{cell.gloss}</small>}
        </td>
      ))}
    </tr>
  );
}

export function Table({ sheet, extent }: { sheet: Sheet; extent?: Extent }): JSX.Element {
  const { title, head, body, foot } = sheet;
  const padding = decimalPadding(foot ? [...body, foot] : body);
  return (
    <table aria-label={title} aria-rowcount={extent && extent.total + 2}>
      <thead>
        <tr aria-rowindex={extent && 1}>
          {head.map(({ text, gloss, sum }, i) => (
            <th key={i} scope="col" class={sum}>
              {text}
              {gloss && <small class={text ? undefined : "unseen"}>{gloss}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {body.map((cells, i) => (
          <Row
            key={i}
            cells={cells}
            padding={padding[i] ?? []}
            index={extent && extent.first + i + 2}
          />
        ))}
      </tbody>
      {foot && (
        <tfoot>
          <Row cells={foot} padding={padding.at(-1) ?? []} index={extent && extent.total + 2} />
        </tfoot>
      )}
    </table>
  );
}

export function SheetTable({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <div class="sheet">
      <h2>{sheet.title}</h2>
      <Scroller label={sheet.title}>
        <Table sheet={sheet} />
      </Scroller>
      {sheet.notes.map((note) => (
        <p key={note} class="note">
          {note}
        </p>
      ))}
    </div>
  );
}
