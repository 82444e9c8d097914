// The undo history, which covers every kind of change. It is immutable, so applying a command is a
// pure function.
import type { Command, Facts } from "./commands.js";
import type { Intent } from "./intent.js";
import { reduce } from "./reducer.js";

export interface History {
  /** In both `past` and `future`, the state nearest to the present comes first. */
  past: Intent[];
  present: Intent;
  future: Intent[];
  /**
   * The grouping key of the last command. If the next command has the same key, as keystrokes in
   * one field do, it joins the same undo step.
   */
  run?: string | undefined;
}

const mostSteps = 100;
const mostCharacters = 200_000_000;

// These commands add no undo step, because they do not change the user's work.
const makeNoStep: Command["type"][] = ["choose", "withoutData", "refund"];

/** Drops the oldest undo steps when there are too many, or when their tables are too large. */
function trimmed(past: Intent[]): Intent[] {
  let room = mostCharacters;
  let newer = "";
  return past.slice(0, mostSteps).filter(({ draft: { inputs } }, i) => {
    // Consecutive steps with the same table share one string, so its length is counted only once.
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
