// Displays one part of the worked solution, with links that expand its abbreviated sums and tables.
import { Fragment, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { blockMarkup } from "../../../lib/documents/html.js";
import { plainDocument } from "../../../lib/documents/plain.js";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { Block } from "../../../lib/steps/blocks.js";
import type { Item } from "../../../lib/steps/items.js";
import type { Setting } from "../../../lib/steps/setting.js";
import { mount } from "../figures/mount.js";
import { useRoom } from "../figures/useRoom.js";
import { mostRowsOpened } from "./StepCard.js";
import { useBlocks } from "./useSolution.js";

interface Props {
  items: Item[];
  setting: Setting;
  asText: boolean;
  onAllRows(): void;
}

/**
 * Displays one part of a worked solution. Its steps are requested from the core only once this
 * component is rendered.
 */
export function Part({ items, setting, asText, onAllRows }: Props): JSX.Element {
  const [box, room] = useRoom();
  const solution = useBlocks(items, setting);
  const content = useMemo(() => {
    if (!solution) return null;
    const { style, report } = solution.setting;
    const words = style.words.route;
    if (asText)
      return <pre class="as-text">{plainDocument("", solution.blocks, style).trim()}</pre>;
    const opener = (block: Block): JSX.Element => {
      if (block.type === "step")
        return (
          <button type="button" class="link" data-quantity={keyOf(block.id)} data-whole>
            {words.allTerms}
          </button>
        );
      if (report.rowsUsed > mostRowsOpened) return <p class="note">{words.tooMany}</p>;
      return (
        <button type="button" class="link" onClick={onAllRows}>
          {words.allRows(report.rowsUsed)}
        </button>
      );
    };
    return solution.blocks.map((block, i) => (
      <Fragment key={i}>
        {mount(blockMarkup(block, { style, live: true, room }))}
        {"isElided" in block && block.isElided && opener(block)}
      </Fragment>
    ));
  }, [solution, asText, room]);
  return (
    <article ref={box} class="solution">
      {content}
    </article>
  );
}
