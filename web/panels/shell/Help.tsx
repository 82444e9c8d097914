// The Help menu, and the place in the page where the glossary opens.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { keysOf } from "../../../lib/keys.js";
import { useResult, useStores, useStyle } from "../context.js";
import { onDemand } from "../onDemand.js";
import { wayOnShow } from "./Ways.js";

const GlossaryCard = onDemand(() => import("../glossary/GlossaryCard.js"), "GlossaryCard");

export function Help(): JSX.Element {
  const { view, home } = useStores();
  const { glossary, guides } = useStyle().words.page.help;
  const openGlossary = (button: Element): void => {
    // The glossary card is anchored to the Help menu's title, because the clicked button disappears
    // when the menu closes.
    const anchor = button.closest(".menu")?.querySelector("summary") ?? button;
    view.glossary.value = { pages: ["contents"], anchor };
  };
  return (
    <div class="options">
      <button
        type="button"
        data-closes
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => openGlossary(currentTarget)}
      >
        {glossary}
      </button>
      {/* Only the hosted site has the element's script beside it, and only it has the guides. */}
      {home?.script &&
        keysOf(guides).map((reader) => (
          <a key={reader} href={`help/${reader}.html`} hreflang="en" target="_blank" rel="noopener">
            {guides[reader]}
          </a>
        ))}
    </div>
  );
}

export function OpenGlossary(): JSX.Element | null {
  const stores = useStores();
  const { view, lesson } = stores;
  const fit = useResult()?.fit;
  const trail = view.glossary.value;
  // The glossary card closes when the tab or the formula changes, because the word that the user
  // clicked to open it may then be gone from the page.
  useLayoutEffect(() => {
    view.glossary.value = undefined;
  }, [view, view.tab.value, fit?.report.formula]);
  // Glossary entries use the fit as their example only while the user's own data is shown. An
  // exercise has other data, and a lesson that hides the fit must not reveal it.
  const showsFit = wayOnShow(stores) === "data" && lesson.panels.includes("fit");
  if (!trail) return null;
  return (
    <div class="glossary">
      <GlossaryCard trail={trail} model={showsFit ? fit : undefined} />
    </div>
  );
}
