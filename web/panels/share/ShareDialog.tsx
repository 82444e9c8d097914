import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import { fieldsOf } from "../../lesson/fields.js";
import { type Lesson, type PanelName, panelNames, tabNames } from "../../lesson/lesson.js";
import { openLesson, type Stores } from "../../state/stores.js";
import { App } from "../App.js";
import { type Home, useCalculator, useStyle, useView } from "../context.js";
import { Routes } from "./Routes.js";

/** The lesson as a student gets it: a second calculator, whose changes are not shared. */
function Preview({ lesson }: { lesson: Lesson }): JSX.Element | null {
  const [shown, setShown] = useState<{ stores: Stores; key: number }>();
  useEffect(() => {
    const opening = openLesson(lesson);
    void opening.then((stores) => setShown((last) => ({ stores, key: (last?.key ?? 0) + 1 })));
    return () => void opening.then((stores) => stores.close());
  }, [lesson]);
  return shown ? <App key={shown.key} {...shown.stores} authored /> : null;
}

export function ShareDialog({ home, onClose }: { home: Home; onClose(): void }): JSX.Element {
  const inputs = useCalculator().inputs.value;
  const { words, choices } = useStyle();
  const { share, page } = words;
  const { offer } = useView();
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const { panels, editable } = offer.value;
  const setPanels = (chosen: PanelName[]): void => {
    offer.value = { panels: chosen, editable };
  };
  const setEditable = (chosen: boolean): void => {
    offer.value = { panels, editable: chosen };
  };
  const lesson = useMemo(
    () => ({ inputs, choices, panels, editable }),
    [inputs, choices, panels, editable],
  );
  const fields = useMemo(() => fieldsOf(lesson), [lesson]);
  useEffect(() => dialog.current?.showModal(), []);

  const titles = {
    ...page.tabs,
    data: page.data,
    model: share.model,
    export: page.exports.title,
    share: share.title,
  };
  const tabs: PanelName[] = tabNames.filter((name) => panels.includes(name));
  return (
    <dialog ref={dialog} class="share" aria-labelledby={id} onClose={onClose}>
      <div class="buttons">
        <h2 id={id}>{share.title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {page.step.close}
        </button>
      </div>
      <p class="note">{share.introduction}</p>
      <fieldset class="radios">
        <legend>{share.panels}</legend>
        {panelNames.map((name) => (
          <label key={name} class="choice">
            <input
              type="checkbox"
              checked={panels.includes(name)}
              disabled={tabs.length === 1 && tabs[0] === name}
              onChange={() =>
                setPanels(panelNames.filter((each) => panels.includes(each) !== (each === name)))
              }
            />
            {titles[name]}
          </label>
        ))}
      </fieldset>
      <label class="choice">
        <input type="checkbox" checked={editable} onChange={() => setEditable(!editable)} />
        {share.editable}
      </label>
      <Routes home={home} fields={fields} />
      <h2>{share.preview}</h2>
      <p class="note">{share.aboutPreview}</p>
      <div class="preview">
        <Preview lesson={lesson} />
      </div>
    </dialog>
  );
}
