import { type Signal, signal } from "@preact/signals";

const mostKept = 100;

/** Undo and redo over snapshots. */
export class History<State> {
  readonly past: Signal<State[]> = signal([]);
  readonly future: Signal<State[]> = signal([]);

  /** Call before a change. */
  record(state: State): void {
    this.past.value = [...this.past.value.slice(-mostKept), state];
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
