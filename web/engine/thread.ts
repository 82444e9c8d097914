// Manages a single worker for the engine: loads the core into it, and sends it tables and tasks.
import { transfer } from "comlink";
import type { Progress } from "../../wasm/workspace.js";
import type { TaskInput, TaskName } from "./calculator-session.js";
import type { Service } from "./service.js";
import { takeContentOf } from "./spare-bytes.js";
import type { Source } from "./survey.js";

/** The browser features that the engine uses. Tests supply their own implementation. */
export interface Platform {
  spawn(
    onProgress: (progress: Progress) => void,
    onCrash: (error: Error) => void,
  ): { service: Service; terminate(): void };
  moduleBytes(part: "first" | "later"): Promise<ArrayBuffer>;
  wait(milliseconds: number): Promise<void>;
}

/** The error thrown when this browser cannot start a worker, or cannot start the core in one. */
export class UnsupportedError extends Error {}

export interface Task<Name extends TaskName = TaskName> {
  session: number;
  /** The table to work on, or null for a task that needs no table. */
  source: Source | null;
  name: Name;
  input: TaskInput<Name>;
}

/** One worker from start to termination, with a record of the modules and tables that it holds. */
export class Thread {
  /**
   * The estimated cost of a restart in milliseconds, which is the time to parse the table again.
   */
  restartCost = 0;

  readonly #worker: ReturnType<Platform["spawn"]>;
  readonly #sources = new Map<number, Source>();
  #modules = 0;
  #stopped: { reason: unknown } | undefined;
  #interrupt: (error: unknown) => void = () => {};

  constructor(platform: Platform, onProgress: (progress: Progress) => void) {
    try {
      this.#worker = platform.spawn(onProgress, (error) => this.stop(this.#classifyError(error)));
    } catch (cause) {
      throw new UnsupportedError("No worker can be started", { cause });
    }
  }

  /**
   * Runs a task, and must not be called again until that task ends. `modules` holds core.wasm,
   * followed by later.wasm if the task needs it.
   */
  perform(task: Task, modules: ArrayBuffer[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw this.#stopped.reason;
      this.#interrupt = reject;
      this.#perform(task, modules).then(resolve, (error: unknown) =>
        reject(this.#classifyError(error)),
      );
    });
  }

  close(session: number): void {
    if (this.#sources.delete(session) && this.#modules > 0)
      void this.#worker.service.close(session);
  }

  /** Terminates the worker. It will never answer, so the running task is rejected with `reason`. */
  stop(reason: unknown): void {
    this.#stopped = { reason };
    this.#worker.terminate();
    this.#interrupt(reason);
  }

  #classifyError(cause: unknown): unknown {
    return this.#modules > 0
      ? cause
      : new UnsupportedError("The core cannot be started", { cause });
  }

  async #perform({ session, source, name, input }: Task, modules: ArrayBuffer[]): Promise<unknown> {
    const { service } = this.#worker;
    for (const module of modules.slice(this.#modules)) {
      await (this.#modules === 0 ? service.start(module) : service.addLater(module));
      this.#modules++;
    }
    const held = this.#sources.get(session);
    if (!source || (source.text === held?.text && source.reading === held.reading))
      return service.run(session, undefined, name, input);

    const { text, reading } = source;
    this.#sources.set(session, { text, reading });
    const started = performance.now();
    const content = takeContentOf(text);
    const moved = typeof content === "string" ? [] : [content.buffer];
    const output = await service.run(session, transfer({ content, reading }, moved), name, input);
    // A restart would have to parse the table again. Only the "survey" task is timed to estimate
    // that cost, because it does little besides parsing.
    if (name === "survey") this.restartCost = performance.now() - started;
    return output;
  }
}
