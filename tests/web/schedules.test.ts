import fc from "fast-check";
import { regress } from "sumsq";
import { expect, test } from "vitest";
import { hoursScore } from "../samples.js";
import {
  awaited,
  calculatorOn,
  edit,
  engineWith,
  redo,
  replace,
  respondWith,
  set,
  term,
  tick,
  type,
  undo,
} from "./rig.js";

const among = (...values) => fc.constantFrom(...values);
const table = among(
  hoursScore,
  hoursScore.replace("1,68\n", ""),
  hoursScore.replace("2,81", "2,81\n9,99"),
  hoursScore.replace("hours", "time"),
  hoursScore.replace("3,82", "3,82,1"),
  "a,hours,score\n1,5,3\n2,3,5\n3,8,7\n4,1,6\n5,2,2\n",
  "a,y\n1,3\n2,5\n3,4\n4,9\n",
  "a,b,y\n1,2,3\n2,7,5\n3,1,4\n4,4,9\n6,5,8\n",
  "a: 1, 2, 3, 5\ny: 2, 4, 7, 8",
  "",
);
const plainReading = { form: "table", totalsRows: 0, categories: [] };
const column = among("hours", "score", "a", "y");
const row = fc.integer({ min: 1, max: 4 });
const pick = (each) => ({ type: "pick", pick: each });
const command = fc.oneof(
  fc.tuple(table, among("keys", undefined)).map((parts) => type(...parts)),
  table.map(replace),
  table.map((text) => ({ type: "pasteInto", text })),
  table.map((text) => ({ type: "open", file: new Blob([text]), choices: { encoding: "utf-8" } })),
  among({ header: false }, { header: null }, { skip: 2 }, { decimalMark: "comma" }).map(
    (choices) => ({ type: "reread", choices }),
  ),
  fc
    .tuple(row, column, among("7", "50", "x"), among("drag", undefined))
    .map((parts) => edit(...parts)),
  fc.constant({
    type: "widen",
    text: "a\ty\tfitted\n1\t3\t2\n2\t5\t6\n4\t4\t1",
    read: plainReading,
  }),
  fc.tuple(row, column).map(([at, name]) => ({
    type: "pasteCells",
    pasted: { row: at, column: name, text: "7\t3\n8\t1" },
  })),
  table.map((text) => ({ type: "list", text })),
  row.map((number) => ({ type: "toggleRow", row: number })),
  column.map(respondWith),
  column.map((label) => pick({ type: "add", terms: [term(label)], response: term("y") })),
  column.map((label) => pick({ type: "remove", label })),
  among(
    { formula: "score ~ log(hours)" },
    { formula: "y ~" },
    { level: 0.9 },
    { hypothesis: "a = 1" },
    { weights: { by: "a", frequencies: false } },
  ).map(set),
  among(undo, undo, redo),
);
const disturbance = among("none", "none", "none", "cancel", "cancel the other", "change the other");

function endOf({ history, inputs, analyser }) {
  const { past, present, future } = history.value;
  const { fit, issue, excluded, lost } = analyser.result.value;
  const drafts = [past, [present], future].map((intents) => intents.map(({ draft }) => draft));
  return {
    drafts,
    inputs: inputs.value,
    report: fit?.report,
    findings: fit?.findings,
    issue,
    excluded,
    lost,
  };
}

test("for any commands and any order of replies, a calculator ends as if each had been awaited", async () => {
  const steps = fc.array(fc.tuple(command, disturbance), { maxLength: 10, size: "max" });
  await fc.assert(
    fc.asyncProperty(fc.scheduler(), steps, async (scheduler, script) => {
      const patient = await awaited(calculatorOn(engineWith()), ...script.map(([each]) => each));

      const engine = engineWith((what) => scheduler.schedule(Promise.resolve(), what));
      const [hurried, other] = [calculatorOn(engine), calculatorOn(engine)];
      let answer = null;
      const sequence = scheduler.scheduleSequence(
        script.map(([each, event], i) => async () => {
          hurried.dispatch(each);
          if (event === "cancel") hurried.analyser.cancel();
          if (event === "cancel the other") other.analyser.cancel();
          if (event === "change the other") other.dispatch(edit(1, "score", String(i)));
          // Questions are put at any moment, and may be abandoned.
          hurried.analyser.ask("checks").catch(() => {});
        }),
      );
      const drain = async (isDone) => {
        while (!isDone()) await (scheduler.count() > 0 ? scheduler.waitNext(1) : tick());
      };
      await drain(() => sequence.done && !hurried.busy.value);
      for (const { analyser } of [hurried, other]) {
        if (analyser.status.value.is === "cancelled") analyser.retry();
      }
      await drain(() => !hurried.busy.value && !other.busy.value);

      const end = endOf(hurried);
      expect(end).toEqual(endOf(patient));
      expect(other.analyser.result.value.fit.report.rowsUsed).toBe(6);
      if (end.report) {
        // Whatever the worker held last, a question is answered about the fit on show.
        void hurried.analyser.ask("rows", { first: 0, count: 9 }).then((rows) => {
          answer = rows;
        });
        await drain(() => answer);
        const { text, formula, excluded, weights, reading } = end.inputs;
        const { header, skip, decimalMark: decimal } = reading;
        const options = {
          formula: formula || null,
          exclude: excluded,
          weights: weights?.by,
          header,
          skip,
          decimal,
          rows: true,
        };
        expect(answer).toEqual((await regress(text, options)).rows);
      }
      for (const calculator of [patient, hurried, other]) calculator.close();
    }),
    { seed: 11, numRuns: 400 },
  );
});
