// The part of the Fit tab that back-transforms a model with logarithms.
import type { JSX } from "preact";
import { splitRows } from "../../../lib/tables/cells.js";
import { effectSentence, slopeSentence } from "../../../lib/tables/effect.js";
import { ownEquations, ownUnitsSheet, type Raised } from "../../../lib/tables/measures.js";
import type { Kind, Report } from "../../../wasm/workspace.js";
import { CurvePlot } from "../../plots/CurvePlot.js";
import { useResult, useStyle } from "../context.js";
import { CellText } from "../figures/CellText.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Term } from "../figures/Term.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";

const foldedKinds: (Kind | undefined)[] = [
  "correlationIndex",
  "ownApproximationError",
  "curveElasticity",
];

function Product({ factors }: { factors: Raised[] }): JSX.Element {
  return (
    <>
      {factors.map(({ base, number, name }, i) => (
        <>
          {" "}
          <span key={i}>
            {i > 0 ? "× " : "= "}
            <CellText cell={base} />
            <sup>
              {number && <CellText cell={number} />}
              {number && name && " × "}
              {name}
            </sup>
          </span>
        </>
      ))}
    </>
  );
}

/**
 * Shows a model that has logarithms in the data's original units: as an equation, as a curve and in
 * sentences.
 */
export function OwnUnits({ report: latest }: { report: Report }): JSX.Element | null {
  const style = useStyle();
  const own = useReply("ownUnits", undefined, latest);
  const drawn = useReply("ownCurves", undefined, latest);
  const isDrawnAbove = useResult()?.fit?.curves !== undefined;
  if (!own || !drawn) return null;
  const report = own.context;
  const { logged, ofTerms } = report.meanings;
  const hasCurve = drawn.reply.curves.length > 0 && (logged !== null || !isDrawnAbove);
  // A model with a single slope already has its interpretation under the main equation.
  const meanings = slopeSentence(report, style)
    ? []
    : ofTerms.flatMap((meaning) => effectSentence(meaning, report, style, 3) ?? []);
  if (logged === null && !hasCurve && meanings.length === 0) return null;
  const [main, further] =
    logged === null
      ? []
      : splitRows(ownUnitsSheet(report, own.reply, style), ([, cell]) =>
          foldedKinds.includes(cell?.quantity?.kind),
        );
  const title = style.words.furtherMeasures;
  return (
    <section class="nested">
      <h2>
        <Term of="transformation">{style.words.ownUnits.title}</Term>
      </h2>
      {logged !== null && (
        <p class="equation">
          <span>{style.words.predicted(logged)}</span>
          {ownEquations(report, own.reply, style).map((factors, i) => (
            <Product key={i} factors={factors} />
          ))}
        </p>
      )}
      {meanings.map((meaning) => (
        <p key={meaning} class="meaning">
          {meaning}
        </p>
      ))}
      <div class="overview">
        {hasCurve && (
          <CurvePlot
            report={{ ...drawn.context, responseName: own.reply.response }}
            curves={drawn.reply}
            style={style}
          />
        )}
        {main && further && (
          <div>
            <SheetTable sheet={main} />
            <Section name="ownMeasures" title={title}>
              <SheetTable isUntitled sheet={{ ...further, title }} />
            </Section>
          </div>
        )}
      </div>
    </section>
  );
}
