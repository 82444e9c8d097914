import { type Signal, signal } from "@preact/signals";

const mostKept = 100;
const mostSize = 200_000_000;

/** Undo and redo over snapshots. */
export class History<State> {
  readonly past: Signal<State[]> = signal([]);
  readonly future: Signal<State[]> = signal([]);

  constructor(readonly sizeOf: (state: State) => number) {}

  /** Call before a change. The oldest snapshots give way when there are too many or too large. */
  record(state: State): void {
    let room = mostSize;
    const newestFirst = [state, ...this.past.value.toReversed()].slice(0, mostKept);
    this.past.value = newestFirst
      .filter((kept, i) => {
        room -= this.sizeOf(kept);
        return room > 0 || i === 0;
      })
      .reverse();
    this.future.value = [];
  }

  undo(present: State): State | undefined {
    return this.#step(this.past, this.future, present);
  }

  redo(present: State): State | undefined {
    return this.#step(this.future, this.past, present);
  }

  #step(from: Signal<State[]>, to: Signal<State[]>, present: State): State | undefined {
    const state = from.value.at(-1);
    if (state === undefined) return undefined;
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, present];
    return state;
  }
}
