// The core in a worker, which the calculators of a page share. The only way to stop WebAssembly is
// to end its worker, so the engine hands over one job at a time, and starts a new worker for the
// jobs that are left. No caller ever sees a restart.
import type { Progress } from "../../wasm/workspace.js";
import type { TaskName, TaskOutput } from "./desk.js";
import { type Platform, type Task, Thread } from "./thread.js";

/** The job was given up, because it was cancelled or no longer wanted. Nothing has failed. */
export class Abandoned extends Error {}

export interface Job<Name extends TaskName = TaskName> extends Task<Name> {
  /** The job asks for one of the core's `laterOperations`. */
  needsLater?: boolean;
  /** Aborts when the answer is no longer wanted. Only a job that has one gives way to others. */
  signal?: AbortSignal;
  /** A long job of the same desk gives way to it. */
  urgent?: boolean;
  onProgress?(progress: Progress): void;
}

interface Entry {
  job: Job;
  /** The modules that the job needs, once downloaded. Other jobs go ahead meanwhile. */
  modules?: ArrayBuffer[];
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

// An unwanted job may go on this many milliseconds, because most end sooner than a restart would.
const leastGrace = 300;

// An error keeps its name, but not its class, on its way from the worker.
const isTrap = (error: unknown): boolean => error instanceof Error && error.name === "RuntimeError";

export class Engine {
  readonly #platform: Platform;
  readonly #downloads = new Map<string, Promise<ArrayBuffer>>();
  #thread: Thread | undefined;
  #queue: Entry[] = [];
  #running: (Entry & { onNotice?: boolean }) | undefined;
  #lastDesk = 0;
  /** The core has trapped without its later module, so every job now gets both. */
  #firstModuleFailed = false;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  openDesk(): number {
    return ++this.#lastDesk;
  }

  /** Rejects with `Abandoned`, or with whatever kept the job from being done. */
  run<Name extends TaskName>(job: Job<Name>): Promise<TaskOutput<Name>> {
    const review = (): void => this.#review();
    job.signal?.addEventListener("abort", review);
    return new Promise<unknown>((resolve, reject) => {
      const entry: Entry = { job, resolve, reject };
      this.#queue.push(entry);
      this.#fetchModules(entry);
    }).finally(() => job.signal?.removeEventListener("abort", review)) as Promise<TaskOutput<Name>>;
  }

  /** Gives up every job of one desk at once. The other desks' jobs go on. */
  cancel(desk: number): void {
    this.#drop(({ job }) => job.desk === desk, new Abandoned());
    if (this.#running?.job.desk === desk) this.#stop(new Abandoned());
  }

  /** Frees a desk's table. */
  closeDesk(desk: number): void {
    this.#drop(({ job }) => job.desk === desk, new Abandoned());
    this.#thread?.close(desk);
  }

  #fetchModules(entry: Entry): void {
    const needsBoth = entry.job.needsLater || this.#firstModuleFailed;
    const parts = needsBoth ? (["first", "later"] as const) : (["first"] as const);
    Promise.all(parts.map((part) => this.#download(part))).then(
      (modules) => {
        entry.modules = modules;
        this.#review();
      },
      (error: unknown) => this.#drop((other) => other === entry, error),
    );
  }

  #download(part: "first" | "later"): Promise<ArrayBuffer> {
    const bytes =
      this.#downloads.get(part) ??
      this.#platform.moduleBytes(part).catch((error: unknown) => {
        this.#downloads.delete(part);
        throw error;
      });
    this.#downloads.set(part, bytes);
    return bytes;
  }

  #drop(isDropped: (entry: Entry) => boolean | undefined, reason: unknown): void {
    for (const entry of this.#queue.filter(isDropped)) entry.reject(reason);
    this.#queue = this.#queue.filter((entry) => !isDropped(entry));
  }

  #stop(reason: unknown): void {
    this.#thread?.stop(reason);
    this.#thread = undefined;
  }

  #review(): void {
    if (this.#queue.some(({ job }) => job.signal?.aborted))
      this.#drop(({ job }) => job.signal?.aborted, new Abandoned());
    if (!this.#running) {
      const next = this.#queue.findIndex(({ modules }) => modules);
      for (const entry of next < 0 ? [] : this.#queue.splice(next, 1)) void this.#perform(entry);
    }
    const running = this.#running;
    if (!running?.job.signal || running.onNotice) return;
    const isInTheWay = this.#queue.some(({ job }) => job.urgent && job.desk === running.job.desk);
    if (!running.job.signal.aborted && !isInTheWay) return;
    running.onNotice = true;
    void this.#platform.wait(Math.max(leastGrace, this.#thread?.restartCost ?? 0)).then(() => {
      if (this.#running === running) this.#stop(new Abandoned());
    });
  }

  // The build may have put a function that this job calls into the later module by mistake. The
  // call then traps, and costs only a restart and that download.
  #retryWithBothModules({ job, resolve, reject }: Entry): void {
    this.#firstModuleFailed = true;
    this.#queue.unshift({ job, resolve, reject });
    for (const entry of this.#queue) {
      delete entry.modules;
      this.#fetchModules(entry);
    }
  }

  async #perform(entry: Entry): Promise<void> {
    this.#running = entry;
    try {
      this.#thread ??= new Thread(this.#platform, (progress) =>
        this.#running?.job.onProgress?.(progress),
      );
      entry.resolve(await this.#thread.perform(entry.job, entry.modules ?? []));
    } catch (error) {
      // After a failure inside the core, its memory cannot be trusted.
      this.#stop(error);
      if (isTrap(error) && entry.modules?.length === 1) this.#retryWithBothModules(entry);
      else entry.reject(error);
    }
    this.#running = undefined;
    this.#review();
  }
}
