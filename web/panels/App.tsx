import type { JSX } from "preact";
import { solutionCss } from "../report/documents/solution-css.js";
import { type Stores, StoresContext } from "./context.js";
import { DataPanel } from "./DataPanel.js";
import { Header } from "./Header.js";
import { ModelPanel } from "./ModelPanel.js";
import { Results } from "./Results.js";

export function App(stores: Stores): JSX.Element {
  const { page, tag } = stores.view.style.value.words;
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file) void stores.files.open(file);
  };
  return (
    <StoresContext.Provider value={stores}>
      <style>{solutionCss}</style>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a button opens files too. */}
      <div class="sumsq" lang={tag} onDragOver={onDrag} onDrop={onDrag}>
        <Header />
        <main>
          <div class="inputs">
            <DataPanel />
            <ModelPanel />
          </div>
          <Results />
        </main>
        <footer>
          {page.privacy} <a href="THIRD-PARTY-NOTICES.txt">{page.licences}</a>
        </footer>
      </div>
    </StoresContext.Provider>
  );
}
