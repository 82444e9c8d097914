import type { JSX } from "preact";
import type { Cell } from "../report/cells.js";

export function CellText({ cell }: { cell: Cell }): JSX.Element {
  if (cell.reason === undefined) return <>{cell.text}</>;
  return (
    <span role="img" aria-label={cell.reason} title={cell.reason}>
      {cell.text}
    </span>
  );
}
