// A row of tabs that moves the tabs for which there is no room into a menu.
import type { ComponentChildren, JSX, RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Menu } from "./Menu.js";

interface Props<Name extends string> {
  label: string;
  names: Name[];
  titles: Record<Name, string>;
  /** The title of the menu that holds the tabs for which there is no room. */
  more: string;
  /**
   * The tabs that move into the menu first when room is short. The others follow, starting from the
   * last.
   */
  yielding: Name[];
  chosen: Name;
  onChoose(name: Name): void;
  children: ComponentChildren;
}

/**
 * Measures the tabs. It returns a ref for an invisible copy of the row, the width of that row, and
 * the width of each title in it.
 */
function useWidths(texts: string[]): [RefObject<HTMLDivElement | null>, number, number[]] {
  const ruler = useRef<HTMLDivElement>(null);
  const [[room = Infinity, ...widths], setWidths] = useState<number[]>([]);
  useLayoutEffect(() => {
    const row = ruler.current;
    if (!row) return;
    const measure = (): void => setWidths([row, ...row.children].map((each) => each.clientWidth));
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(row);
    measure();
    return () => observer.disconnect();
  }, [texts.join()]);
  return [ruler, room, widths];
}

export function Tabs<Name extends string>(props: Props<Name>): JSX.Element {
  const { label, names, titles, more, yielding, chosen, onChoose, children } = props;
  const id = useId();
  const texts = [...names.map((name) => titles[name]), more];
  const [ruler, room, widths] = useWidths(texts);
  const widthOf = (some: Name[]): number =>
    some.reduce((sum, name) => sum + (widths[names.indexOf(name)] ?? 0), 0);
  const shown = [...names];
  const available = widthOf(names) > room ? room - (widths.at(-1) ?? 0) : room;
  for (const name of new Set([
    ...yielding.filter((each) => names.includes(each)),
    ...names.toReversed(),
  ])) {
    if (name !== chosen && widthOf(shown) > available) shown.splice(shown.indexOf(name), 1);
  }

  // A tab that is chosen by keyboard may still be in the menu, so it gets the focus only after the
  // next render.
  const list = useRef<HTMLDivElement>(null);
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (wantsFocus.current) list.current?.querySelector<HTMLElement>("[tabindex='0']")?.focus();
    wantsFocus.current = false;
  }, [chosen]);
  const goTo = (name: Name): void => {
    wantsFocus.current = name !== chosen;
    onChoose(name);
  };
  const move = (event: KeyboardEvent): void => {
    const at = names.indexOf(chosen);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % names.length, Home: 0, End: -1 }[
      event.key
    ];
    const name = to === undefined ? undefined : names.at(to);
    if (name === undefined) return;
    event.preventDefault();
    goTo(name);
  };
  return (
    <>
      <div class="tabs">
        <div ref={list} role="tablist" aria-label={label} onKeyDown={move}>
          {shown.map((name) => (
            <button
              key={name}
              id={`${id}-${name}`}
              type="button"
              role="tab"
              aria-selected={name === chosen}
              aria-controls={id}
              tabIndex={name === chosen ? 0 : -1}
              onClick={() => onChoose(name)}
            >
              {titles[name]}
            </button>
          ))}
        </div>
        {shown.length < names.length && (
          <Menu title={more}>
            <div class="options">
              {names
                .filter((name) => !shown.includes(name))
                .map((name) => (
                  <button key={name} type="button" data-closes onClick={() => goTo(name)}>
                    {titles[name]}
                  </button>
                ))}
            </div>
          </Menu>
        )}
        <div ref={ruler} class="ruler" aria-hidden>
          {texts.map((text) => (
            <span key={text} data-text={text} />
          ))}
        </div>
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${chosen}`}>
        {children}
      </div>
    </>
  );
}
