import { transfer } from "comlink";
import type { Progress } from "../../wasm/workspace.js";
import type { TaskInput, TaskName } from "./desk.js";
import type { Service } from "./service.js";
import { takeContentOf } from "./spare-bytes.js";
import type { Source } from "./survey.js";

/** What the engine needs of a browser. Tests give their own. */
export interface Platform {
  spawn(
    onProgress: (progress: Progress) => void,
    onCrash: (error: Error) => void,
  ): { service: Service; terminate(): void };
  moduleBytes(part: "first" | "later"): Promise<ArrayBuffer>;
  wait(milliseconds: number): Promise<void>;
}

/** This browser cannot start a worker, or the core in it. */
export class UnsupportedError extends Error {}

export interface Task<Name extends TaskName = TaskName> {
  desk: number;
  /** The table to work on, or null for a question that needs none. */
  source: Source | null;
  name: Name;
  input: TaskInput<Name>;
}

/** One worker from its start to its end, and what it holds. */
export class Thread {
  /** About how many milliseconds a restart would cost, in reading the tables again. */
  restartCost = 0;

  readonly #worker: ReturnType<Platform["spawn"]>;
  readonly #sources = new Map<number, Source>();
  #modules = 0;
  #stopped: { reason: unknown } | undefined;
  #interrupt: (error: unknown) => void = () => {};

  constructor(platform: Platform, onProgress: (progress: Progress) => void) {
    try {
      this.#worker = platform.spawn(onProgress, (error) => this.stop(this.#blame(error)));
    } catch (cause) {
      throw new UnsupportedError("No worker can be started", { cause });
    }
  }

  /** One task at a time. `modules` has the first part of the core, and the later part if the task needs it. */
  perform(task: Task, modules: ArrayBuffer[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#stopped) throw this.#stopped.reason;
      this.#interrupt = reject;
      this.#perform(task, modules).then(resolve, (error: unknown) => reject(this.#blame(error)));
    });
  }

  close(desk: number): void {
    if (this.#sources.delete(desk) && this.#modules > 0) void this.#worker.service.close(desk);
  }

  /** A stopped worker never answers, so the task under way is rejected with `reason`. */
  stop(reason: unknown): void {
    this.#stopped = { reason };
    this.#worker.terminate();
    this.#interrupt(reason);
  }

  #blame(cause: unknown): unknown {
    return this.#modules > 0
      ? cause
      : new UnsupportedError("The core cannot be started", { cause });
  }

  async #perform({ desk, source, name, input }: Task, modules: ArrayBuffer[]): Promise<unknown> {
    const { service } = this.#worker;
    for (const module of modules.slice(this.#modules)) {
      await (this.#modules === 0 ? service.start(module) : service.addLater(module));
      this.#modules++;
    }
    const held = this.#sources.get(desk);
    if (!source || (source.text === held?.text && source.reading === held.reading))
      return service.run(desk, undefined, name, input);

    const { text, reading } = source;
    this.#sources.set(desk, { text, reading });
    const started = performance.now();
    const content = takeContentOf(text);
    const moved = typeof content === "string" ? [] : [content.buffer];
    const output = await service.run(desk, transfer({ content, reading }, moved), name, input);
    // Of the tasks that read, only a survey does little else.
    if (name === "survey") this.restartCost = performance.now() - started;
    return output;
  }
}
