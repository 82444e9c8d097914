// The root component of a calculator: its header, inputs, results and footer.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { issueIn } from "../../../lib/issue.js";
import { isFinal, type PanelName } from "../../../lib/options/lesson.js";
import { Disclosure } from "../../ui/Disclosure.js";
import { type Placement, StoresContext, useStores } from "../context.js";
import { DataPanel } from "../data/DataPanel.js";
import { moveBetweenFigures } from "../figures/figures.js";
import { Failure } from "../issues/Failure.js";
import { ModelPanel } from "../model/ModelPanel.js";
import { onDemand } from "../onDemand.js";
import { Header } from "./Header.js";
import { OpenGlossary } from "./Help.js";
import { Licences } from "./Licences.js";
import { Results } from "./Results.js";
import { holdClicksAfterTyping } from "./settled-clicks.js";
import { directionOf, travel, UndoButtons } from "./UndoButtons.js";

const GivenPage = onDemand(() => import("../given/GivenPage.js"), "GivenPage");
const Editor = onDemand(() => import("../exercise-editor/Editor.js"), "Editor");

/**
 * Shows the errors that the input did not cause, such as a failed download. A refusal of the input
 * is shown beside that input instead.
 */
function Failures(): JSX.Element {
  const { calculator, view } = useStores();
  const { analyser } = calculator;
  const status = analyser.status.value;
  const refused = calculator.refused.value;
  const languageError = view.languageError.value;
  return (
    <>
      {status.is === "failed" && <Failure error={status.error} onRetry={() => analyser.retry()} />}
      {refused && !issueIn(refused.error) && (
        <Failure error={refused.error} onRetry={() => calculator.dispatch(refused.command)} />
      )}
      {languageError !== undefined && (
        <Failure error={languageError} onRetry={() => view.speak()} />
      )}
    </>
  );
}

function Workspace(): JSX.Element {
  const { lesson, view, calculator, home } = useStores();
  if (home && view.writing.value) return <Editor home={home} />;
  if (calculator.homework.value.withoutData) return <GivenPage />;
  // A practice problem has its own data, so the user's data and model are hidden to avoid
  // confusion.
  const shows = (panel: PanelName): boolean =>
    lesson.panels.includes(panel) && view.tab.value !== "practice";
  const [data, model] = [shows("data"), shows("model") && !view.offersExercise.value];
  return (
    <>
      {(data || model) && (
        <div class="inputs">
          {data && <DataPanel />}
          {model && <ModelPanel />}
        </div>
      )}
      {!view.offersExercise.value && <Results />}
    </>
  );
}

export function App(placement: Placement): JSX.Element {
  const { lesson, view, home, calculator } = placement;
  const { page, tag } = view.style.value.words;
  const root = useRef<HTMLDivElement>(null);
  const undoes = !isFinal(lesson);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      view.width.value = entry?.contentRect.width || view.width.peek();
    });
    if (root.current) observer.observe(root.current);
    return () => observer.disconnect();
  }, [view]);
  useLayoutEffect(
    () => (root.current ? holdClicksAfterTyping(root.current, calculator) : undefined),
    [calculator],
  );
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const file = event.dataTransfer.files[0];
    if (event.type === "drop" && file && lesson.editable)
      calculator.dispatch({ type: "open", file });
  };
  useEffect(() => {
    const onKeyDown = (event: Event): void => {
      const direction = undoes && directionOf(event as KeyboardEvent);
      // In a dialog, or in a field whose text is not yet committed, Ctrl+Z is left to the browser.
      const keeper = (event.target as Element).closest("dialog, [data-draft]");
      if (!direction || (keeper && root.current?.contains(keeper))) return;
      event.preventDefault();
      travel(placement, direction);
    };
    // On the standalone page the shortcuts are heard on the document, so that they work even if
    // nothing has the focus.
    const listener = home ? document : root.current;
    listener?.addEventListener("keydown", onKeyDown);
    return () => listener?.removeEventListener("keydown", onKeyDown);
  }, [placement, home, undoes]);
  // An embedded calculator uses no landmark elements, because the host page has its own.
  const [Main, Footer] = home ? (["main", "footer"] as const) : (["div", "div"] as const);
  return (
    <StoresContext.Provider value={placement}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a button opens files too. */}
      <div ref={root} class="sumsq" lang={tag} onDragOver={onDrag} onDrop={onDrag}>
        {undoes && <UndoButtons />}
        <Header Preview={App} />
        <Failures />
        <Main class="workspace" onKeyDown={moveBetweenFigures}>
          <Workspace />
          <OpenGlossary />
        </Main>
        <Footer class="colophon">
          {placement.authored && `${page.tagline} · `}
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
