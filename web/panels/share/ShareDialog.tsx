// The Share dialog, in which the user chooses what a shared lesson shows, and previews it.
import type { ComponentType, JSX } from "preact";
import { useEffect, useId, useMemo, useRef, useState } from "preact/hooks";
import {
  assumedFields,
  exerciseLesson,
  type Fields,
  fieldsOf,
  lessonOf,
} from "../../../lib/lesson/fields.js";
import { defaultProblem } from "../../../lib/options/exercise.js";
import {
  blankLesson,
  type Lesson,
  openingTab,
  type PanelName,
  panelNames,
  tabNames,
} from "../../../lib/options/lesson.js";
import { isOpen } from "../../state/intent.js";
import { openLesson, type Stores } from "../../state/stores.js";
import {
  type Home,
  type Placement,
  useCalculator,
  useHomework,
  useLesson,
  useResult,
  useStores,
  useStyle,
  useView,
} from "../context.js";
import { Routes } from "./Routes.js";

interface Props {
  home: Home;
  /**
   * The component that draws a whole calculator. It is passed in because it contains this dialog,
   * so importing it would make a cycle.
   */
  Preview: ComponentType<Placement>;
  onClose(): void;
}

// A table with more characters than this limit gets no preview, because the preview would read and
// fit it a second time.
const longestPreviewed = 1_000_000;

/**
 * Previews the lesson in a second calculator, which is opened from exactly the fields that are
 * shared. Changes made in the preview are not shared.
 */
function StudentView({
  fields,
  Preview,
}: {
  fields: Fields;
  Preview: Props["Preview"];
}): JSX.Element | null {
  const { engine } = useStores();
  const [shown, setShown] = useState<{ stores: Stores; key: number }>();
  useEffect(() => {
    const opening = openLesson(engine, lessonOf(fields, "en"));
    void opening.then((stores) => setShown((last) => ({ stores, key: (last?.key ?? 0) + 1 })));
    return () => void opening.then((stores) => stores.close());
  }, [engine, fields]);
  return shown ? <Preview key={shown.key} {...shown.stores} authored /> : null;
}

function PanelChoices(): JSX.Element {
  const { share, page } = useStyle().words;
  const { offer } = useView();
  const { panels } = offer.value;
  const titles = {
    ...page.tabs,
    data: page.data,
    model: share.model,
    export: page.exports.title,
    share: share.title,
  };
  const tabs: PanelName[] = tabNames.filter((name) => panels.includes(name));
  const toggle = (name: PanelName): void => {
    offer.value = {
      ...offer.value,
      panels: panelNames.filter((each) => panels.includes(each) !== (each === name)),
    };
  };
  return (
    <fieldset class="radios">
      <legend>{share.panels}</legend>
      {panelNames.map((name) => (
        <label key={name} class="choice">
          <input
            type="checkbox"
            checked={panels.includes(name)}
            disabled={tabs.length === 1 && tabs[0] === name}
            onChange={() => toggle(name)}
          />
          {titles[name]}
        </label>
      ))}
    </fieldset>
  );
}

/**
 * Shares what is on the screen. If that is a practice problem or an exercise without data, the
 * user's own table is not included.
 */
export function ShareDialog({ home, Preview, onClose }: Props): JSX.Element {
  const calculator = useCalculator();
  const inputs = calculator.inputs.value;
  const { words, choices } = useStyle();
  const { share, page } = words;
  const { offer, tab } = useView();
  const homework = useHomework();
  const given = homework.withoutData ? homework.given : null;
  const practice = given === null && tab.value === "practice" ? homework.problem : null;
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const [problemIsOpen, setProblemIsOpen] = useState(false);
  const { panels } = offer.value;
  const editable = practice ? problemIsOpen : offer.value.editable;
  const setEditable = (chosen: boolean): void => {
    if (practice) setProblemIsOpen(chosen);
    else offer.value = { panels, editable: chosen };
  };
  const opened = useLesson();
  const { problem } = homework;
  const lesson = useMemo((): Lesson => {
    if (practice) {
      const own = practice.vary && { inputs: opened.inputs, given: opened.given };
      const madeUp = { inputs: { ...blankLesson.inputs, level: opened.inputs.level } };
      return { ...exerciseLesson({ practice, choices, ...(own ?? madeUp) }), editable };
    }
    const common = { ...blankLesson, choices, panels, editable };
    if (given !== null)
      return { ...common, given, inputs: { ...blankLesson.inputs, level: inputs.level } };
    const hasProblem =
      panels.includes("practice") && JSON.stringify(problem) !== JSON.stringify(defaultProblem);
    const tab = openingTab(panels);
    return { ...common, inputs, ...(hasProblem && { practice: problem, tab }) };
  }, [inputs, choices, panels, editable, given, practice, problem, opened]);
  const ofData = { sharing: share.introduction, editable: share.editable };
  const texts = practice ? words.practice : given === null ? ofData : words.homework;
  const sharesTable = !practice && given === null;
  // Sharing waits until a new table has been read, because until then the formula may belong to the
  // previous table.
  const waits = sharesTable && isOpen(calculator.draft.value) && !calculator.survey.value;
  const notices = useResult()?.table?.notices;
  const fields = useMemo(() => {
    const own = fieldsOf(lesson);
    return own.data === undefined
      ? own
      : { ...own, ...assumedFields(notices, lesson.inputs.reading) };
  }, [lesson, notices]);
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog ref={dialog} class="share" aria-labelledby={id} onClose={onClose}>
      <div class="buttons">
        <h2 id={id}>{share.title}</h2>
        <button type="button" onClick={() => dialog.current?.close()}>
          {page.step.close}
        </button>
      </div>
      <p class="note">{texts.sharing}</p>
      {sharesTable && <PanelChoices />}
      <label class="choice">
        <input type="checkbox" checked={editable} onChange={() => setEditable(!editable)} />
        {texts.editable}
      </label>
      {waits ? <p class="note">{page.starting}</p> : <Routes home={home} fields={fields} />}
      {!waits && lesson.inputs.text.length <= longestPreviewed && (
        <>
          <h2>{share.preview}</h2>
          <p class="note">{share.aboutPreview}</p>
          <div class="preview">
            <StudentView fields={fields} Preview={Preview} />
          </div>
        </>
      )}
    </dialog>
  );
}
