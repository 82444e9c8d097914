import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { Extra, Piece } from "../../../wasm/workspace.js";
import { Scroller } from "../../ui/Scroller.js";
import { useStyle } from "../context.js";

// A fixed-width font seldom has Chinese, and the one that stands in is narrower than two letters.
const linedUp = (text: string): ComponentChildren =>
  text.split(/(\p{Script=Han}+)/u).map((part, i) =>
    i % 2 === 0 ? (
      part
    ) : (
      <span key={i} style={{ width: `${2 * part.length}ch` }}>
        {part}
      </span>
    ),
  );

/** A printout whose figures open their steps, if it `isLive`. */
export function PrintoutView(props: {
  pieces: Piece[];
  label: string;
  isLive: boolean;
}): JSX.Element {
  const { pieces, label, isLive } = props;
  const words = useStyle().words.printouts;
  const [asked, setAsked] = useState<Extra | null>(null);
  const draw = ({ text, origin, id, extra }: Piece, i: number): ComponentChildren => {
    if (origin === "unread") return <mark key={i}>{text}</mark>;
    // A list of rows may be long, and its numbers are all of one kind.
    if (!isLive || !(id || (extra && extra !== "listing"))) return linedUp(text);
    return (
      <button
        key={i}
        type="button"
        class={`figure ${origin}`}
        aria-haspopup={id ? "dialog" : undefined}
        data-quantity={id ? keyOf(id) : undefined}
        onClick={() => setAsked(extra)}
      >
        {text}
      </button>
    );
  };
  return (
    <div class="printout-view">
      <Scroller label={label}>
        <pre class="printout">{pieces.map(draw)}</pre>
      </Scroller>
      <div aria-live="polite">{asked && <p class="notice">{words.extras[asked]}</p>}</div>
    </div>
  );
}
