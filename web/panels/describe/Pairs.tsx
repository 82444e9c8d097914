// Scatterplots of pairs of columns, singly and as a matrix. Choosing a plot fits the regression of
// its y on its x.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { ColumnSummary, FitRequest, PairCloud } from "../../../wasm/workspace.js";
import { makeFrame, rangeOf } from "../../plots/frame.js";
import { Plot, Points } from "../../plots/Plot.js";
import { cloudOf } from "../../plots/points.js";
import { useWidth } from "../../plots/useWidth.js";
import { Select } from "../../ui/Choice.js";
import { useDispatch, useLesson, useResult, useStyle, useView } from "../context.js";
import { Term } from "../figures/Term.js";
import { useReply } from "../useReply.js";

type Named = Pick<ColumnSummary, "name" | "label">;

interface Props {
  columns: Named[];
  described: FitRequest;
}

/**
 * Returns a function that fits one column against another, or undefined if the lesson does not let
 * the user change the model.
 */
function useFitting(): ((y: Named, x: Named) => void) | undefined {
  const dispatch = useDispatch();
  const view = useView();
  if (!useLesson().panels.includes("model")) return undefined;
  return (y, x) => {
    dispatch({ type: "set", changes: { formula: `${y.label} ~ ${x.label}` } });
    view.tab.value = view.firstTab;
  };
}

export function PlainScatter({ columns, described }: Props): JSX.Element {
  const style = useStyle();
  const words = style.words.describe;
  const fitPair = useFitting();
  const [box, width] = useWidth();
  const { response, terms = [] } = useResult()?.outline ?? {};
  const [wanted, choose] = useState<{ x?: string; y?: string }>({});
  const among = (labels: (string | undefined)[], other?: Named): Named | undefined =>
    labels.flatMap((label) => columns.filter((each) => each.label === label && each !== other))[0];
  const labels = columns.map(({ label }) => label);
  const y = among([wanted.y, ...(response?.columns ?? []), labels.at(-1)]);
  const x = among([wanted.x, ...terms.flatMap((term) => term.columns), ...labels], y);
  const names = useMemo(() => [x?.name ?? "", y?.name ?? ""], [x, y]);
  const answer = useReply("pairs", { described, columns: names }, names);
  const cloud = answer?.reply[1]?.[0];
  const [across = "", up = ""] = answer?.context ?? [];
  const frame = cloud?.x.length
    ? makeFrame(width, rangeOf(cloud.x), rangeOf(cloud.y), style)
    : undefined;
  const options = columns.map(({ label, name }): [string, string] => [label, name]);
  return (
    <figure class="plot" ref={box}>
      <h2>
        <Term of="scatterplot">{words.scatter}</Term>
      </h2>
      <div class="toolbar">
        <Select
          label="y"
          options={options}
          value={y?.label ?? ""}
          onChoose={(label) => choose({ ...wanted, y: label })}
        />
        <Select
          label="x"
          options={options.filter(([label]) => label !== y?.label)}
          value={x?.label ?? ""}
          onChoose={(label) => choose({ ...wanted, x: label })}
        />
        {fitPair && x && y && (
          <button type="button" onClick={() => fitPair(y, x)}>
            {words.fitPair(y.name, x.name)}
          </button>
        )}
      </div>
      {cloud && frame && (
        <Plot frame={frame} across={across} up={up} label={words.scatterOf(up, across)}>
          <Points frame={frame} points={cloudOf(cloud.x, cloud.y, cloud.count)} />
        </Plot>
      )}
    </figure>
  );
}

function Miniature({
  cloud,
  isTurned,
}: {
  cloud: PairCloud | undefined;
  isTurned: boolean;
}): JSX.Element {
  const dots = useMemo(() => {
    const [across = [], up = []] = (isTurned ? [cloud?.y, cloud?.x] : [cloud?.x, cloud?.y]).map(
      (values = []) => {
        const [least, most] = values.length > 0 ? rangeOf(values) : [0, 1];
        return values.map((value) => Math.round((200 * (value - least)) / (most - least)));
      },
    );
    return across.map((at, i) => `M${at} ${200 - (up[i] ?? 0)}h0`).join("");
  }, [cloud, isTurned]);
  return (
    <svg viewBox="0 0 200 200" aria-hidden="true">
      <path class={(cloud?.x.length ?? 0) > 100 ? "many" : undefined} d={dots} />
    </svg>
  );
}

export function ScatterMatrix({ columns, described }: Props): JSX.Element | null {
  const words = useStyle().words.describe;
  const fitPair = useFitting();
  const answer = useReply(
    "pairs",
    { described, columns: columns.map(({ name }) => name) },
    columns,
  );
  if (!answer) return null;
  const { reply: clouds, context: shown } = answer;
  return (
    <section>
      <h2>{words.matrix}</h2>
      <div class="matrix" style={{ "--columns": shown.length }}>
        {shown.flatMap((y, j) =>
          shown.map((x, k) =>
            j === k ? (
              <span key={`${j} ${k}`}>{y.name}</span>
            ) : (
              <button
                key={`${j} ${k}`}
                type="button"
                aria-label={words.fitPair(y.name, x.name)}
                title={words.fitPair(y.name, x.name)}
                disabled={!fitPair}
                onClick={() => fitPair?.(y, x)}
              >
                <Miniature cloud={clouds[Math.max(j, k)]?.[Math.min(j, k)]} isTurned={k > j} />
              </button>
            ),
          ),
        )}
      </div>
      {fitPair && <p class="note">{words.aboutMatrix}</p>}
    </section>
  );
}
