// One history for every change. It is a value too, so applying a command is a pure function.
import type { Command, Facts } from "./commands.js";
import type { Intent } from "./intent.js";
import { reduce } from "./reducer.js";

export interface History {
  /** In both lists, the intent nearest to the present is first. */
  past: Intent[];
  present: Intent;
  future: Intent[];
  /** The `run` of the command that made the present. */
  run?: string | undefined;
}

const mostSteps = 100;
const mostCharacters = 200_000_000;

// These change how the work is seen, and not the work.
const makeNoStep: Command["type"][] = ["choose", "withoutData", "refund"];

/** The oldest steps give way when there are too many, or their tables are too large. */
function trimmed(past: Intent[]): Intent[] {
  let room = mostCharacters;
  let newer = "";
  return past.slice(0, mostSteps).filter(({ draft: { inputs } }, i) => {
    // Steps that leave the table alone share one copy of its text.
    if (inputs.text !== newer) room -= inputs.text.length;
    newer = inputs.text;
    return room > 0 || i === 0;
  });
}

function travel(history: History, from: "past" | "future", to: "past" | "future"): History {
  const { present } = history;
  const [reached, ...rest] = history[from];
  if (!reached) return history;
  return {
    ...history,
    [from]: rest,
    [to]: [present, ...history[to]],
    present: { ...reached, choices: present.choices },
    run: undefined,
  };
}

export function apply(history: History, command: Command, facts: Facts): History {
  if (command.type === "undo") return travel(history, "past", "future");
  if (command.type === "redo") return travel(history, "future", "past");
  const { past, present } = history;
  const next = reduce(present, command, facts);
  if (next === present) return history;
  if (makeNoStep.includes(command.type)) return { ...history, present: next };
  const { run } = command;
  const continues = run !== undefined && run === history.run;
  return { past: continues ? past : trimmed([present, ...past]), present: next, future: [], run };
}
