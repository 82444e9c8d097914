// Shows the printout of a statistics program in fixed-width text.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { keyOf } from "../../../lib/numbers/quantities.js";
import type { Extra, Piece } from "../../../wasm/workspace.js";
import { Scroller } from "../../ui/Scroller.js";
import { useStyle } from "../context.js";

// Gives each Chinese character the width of two letters, so that columns line up. A fixed-width
// font seldom has Chinese, and the fallback font's characters are narrower than that.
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

/** Draws a printout. If `isLive` is set, its figures are buttons that open their worked steps. */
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
    // Numbers that a printout lists for every observation, such as residuals, are not made into
    // buttons, because there may be many and they are all of one kind.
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
