import type { JSX } from "preact";
import { type Placement, StoresContext } from "./context.js";
import { DataPanel } from "./DataPanel.js";
import { Disclosure } from "./Disclosure.js";
import { Header } from "./Header.js";
import { Licences } from "./Licences.js";
import { ModelPanel } from "./ModelPanel.js";
import { Results } from "./Results.js";

export function App(placement: Placement): JSX.Element {
  const { lesson, view, files, home } = placement;
  const { page, tag } = view.style.value.words;
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file && lesson.editable) void files.open(file);
  };
  // Inside another page, that page has the landmarks.
  const [Main, Footer] = home ? (["main", "footer"] as const) : (["div", "div"] as const);
  const [data, model] = [lesson.panels.includes("data"), lesson.panels.includes("model")];
  return (
    <StoresContext.Provider value={placement}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a button opens files too. */}
      <div class="sumsq" lang={tag} onDragOver={onDrag} onDrop={onDrag}>
        <Header />
        <Main class="workspace">
          {(data || model) && (
            <div class="inputs">
              {data && <DataPanel />}
              {model && <ModelPanel />}
            </div>
          )}
          <Results />
        </Main>
        <Footer class="colophon">
          {page.privacy}
          {home && (
            <Disclosure title={page.licences}>
              <Licences home={home} label={page.licences} />
            </Disclosure>
          )}
        </Footer>
      </div>
    </StoresContext.Provider>
  );
}
