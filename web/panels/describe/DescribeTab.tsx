// The Describe tab: summary statistics, correlations and plots of the data's columns.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  categorySheet,
  correlationSheet,
  countedCategories,
  summarySheet,
} from "../../../lib/tables/description.js";
import type { Description, FitRequest } from "../../../wasm/workspace.js";
import { HistogramPlot } from "../../plots/HistogramPlot.js";
import { describedIn, type Result } from "../../state/analyser.js";
import { useStyle } from "../context.js";
import { SheetTable } from "../figures/SheetTable.js";
import { Section } from "../Section.js";
import { useReply } from "../useReply.js";
import { PlainScatter, ScatterMatrix } from "./Pairs.js";

const drawnAtFirst = 6;
const mostDrawn = 12;
// A correlation matrix with more columns than this limit is folded away, because each of its many
// figures is a button to draw.
const mostCorrelationsInView = 12;

function Described({
  description,
  described,
}: {
  description: Description;
  described: FitRequest;
}): JSX.Element {
  const style = useStyle();
  const words = style.words.describe;
  const { columns, correlations } = description;
  const [picked, pick] = useState<string[]>();
  const readable = useMemo(() => columns.filter(({ mean }) => mean !== null), [columns]);
  const drawn = useMemo(() => {
    const chosen = readable.filter(({ name }) => picked?.includes(name));
    return chosen.length > 0 ? chosen : readable.slice(0, drawnAtFirst);
  }, [readable, picked]);
  const toggle = (name: string): void => {
    const names = drawn.map((column) => column.name);
    pick(names.includes(name) ? names.filter((other) => other !== name) : [...names, name]);
  };
  const matrix = (): JSX.Element =>
    correlations.length > 0 ? (
      <SheetTable sheet={correlationSheet(description, style)} concept="correlation" />
    ) : (
      <p class="note">{words.tooWide}</p>
    );
  return (
    <>
      {columns.length > 0 && <SheetTable sheet={summarySheet(description, style)} />}
      {readable.length > 1 && (
        <div class="lead">
          <PlainScatter columns={readable} described={described} />
        </div>
      )}
      {columns.length > mostCorrelationsInView ? (
        <Section name="correlations" title={words.correlations}>
          {matrix()}
        </Section>
      ) : (
        columns.length > 1 && (
          <div class={columns.length < 5 ? "narrow" : undefined}>{matrix()}</div>
        )
      )}
      {readable.length > drawnAtFirst && (
        <fieldset class="radios">
          <legend>{words.drawn}</legend>
          {readable.map((column) => (
            <label key={column.name} class="choice">
              <input
                type="checkbox"
                checked={drawn.includes(column)}
                disabled={drawn.length === (drawn.includes(column) ? 1 : mostDrawn)}
                onChange={() => toggle(column.name)}
              />
              {column.name}
            </label>
          ))}
        </fieldset>
      )}
      {drawn.length > 2 && <ScatterMatrix columns={drawn} described={described} />}
      {drawn.length > 0 && (
        <section>
          <h2>{words.histograms}</h2>
          <div class="gallery">
            {drawn.map(({ name, histogram }) => (
              <HistogramPlot key={name} histogram={histogram} name={name} style={style} />
            ))}
          </div>
          <p class="note">{words.aboutBins}</p>
        </section>
      )}
      <div class="gallery">
        {countedCategories(description).map((category) => (
          <SheetTable key={category.name} sheet={categorySheet(category, style)} />
        ))}
      </div>
    </>
  );
}

/**
 * Describes the table, and works without a fitted model. It shows `instead` if the core cannot
 * describe the table, as when the filter on rows is invalid.
 */
export function DescribeTab({
  result,
  instead,
}: {
  result: Result;
  instead: JSX.Element;
}): JSX.Element | null {
  const described = describedIn(result);
  const answer = useReply("describe", described);
  if (!answer) return null;
  return answer.reply ? <Described description={answer.reply} described={described} /> : instead;
}
