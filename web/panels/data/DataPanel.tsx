// The Data panel. It shows the data as text, as x and y lists, as a grid, or with marks that say
// how each row and column was parsed.
import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { issueIn } from "../../../lib/issue.js";
import { mayBeExercise } from "../../../lib/options/programs.js";
import { useDispatch, useResult, useStores, useStyle } from "../context.js";
import { IssueMessage, useIssue } from "../issues/IssueMessage.js";
import { onDemand } from "../onDemand.js";
import { DataBox } from "./DataBox.js";
import { ExerciseOffer } from "./ExerciseOffer.js";
import { examples } from "./examples.js";
import { hasEmptyList, suitsLists } from "./lists.js";
import { ReadingOptions } from "./ReadingOptions.js";
import { RowsLeftOut } from "./RowsLeftOut.js";
import { SheetsPassedOver } from "./SheetsPassedOver.js";

const DataGrid = onDemand(() => import("./DataGrid.js"), "DataGrid");
const MarkedData = onDemand(() => import("./MarkedData.js"), "MarkedData");
const TwoLists = onDemand(() => import("./TwoLists.js"), "TwoLists");

function OpenButton(): JSX.Element {
  const dispatch = useDispatch();
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {useStyle().words.reading.open}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) dispatch({ type: "open", file });
          currentTarget.value = "";
        }}
      />
    </>
  );
}

type Form = "text" | "lists" | "grid" | "marks";

export function DataPanel(): JSX.Element {
  const { calculator, view, lesson, authored } = useStores();
  const style = useStyle();
  const { page, reading } = style.words;
  const id = useId();
  const { editable } = lesson;
  const [chosen, setForm] = useState<Form>("text");
  const [unfolded, setUnfolded] = useState(false);
  const dataIssue = useIssue("data");
  const issue = issueIn(calculator.refused.value?.error) ?? dataIssue;
  const { text } = calculator.inputs.value;
  const { table, draft } = useResult() ?? {};
  const read = draft?.inputs.text ?? "";
  const mayOffer = editable && read !== lesson.inputs.text && mayBeExercise(read.length, table);
  const isOffered = view.offersExercise.value;
  const credit = Object.values(examples).find((example) => example.text === text)?.credit;
  const stacked = view.stacked.value;
  const form = chosen === "grid" && !table ? "text" : chosen;
  const awaitsList = form === "lists" && hasEmptyList(table);
  // On a narrow screen a lesson folds its data away, so that the result comes first. The data
  // unfold if they have a problem to correct.
  const folds = stacked && authored;
  const isFolded = folds && !unfolded && issue === undefined;
  const toggle = (name: Form, title: string, disabled: boolean): JSX.Element => (
    <button
      type="button"
      aria-pressed={form === name}
      disabled={disabled && form !== name}
      onClick={() => setForm(form === name ? "text" : name)}
    >
      {title}
    </button>
  );
  return (
    <section
      class="data"
      onFocusIn={({ target }) => target instanceof HTMLTextAreaElement && setUnfolded(true)}
    >
      <div class="buttons data-head">
        <label for={id}>{page.data}</label>
        {isFolded && table && <span class="note">{reading.rows(table.rows)}</span>}
        {editable && !isFolded && (
          <>
            {(stacked || form === "lists") &&
              toggle("lists", page.lists, text !== "" && !suitsLists(table))}
            {toggle("marks", reading.showReading, text === "")}
            {toggle("grid", reading.grid.grid, !table)}
            <OpenButton />
          </>
        )}
        {folds && (
          <button type="button" aria-expanded={!isFolded} onClick={() => setUnfolded(isFolded)}>
            {isFolded ? page.fold.show : page.fold.hide}
          </button>
        )}
      </div>
      {!isFolded && (
        <>
          {form === "grid" && table && <DataGrid table={table} />}
          {form === "lists" && <TwoLists />}
          {form === "marks" && <MarkedData />}
          {form === "text" && <DataBox id={id} invalid={issue !== undefined && !isOffered} />}
          {mayOffer && <ExerciseOffer text={read} />}
          {!awaitsList && !isOffered && <IssueMessage id={`${id}-problem`} issue={issue} />}
          {editable ? (
            !isOffered && <ReadingOptions />
          ) : (
            <p class="note">{style.words.share.fixedData}</p>
          )}
        </>
      )}
      <SheetsPassedOver />
      {!isOffered && <RowsLeftOut />}
      {!view.survivesReload.value && <p class="note">{reading.notKept}</p>}
      {credit && !isFolded && <p class="note">{page.source(credit)}</p>}
    </section>
  );
}
