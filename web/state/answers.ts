// A cache of the core's answers about one result.
import type { Question } from "../engine/calculator-session.js";

export const keyOfQuestion = ({ name, request }: Question): string =>
  JSON.stringify([name, request]);

// The cache is bounded, because scrolling a long table asks for a new window of rows at each step.
const mostKept = 60;

/**
 * Caches the core's answers about one result, so that the same question is not asked twice. The
 * least recently used answers are evicted.
 */
export class Answers {
  readonly #entries = new Map<string, { promise: Promise<unknown>; reply?: unknown }>();

  known(key: string): unknown {
    return this.#entries.get(key)?.reply;
  }

  /** Returns the cached answer, or calls `ask`. A failure is not cached, so it can be retried. */
  get(key: string, ask: () => Promise<unknown>): Promise<unknown> {
    const entry = this.#entries.get(key) ?? {
      promise: ask().then(
        (reply) => this.put(key, reply),
        (error: unknown) => {
          this.#entries.delete(key);
          throw error;
        },
      ),
    };
    this.#entries.delete(key);
    this.#entries.set(key, entry);
    return entry.promise;
  }

  put(key: string, reply: unknown): unknown {
    this.#entries.set(key, { promise: Promise.resolve(reply), reply });
    for (const oldest of [...this.#entries.keys()].slice(0, -mostKept))
      this.#entries.delete(oldest);
    return reply;
  }
}
