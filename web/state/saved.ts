// Saves the user's work so that it survives a reload. It uses `sessionStorage`, which is cleared
// with the tab, so nothing is left behind on a shared computer.

import { digest } from "../../lib/digest.js";
import type { Choices } from "../../lib/languages/style.js";
import type { Draft, Homework } from "./intent.js";

export interface Saved extends Pick<Draft, "inputs" | "policy"> {
  version: 1;
  /**
   * Marks a state saved by a release that asks the user to confirm a table that may be misparsed. A
   * state without the mark is restored as already confirmed, so that no new questions appear.
   */
  isAudited?: true;
  basis?: Draft["basis"];
  choices: Choices;
  homework: Homework;
  practising: boolean;
}

// The longest data text that is saved, in characters. Browsers store only about five million, and
// repeatedly trying to save more would delay every keystroke.
const longestKept = 2_000_000;

/**
 * Returns a frame's index within its parent at each level of nesting, starting from the top window.
 * Even a sandboxed frame is allowed to read this.
 */
function framePath(frame: Window): number[] {
  const { parent } = frame;
  if (parent === frame) return [];
  const siblings = Array.from({ length: parent.length }, (_, i) => parent[i]);
  return [...framePath(parent), siblings.indexOf(frame)];
}

/**
 * One calculator's entry in `sessionStorage`. Its key combines the page's address, the frame, the
 * element and a hash of the lesson, so that no two calculators share an entry.
 */
export class SavedText {
  readonly #key: string;

  constructor(lesson: object, element = "") {
    const place = [location.pathname + location.search, framePath(window), element];
    const json = JSON.stringify(lesson);
    this.#key = `sumsq ${JSON.stringify(place)} ${json.length}:${digest(json)}`;
  }

  read(): string | undefined {
    try {
      return sessionStorage.getItem(this.#key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * Stores the text and returns whether that succeeded, since storage may be blocked or full. The
   * previous text is removed first, so that stale work is never restored.
   */
  write(text: string | undefined): boolean {
    try {
      sessionStorage.removeItem(this.#key);
      if (text !== undefined) sessionStorage.setItem(this.#key, text);
      return text !== undefined;
    } catch {
      return false;
    }
  }
}

export class SavedWork extends SavedText {
  restore(): Saved | undefined {
    try {
      const saved: Saved | null = JSON.parse(this.read() ?? "null");
      return saved?.version === 1 && typeof saved.inputs.text === "string" ? saved : undefined;
    } catch {
      return undefined;
    }
  }

  keep(work: Omit<Saved, "version">): boolean {
    const fits = work.inputs.text.length <= longestKept;
    return this.write(
      fits ? JSON.stringify({ version: 1, isAudited: true, ...work } satisfies Saved) : undefined,
    );
  }
}
