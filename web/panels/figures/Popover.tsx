// The floating card in which a number's working or a term's definition opens.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStyle } from "../context.js";

/** Puts the card just under its anchor, and keeps it within the width of its container. */
function place(card: HTMLElement, anchor: Element): void {
  const area = card.offsetParent?.getBoundingClientRect();
  if (!area || !anchor.isConnected) return;
  const figure = anchor.getBoundingClientRect();
  const centred = figure.left + figure.width / 2 - area.left - card.offsetWidth / 2;
  card.style.left = `${Math.max(0, Math.min(centred, area.width - card.offsetWidth))}px`;
  // The card of a sum of squares must not hide the plot of that sum.
  const { bottom } = anchor.closest(".three-plots > *")?.getBoundingClientRect() ?? figure;
  card.style.top = `${bottom - area.top + 6}px`;
}

interface Props {
  class: string;
  /** The element that was chosen to open the card. */
  anchor: Element;
  /** The id of the heading that names the card. */
  titleId: string;
  /** Identifies the content. When it changes, the card takes the focus and scrolls into view. */
  subject: string;
  /** Returns to the previous content. The card has a Back button only if this is given. */
  onBack: (() => void) | undefined;
  onClose(): void;
  children: ComponentChildren;
}

export function Popover(props: Props): JSX.Element {
  const { anchor, titleId, subject, onBack, onClose, children } = props;
  const words = useStyle().words.page.step;
  const card = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (card.current) place(card.current, anchor);
  }, [anchor, children]);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [subject, anchor]);

  const close = (): void => {
    onClose();
    (
      anchor.closest<HTMLElement>("button, summary") ??
      anchor.closest(".step")?.querySelector("button")
    )?.focus();
  };
  // Escape, or tabbing past either end of the card, closes it and returns the focus to the element
  // that opened it. The card comes last in the DOM, so Tab would otherwise go far from there.
  const leave = (event: KeyboardEvent): void => {
    const edge = event.shiftKey ? card.current : card.current?.querySelector(".end > :last-child");
    if (event.key !== "Escape" && (event.key !== "Tab" || event.target !== edge)) return;
    event.preventDefault();
    close();
  };
  return (
    <div
      ref={card}
      class={`card ${props.class}`}
      role="dialog"
      aria-labelledby={titleId}
      tabIndex={-1}
      onKeyDown={leave}
    >
      {children}
      <div class="buttons end">
        {onBack && (
          <button type="button" onClick={onBack}>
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
