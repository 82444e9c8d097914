import type { JSX } from "preact";
import { solutionCss } from "../report/documents/solution-css.js";
import { type Stores, StoresContext } from "./context.js";
import { DataPanel } from "./DataPanel.js";
import { Header } from "./Header.js";
import { ModelPanel } from "./ModelPanel.js";
import { Results } from "./Results.js";

export function App(stores: Stores): JSX.Element {
  const { page, tag } = stores.view.style.value.words;
  return (
    <StoresContext.Provider value={stores}>
      <style>{solutionCss}</style>
      <div class="sumsq" lang={tag}>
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
