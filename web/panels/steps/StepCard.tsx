import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { stepBody } from "../../../lib/documents/html.js";
import { mathml, proseMarkup } from "../../../lib/maths/mathml.js";
import { plainMaths } from "../../../lib/maths/plain.js";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { StepBlock } from "../../../lib/steps/blocks.js";
import { stepBlock } from "../../../lib/steps/step.js";
import { asideOf } from "../../../lib/tables/cells.js";
import type { Aside } from "../../../wasm/workspace.js";
import type { Fit } from "../../engine/desk.js";
import { describedIn, type Result } from "../../state/analyser.js";
import type { Trail } from "../../state/view.js";
import { useStyle, useView } from "../context.js";
import { mount } from "../figures/mount.js";
import { useRoom } from "../figures/useRoom.js";
import { CheckAnswer } from "../homework/CheckAnswer.js";
import { useReply } from "../useReply.js";
import { useSetting } from "../useSetting.js";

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

/** Past this, a sum or a table is too long to write out. */
export const mostRowsOpened = 1000;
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

function Card({
  fit,
  trail,
  aside,
}: {
  fit: Pick<Fit, "report" | "plan">;
  trail: Trail;
  aside?: Aside;
}): JSX.Element | null {
  const view = useView();
  const setting = useSetting(fit);
  const { style } = setting;
  const words = style.words.page.step;
  const id = useId();
  const card = useRef<HTMLDivElement>(null);
  const steps = trail.ids.slice(-1);
  const isWhole = steps.map(keyOf)[0] === trail.whole;
  const mostTerms = isWhole ? mostRowsOpened : null;
  const request = {
    method: style.choices.method,
    steps,
    values: [],
    mostTerms,
    aside: aside ?? null,
  };
  const answer = useReply("explain", request, setting);
  const step = answer?.reply.steps[0];
  const shown = step && keyOf(step.result.id);

  useLayoutEffect(() => {
    if (card.current) place(card.current, trail.anchor);
  }, [answer, trail]);
  useLayoutEffect(() => {
    card.current?.focus({ preventScroll: true });
    card.current?.scrollIntoView({ block: "nearest" });
  }, [shown, trail.anchor]);
  const content = useMemo(
    () =>
      answer &&
      step && <Content block={stepBlock(step, answer.context)} titleId={id} isWhole={isWhole} />,
    [answer, step, id],
  );
  if (!content) return null;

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
      {step?.formula && (
        <CheckAnswer key={shown} id={step.result.id} setting={setting} aside={aside} />
      )}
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

function AsideCard({ aside, trail }: { aside: Aside; trail: Trail }): JSX.Element | null {
  const fit = useReply("aside", aside)?.reply;
  return fit ? <Card fit={fit} trail={trail} aside={aside} /> : null;
}

/** The step behind a figure, beside that figure. */
export function StepCard({ result, trail }: { result: Result; trail: Trail }): JSX.Element | null {
  const { aside } = trail;
  if (aside)
    return (
      <AsideCard key={aside.formula} aside={asideOf(aside, describedIn(result))} trail={trail} />
    );
  return result.fit ? <Card fit={result.fit} trail={trail} /> : null;
}
