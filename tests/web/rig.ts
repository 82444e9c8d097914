// Calculators on the real core, in this thread, with the timing of every reply in the test's hands.
import { readFileSync } from "node:fs";
import { lessonOf } from "../../lib/lesson/fields.js";
import { laterOperations } from "../../wasm/workspace.js";
import { Engine } from "../../web/engine/engine.js";
import { createService } from "../../web/engine/service.js";
import { Calculator } from "../../web/state/calculator.js";
import { intentOf } from "../../web/state/intent.js";
import { hoursScore } from "../samples.js";

const service = createService(() => {});
await service.start(readFileSync("wasm/generated/core.wasm"));
await service.addLater(readFileSync("wasm/generated/later.wasm"));
let workers = 0;

const never = new Promise(() => {});
export const tick = () => new Promise((resolve) => setImmediate(resolve));

/** `delay(what)` settles when that reply, download or timer is due. Each worker starts empty. */
export function engineWith(delay = (what) => (what === "timer" ? never : Promise.resolve())) {
  const log = [];
  const engine = new Engine({
    moduleBytes: (part) => delay(`download ${part}`).then(() => new ArrayBuffer(0)),
    wait: () => delay("timer"),
    spawn() {
      const offset = 1000 * workers++;
      const sessions = new Set();
      let [alive, hasLater] = [true, false];
      const reply = async (what, work) => {
        await delay(what);
        log.push(what);
        return alive ? work() : never;
      };
      return {
        service: {
          start: () => reply("start", () => {}),
          addLater: () =>
            reply("later", () => {
              hasLater = true;
            }),
          run: (session, source, task, input) =>
            reply(task, () => {
              const isLater =
                laterOperations.includes(input.question?.name) || input.request?.hypothesis;
              if (task !== "survey" && isLater && !hasLater)
                throw new Error("The later module is missing");
              if (source) log.push("read");
              sessions.add(offset + session);
              return service.run(offset + session, source, task, input);
            }),
          close: (session) => service.close(offset + session),
        },
        terminate() {
          alive = false;
          for (const session of sessions) service.close(session);
        },
      };
    },
  });
  return Object.assign(engine, { log });
}

export const calculatorOn = (engine, fields = {}) =>
  new Calculator(
    engine,
    intentOf(
      lessonOf({ data: hoursScore, formula: "score ~ hours", accepted: "no", ...fields }, "en"),
    ),
  );

export async function idle(...calculators) {
  do await tick();
  while (calculators.some(({ busy }) => busy.value));
}

/** Gives each command, and waits for its result before the next. */
export async function awaited(calculator, ...commands) {
  await idle(calculator);
  for (const command of commands) {
    calculator.dispatch(command);
    await idle(calculator);
  }
  return calculator;
}

export const term = (label) => ({ label, name: label, columns: [label], isNumber: true });
export const type = (text, run) => ({ type: "type", text, run });
export const replace = (text) => ({ type: "replace", text });
export const set = (changes) => ({ type: "set", changes });
export const respondWith = (label) => ({
  type: "pick",
  pick: { type: "response", term: term(label) },
});
export const edit = (row, column, text, run) => ({
  type: "edit",
  edit: { row, cells: [{ column, text, isValue: false }] },
  run,
});
export const [undo, redo] = [{ type: "undo" }, { type: "redo" }];
