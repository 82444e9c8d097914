// Keeping work across a reload. It is kept for the tab alone, so nothing stays on a shared computer.
import { type Choices, defaultChoices } from "../report/style.js";
import type { Inputs } from "./calculator.js";

export interface Saved {
  version: 1;
  inputs: Inputs;
  choices: Choices;
}

// Browsers hold about five million characters, and trying for more would stall each keystroke.
const longestKept = 2_000_000;

const key = (): string => `sumsq ${location.pathname}`;

export function restore(): Saved | undefined {
  try {
    const saved: Saved | null = JSON.parse(sessionStorage.getItem(key()) ?? "null");
    if (saved?.version !== 1 || typeof saved.inputs.text !== "string") return undefined;
    return { ...saved, choices: { ...defaultChoices, ...saved.choices } };
  } catch {
    return undefined;
  }
}

/** Says whether it worked: storage may be denied or full. */
export function keep(inputs: Inputs, choices: Choices): boolean {
  try {
    sessionStorage.removeItem(key());
    if (inputs.text.length > longestKept) return false;
    sessionStorage.setItem(key(), JSON.stringify({ version: 1, inputs, choices } satisfies Saved));
    return true;
  } catch {
    return false;
  }
}
