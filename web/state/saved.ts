// Keeping work across a reload. It is kept for the tab alone, so nothing stays on a shared computer.

import { digest } from "../../lib/digest.js";
import type { Choices } from "../../lib/languages/style.js";
import type { Draft, Homework } from "./intent.js";

export interface Saved extends Pick<Draft, "inputs" | "policy"> {
  version: 1;
  /** Work that lacks this was saved by a reader that asked fewer questions. */
  isAudited?: true;
  basis?: Draft["basis"];
  choices: Choices;
  homework: Homework;
  practising: boolean;
}

// Browsers hold about five million characters, and trying for more would stall each keystroke.
const longestKept = 2_000_000;

/** A frame's position among its host's frames, which even a sandbox may read. */
function framePath(frame: Window): number[] {
  const { parent } = frame;
  if (parent === frame) return [];
  const siblings = Array.from({ length: parent.length }, (_, i) => parent[i]);
  return [...framePath(parent), siblings.indexOf(frame)];
}

/** One calculator's place in storage: no other lesson, page, frame or element shares it. */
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

  /** Says whether the text is kept: storage may be denied or full. The last one goes regardless. */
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
