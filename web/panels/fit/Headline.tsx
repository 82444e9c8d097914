// The equation and the four figures that every exercise asks for.
import type { JSX } from "preact";
import { idOf } from "../../../lib/numbers/quantities.js";
import { Cells } from "../../../lib/tables/cells.js";
import { equationParts } from "../../../lib/tables/equation.js";
import type { Report } from "../../../wasm/workspace.js";
import { useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";

/** In the data's own names, with the book's symbol under each part. */
export function Equation({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  return (
    <p class="equation">
      <span>
        <span data-symbol="ŷ">{style.words.predicted(report.responseName)}</span> =
      </span>
      {equationParts(report, style).map(({ term, before, size, name, symbol, variable }) => (
        <>
          {" "}
          <span key={term}>
            <span data-symbol={symbol}>
              {before}
              <CellText cell={{ text: size, quantity: idOf("estimate", { term }) }} />
            </span>
            {name && " × "}
            {name && <span data-symbol={variable}>{name}</span>}
          </span>
        </>
      ))}
    </p>
  );
}

export function KeyFigures({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  const words = style.words.page.keyFigures;
  const cells = new Cells(report, style);
  const isMultiple = report.summary.dfModel > 1;
  const figures = [
    ["r", isMultiple ? "R" : "r", isMultiple ? words.multipleR : words.r],
    ["rSquared", "R²", words.rSquared],
    ["sigma", "s", words.sigma],
    ["n", "n", words.n],
  ] as const;
  return (
    <dl class="key-figures">
      {figures
        .filter(([key]) => report.summary[key] !== null)
        .map(([key, symbol, name]) => (
          <div key={key}>
            <dt>{name}</dt>
            <dd>
              <i>{symbol}</i> <CellText cell={cells.summary(key)} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
