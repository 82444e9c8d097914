// The card that opens beside a figure.
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { stepBody } from "../../../lib/documents/html.js";
import { mathml, proseMarkup } from "../../../lib/maths/mathml.js";
import { plainMaths } from "../../../lib/maths/plain.js";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { StepBlock } from "../../../lib/steps/blocks.js";
import type { Trail } from "../../state/view.js";
import { useStyle, useView } from "../context.js";
import { mount } from "./mount.js";
import { useRoom } from "./useRoom.js";

/** Just under the figure, kept within the results' width. */
function place(card: HTMLElement, anchor: Element): void {
  const area = card.offsetParent?.getBoundingClientRect();
  if (!area || !anchor.isConnected) return;
  const figure = anchor.getBoundingClientRect();
  const centred = figure.left + figure.width / 2 - area.left - card.offsetWidth / 2;
  card.style.left = `${Math.max(0, Math.min(centred, area.width - card.offsetWidth))}px`;
  // The card of a sum must not hide the picture of it.
  const { bottom } = anchor.closest(".three-plots > *")?.getBoundingClientRect() ?? figure;
  card.style.top = `${bottom - area.top + 6}px`;
}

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
  const words = useStyle().words.page.step;
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const shown = keyOf(block.id);
  const isWhole = shown === trail.whole;

  useLayoutEffect(() => {
    if (card.current) place(card.current, trail.anchor);
  }, [block, trail]);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [shown, trail.anchor]);
  const content = useMemo(
    () => <Content block={block} titleId={id} isWhole={isWhole} />,
    [block, id, isWhole],
  );

  const close = (): void => {
    view.trail.value = undefined;
    (
      trail.anchor.closest("button") ?? trail.anchor.closest(".step")?.querySelector("button")
    )?.focus();
  };
  // The card is last in the page but belongs to its figure, so leaving it by Tab goes back there.
  const leave = (event: KeyboardEvent): void => {
    const edge = event.shiftKey ? card.current : card.current?.querySelector(".end > :last-child");
    if (event.key !== "Escape" && (event.key !== "Tab" || event.target !== edge)) return;
    event.preventDefault();
    close();
  };
  const back = (): void => {
    view.trail.value = { ...trail, ids: trail.ids.slice(0, -1) };
  };
  return (
    <div
      ref={card}
      class="card step-card"
      role="dialog"
      aria-labelledby={id}
      tabIndex={-1}
      onKeyDown={leave}
    >
      {content}
      {children}
      <div class="buttons end">
        {trail.ids.length > 1 && (
          <button type="button" onClick={back}>
            {words.back}
          </button>
        )}
        <button type="button" onClick={close}>
          {words.close}
        </button>
      </div>
    </div>
  );
}
