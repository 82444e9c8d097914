// The card that opens under a chosen number, and shows how that number was calculated.

import type { ComponentChildren, JSX } from "preact";
import { useId, useMemo } from "preact/hooks";
import { stepBody } from "../../../lib/documents/html.js";
import { mathml, proseMarkup } from "../../../lib/maths/mathml.js";
import { plainMaths } from "../../../lib/maths/plain.js";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { StepBlock } from "../../../lib/steps/blocks.js";
import type { Trail } from "../../state/view.js";
import { useStyle, useView } from "../context.js";
import { mount } from "./mount.js";
import { Popover } from "./Popover.js";
import { useRoom } from "./useRoom.js";

const mostOperands = 45;

function Content(props: { block: StepBlock; titleId: string; isWhole: boolean }): JSX.Element {
  const { block, titleId, isWhole } = props;
  const [box, room] = useRoom();
  const style = useStyle();
  const mark = style.words.decimalMark;
  return (
    <>
      <h2 id={titleId}>{block.title}</h2>
      <p>{proseMarkup(block.meaning, mark).map(mount)}</p>
      <section ref={box}>{stepBody(block, { style, live: true, room }).map(mount)}</section>
      {block.isElided &&
        (isWhole ? (
          <p class="note">{style.words.route.tooMany}</p>
        ) : (
          <button type="button" class="link" data-quantity={keyOf(block.id)} data-whole>
            {style.words.route.allTerms}
          </button>
        ))}
      {block.operands.length > 0 && block.operands.length <= mostOperands && (
        <div class="buttons">
          <span class="note">{style.words.page.step.uses}</span>
          {block.operands.map(({ id: operand, label }) => (
            <button
              key={keyOf(operand)}
              type="button"
              data-quantity={keyOf(operand)}
              aria-label={plainMaths(label, mark)}
            >
              {mount(mathml(label, mark))}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function Card(props: {
  block: StepBlock;
  trail: Trail;
  children: ComponentChildren;
}): JSX.Element {
  const { block, trail, children } = props;
  const view = useView();
  const id = useId();
  const shown = keyOf(block.id);
  const isWhole = shown === trail.whole;
  const content = useMemo(
    () => <Content block={block} titleId={id} isWhole={isWhole} />,
    [block, id, isWhole],
  );
  const show = (next: Trail | undefined): void => {
    view.trail.value = next;
  };
  const back = (): void => show({ ...trail, ids: trail.ids.slice(0, -1) });
  return (
    <Popover
      class="step-card"
      anchor={trail.anchor}
      titleId={id}
      subject={shown}
      onBack={trail.ids.length > 1 ? back : undefined}
      onClose={() => show(undefined)}
    >
      {content}
      {children}
    </Popover>
  );
}
