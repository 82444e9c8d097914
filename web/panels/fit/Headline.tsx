// The fitted equation and the four headline figures: r, R², s and n.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { idOf } from "../../../lib/numbers/quantities.js";
import { Cells } from "../../../lib/tables/cells.js";
import { equationParts } from "../../../lib/tables/equation.js";
import type { Report } from "../../../wasm/workspace.js";
import { useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { Term } from "../figures/Term.js";

const mostTermsAtFirst = 10;

/**
 * Shows the fitted equation with the data's own names, and the textbook symbol under each part. A
 * very long equation is shortened until the user asks for all of it.
 */
export function Equation({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  const [isUnfolded, setUnfolded] = useState(false);
  const parts = equationParts(report, style);
  const isLong = parts.length > mostTermsAtFirst + 2;
  const { allTerms, fold } = style.words.page;
  return (
    <>
      <p class={isLong && !isUnfolded ? "equation shortened" : "equation"}>
        <span>
          <span data-symbol="ŷ">{style.words.predicted(report.responseName)}</span> =
        </span>
        {parts.map(({ term, before, size, name, symbol, variable }, i) => (
          <>
            {" "}
            <span key={term} class={i < mostTermsAtFirst ? undefined : "rest"}>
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
      {isLong && (
        <button
          type="button"
          class="link"
          aria-expanded={isUnfolded}
          onClick={() => setUnfolded(!isUnfolded)}
        >
          {isUnfolded ? fold.hide : allTerms(parts.length)}
        </button>
      )}
    </>
  );
}

export function KeyFigures({ report }: { report: Report }): JSX.Element {
  const style = useStyle();
  const words = style.words.page.keyFigures;
  const cells = new Cells(report, style);
  const isMultiple = report.summary.dfModel > 1;
  const figures = [
    [
      "r",
      isMultiple ? "R" : "r",
      ...(isMultiple
        ? ([words.multipleR, "multipleCorrelation"] as const)
        : ([words.r, "correlation"] as const)),
    ],
    ["rSquared", "R²", words.rSquared, "rSquared"],
    ["sigma", "s", words.sigma, "sigma"],
    ["n", "n", words.n, "sampleSize"],
  ] as const;
  return (
    <dl class="key-figures">
      {figures
        .filter(([key]) => report.summary[key] !== null)
        .map(([key, symbol, name, concept]) => (
          <div key={key} data-labelled>
            <dt>
              <Term of={concept} tabIndex={-1}>
                {name}
              </Term>
            </dt>
            <dd>
              <i>{symbol}</i> <CellText cell={cells.summary(key)} />
            </dd>
          </div>
        ))}
    </dl>
  );
}
