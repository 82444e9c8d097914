import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { DownloadError } from "../../lib/download.js";
import { languages, loadLanguage } from "../../lib/languages/style.js";
import { blankLesson } from "../../lib/options/lesson.js";
import { View } from "../../web/state/view.js";
import { hoursScore } from "../samples.js";
import {
  awaited,
  calculatorOn,
  edit,
  engineWith,
  idle,
  redo,
  replace,
  respondWith,
  set,
  tick,
  type,
  undo,
} from "./rig.js";

const after = (...commands) => awaited(calculatorOn(engineWith()), ...commands);
const fitted = ({ analyser }) => analyser.result.value.fit.report.formula;
const excludeRow4 = { type: "toggleRow", row: 4 };
const other = "a,b\n1,3\n2,5\n3,4\n";

async function hurried(...commands) {
  const calculator = await after();
  for (const command of commands) calculator.dispatch(command);
  await idle(calculator);
  return calculator;
}

/** An engine whose next reply of one kind never comes, and whose timers are due at once. */
function stalling() {
  let stalled = "";
  const engine = engineWith((what) => {
    if (what !== stalled) return what === "timer" ? tick() : Promise.resolve();
    stalled = "";
    return new Promise(() => {});
  });
  return [
    engine,
    (what) => {
      stalled = what;
    },
  ];
}

test("a table that is replaced, undone and redone gets its own formula", async () => {
  expect(fitted(await hurried(replace(other), undo, redo))).toBe("b ~ a");
});

test("a paste keeps the formula that the last table was given", async () => {
  expect(
    fitted(await hurried(replace(other), replace("a,c,b\n1,1,3\n2,5,5\n3,2,4\n4,4,4\n"))),
  ).toBe("b ~ a");
});

test("a reading option that follows a cell's edit stays", async () => {
  const { inputs } = await hurried(edit(1, "score", "70"), {
    type: "reread",
    choices: { totals: false },
  });
  expect(inputs.value).toMatchObject({
    text: hoursScore.replace("68", "70"),
    reading: { totals: false },
  });
});

test.for([
  [hoursScore.replace("1,68", ""), [3], []],
  [hoursScore.replace("2,77", "2,77\n7,70"), [5], []],
  [hoursScore.replace("3,82", "3,85"), [4], []],
  [hoursScore.replace("3,82\n", ""), [], [4]],
])(
  "an exclusion follows its observation, or is named as lost: %j",
  async ([text, excluded, lost]) => {
    const unreadable = hoursScore.replace("2,77", "2,77\n7");
    const { analyser } = await after(excludeRow4, type(unreadable), type(text));
    expect(analyser.result.value).toMatchObject({ excluded, lost });
    expect(analyser.result.value.fit.firstRows.observed).not.toContain(82);
  },
);

test("exclusions that a new table ends are named", async () => {
  const { intent, inputs } = await after(excludeRow4, replace(hoursScore));
  expect([inputs.value.excluded, intent.value.excludedBefore]).toEqual([[], [4]]);
});

test("every change is one step, and a run of keystrokes is one change", async () => {
  const changes = [
    replace(other),
    { type: "example", text: hoursScore, formula: "score ~ hours" },
    edit(2, "score", "75"),
    respondWith("hours"),
    set({ level: 0.9 }),
    excludeRow4,
    { type: "give", given: "n=6" },
    { type: "pose", changes: { seed: 2 } },
  ];
  const calculator = await after();
  const state = () => [calculator.inputs.value, calculator.homework.value];
  const states = [];
  for (const change of changes) {
    states.push(state());
    await awaited(calculator, change);
  }
  states.push(state());
  await awaited(
    calculator,
    ...["h", "ho"].map((hypothesis) => ({ ...set({ hypothesis }), run: "hypothesis" })),
  );
  for (const earlier of states.reverse()) {
    await awaited(calculator, undo);
    expect(state()).toEqual(earlier);
  }
  expect(calculator.history.value.past).toEqual([]);
});

test("undo names the sheet that is shown, and leaves the notation alone", async () => {
  const file = new Blob([readFileSync("tests/reference/workbook.xlsx")]);
  const { intent } = await hurried(
    { type: "open", file },
    { type: "open", file, choices: { sheet: "Рост" } },
    { type: "choose", changes: { digits: 3 } },
    undo,
  );
  expect(intent.value).toMatchObject({ file: { sheet: "Exam" }, choices: { digits: 3 } });
});

test("a swap of axes follows a renamed column, and ends when the box is cleared", async () => {
  const renamings = ["hour", "", "t"].map((name) => type(hoursScore.replace("hours", name)));
  expect(fitted(await after(respondWith("hours"), ...renamings))).toBe("t ~ score");
  expect(fitted(await after(respondWith("hours"), replace(""), type(hoursScore)))).toBe(
    "score ~ hours",
  );
  expect(fitted(await after(type("y,x\n1,3\n2,5\n3,4\n")))).toBe("y ~ x");
});

test("a column that becomes the weights leaves a formula that we chose, unless it is the only predictor", async () => {
  const weigh = (by) => set({ weights: { by, frequencies: false } });
  expect(fitted(await after(replace("x,my w,y\n1,1,3\n2,2,5\n3,1,4\n"), weigh("`my w`")))).toBe(
    "y ~ x",
  );
  expect(fitted(await after(replace(other), weigh("a")))).toBe("b ~ a");
});

test("a chosen row lasts through a cell's edit, and not into another table", async () => {
  await loadLanguage("en");
  const calculator = await after();
  const { chosenRow } = new View(calculator, blankLesson);
  chosenRow.value = 2;
  await awaited(calculator, edit(2, "score", "75"));
  expect(chosenRow.value).toBe(2);
  await awaited(calculator, replace(other));
  expect(chosenRow.value).toBe(0);
});

test("a slow language does not beat a later choice", async () => {
  await loadLanguage("en");
  const calculator = await after();
  const view = new View(calculator, blankLesson);
  const russian = await languages.ru.first();
  let arrive = () => {};
  vi.spyOn(languages.ru, "first").mockReturnValueOnce(
    new Promise((resolve) => {
      arrive = resolve;
    }),
  );
  for (const language of ["ru", "zh"])
    calculator.dispatch({ type: "choose", changes: { language } });
  await vi.waitFor(() => expect(view.style.value.words.tag).toMatch(/^zh/));
  arrive(russian);
  await tick();
  expect(view.style.value.words.tag).toMatch(/^zh/);
});

test.for([[set({ formula: "hours ~ score" })], [edit(1, "score", "70"), respondWith("hours")]])(
  "a change stops a fit that is running: %#",
  async (commands) => {
    const [engine, stall] = stalling();
    const calculator = await awaited(calculatorOn(engine));
    stall("fit");
    calculator.dispatch(set({ formula: "score ~ hours + I(hours^2)" }));
    await tick();
    for (const command of commands) calculator.dispatch(command);
    await idle(calculator);
    expect(fitted(calculator)).toBe("hours ~ score");
  },
);

test("cancelling one calculator costs another neither its fit nor an edit", async () => {
  const [engine, stall] = stalling();
  const [first, second] = [calculatorOn(engine), calculatorOn(engine)];
  await idle(first, second);
  for (const [value, command] of [
    ["score ~ 1", set({ level: 0.9 })],
    ["hours ~ 1", edit(1, "score", "70")],
  ]) {
    stall("fit");
    first.dispatch(set({ formula: value }));
    await tick();
    second.dispatch(command);
    first.analyser.cancel();
    await idle(second);
    expect([first, second].map(({ analyser }) => analyser.status.value.is)).toEqual([
      "cancelled",
      "ready",
    ]);
  }
  expect(second.analyser.result.value.fit.firstRows.observed[0]).toBe(70);
});

test("a new formula does not read the table again, and a question is put once", async () => {
  const engine = engineWith();
  const { analyser } = await awaited(calculatorOn(engine), set({ formula: "score ~ log(hours)" }));
  await Promise.all([analyser.ask("checks"), analyser.ask("checks")]);
  await analyser.ask("checks");
  expect(engine.log.filter((what) => what === "read" || what === "ask")).toEqual(["read", "ask"]);
});

test("a download that fails is said to have failed, and can be tried again", async () => {
  let online = false;
  const engine = engineWith(async (what) => {
    if (what.startsWith("download") && !online) throw new DownloadError();
  });
  const calculator = await awaited(calculatorOn(engine), replace(other));
  expect(calculator.analyser.status.value).toEqual({
    is: "failed",
    error: expect.any(DownloadError),
  });
  online = true;
  calculator.analyser.retry();
  await idle(calculator);
  expect(fitted(calculator)).toBe("b ~ a");
});

test("a bug on the way from a file is not called an unreadable file", async () => {
  const calculator = await after({
    type: "open",
    file: { size: 1, arrayBuffer: () => Promise.reject(new DOMException()) },
  });
  expect(calculator.refused.value.error.issue).toEqual({ code: "unreadableFile" });
  const bug = new TypeError("a bug");
  const choices = {
    get encoding() {
      throw bug;
    },
  };
  await awaited(calculator, { type: "open", file: new Blob([other]), choices });
  expect(calculator.refused.value.error).toBe(bug);
  expect(calculator.inputs.value.text).toBe(hoursScore);
});

test("after Cancel, every question that needs no table is still answered", async () => {
  const { analyser } = await awaited(calculatorOn(engineWith()));
  analyser.cancel();
  const id = { kind: "rSquared", row: 0, term: 0, other: 0 };
  const { step } = await analyser.ask("explainGiven", {
    given: { text: "ssModel=3, ssTotal=4" },
    id,
  });
  expect(step.result.value).toBe(0.75);
});
