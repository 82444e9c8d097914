import type { JSX } from "preact";
import type { Calculator } from "../state/calculator.js";
import { CalculatorContext } from "./context.js";
import { DataPanel } from "./DataPanel.js";
import { Header } from "./Header.js";
import { ModelPanel } from "./ModelPanel.js";
import { Results } from "./Results.js";

export function App({ calculator }: { calculator: Calculator }): JSX.Element {
  const { page } = calculator.style.value.words;
  return (
    <CalculatorContext.Provider value={calculator}>
      <div class="sumsq">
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
    </CalculatorContext.Provider>
  );
}
