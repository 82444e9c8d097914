// Queues jobs for the one worker that all calculators on a page share. WebAssembly can be stopped
// only by terminating its worker, so the engine sends one job at a time, and gives the remaining
// jobs to a new worker. Callers never notice a restart.
import type { Progress } from "../../wasm/workspace.js";
import type { TaskName, TaskOutput } from "./calculator-session.js";
import { type Platform, type Task, Thread } from "./thread.js";

/** The rejection of a job that was cancelled or is no longer wanted. It is not a failure. */
export class Abandoned extends Error {}

export interface Job<Name extends TaskName = TaskName> extends Task<Name> {
  /**
   * Whether the job calls an operation whose code is in later.wasm, the part of the core that is
   * downloaded on demand.
   */
  needsLater?: boolean;
  /**
   * A signal that aborts when the answer is no longer wanted. Only a job that has a signal can be
   * interrupted to make way for an urgent one.
   */
  signal?: AbortSignal;
  /** Whether this job may interrupt a long-running job from the same calculator. */
  urgent?: boolean;
  onProgress?(progress: Progress): void;
}

interface Entry {
  job: Job;
  /**
   * The WebAssembly modules that the job needs. Until they are downloaded this is unset, and other
   * jobs run first.
   */
  modules?: ArrayBuffer[];
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

// An unwanted job gets at least this many milliseconds to finish before its worker is terminated,
// because most jobs end sooner than a restart would.
const leastGrace = 300;

// Detects a WebAssembly trap by the error's name, because an error loses its class on the way from
// the worker.
const isTrap = (error: unknown): boolean => error instanceof Error && error.name === "RuntimeError";

export class Engine {
  readonly #platform: Platform;
  readonly #downloads = new Map<string, Promise<ArrayBuffer>>();
  #thread: Thread | undefined;
  #queue: Entry[] = [];
  #running: (Entry & { isInGracePeriod?: boolean }) | undefined;
  #lastSession = 0;
  /**
   * True once a job has trapped with only core.wasm loaded. Every job then loads later.wasm too.
   */
  #firstModuleFailed = false;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  openSession(): number {
    return ++this.#lastSession;
  }

  /**
   * Queues a job, and resolves with its output. Rejects with `Abandoned` if the job is cancelled,
   * or with the error that made it fail.
   */
  run<Name extends TaskName>(job: Job<Name>): Promise<TaskOutput<Name>> {
    const review = (): void => this.#review();
    job.signal?.addEventListener("abort", review);
    return new Promise<unknown>((resolve, reject) => {
      const entry: Entry = { job, resolve, reject };
      this.#queue.push(entry);
      this.#fetchModules(entry);
    }).finally(() => job.signal?.removeEventListener("abort", review)) as Promise<TaskOutput<Name>>;
  }

  /**
   * Abandons all queued and running jobs of one calculator's session with the worker. The jobs of
   * other sessions continue.
   */
  cancel(session: number): void {
    this.#drop(({ job }) => job.session === session, new Abandoned());
    if (this.#running?.job.session === session) this.#stop(new Abandoned());
  }

  /** Abandons a session's queued jobs, and frees its table in the worker. */
  closeSession(session: number): void {
    this.#drop(({ job }) => job.session === session, new Abandoned());
    this.#thread?.close(session);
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

  // Drops aborted jobs and starts the next one. If the running job is unwanted or blocks an urgent
  // one, it is stopped after a grace period.
  #review(): void {
    if (this.#queue.some(({ job }) => job.signal?.aborted))
      this.#drop(({ job }) => job.signal?.aborted, new Abandoned());
    if (!this.#running) {
      const next = this.#queue.findIndex(({ modules }) => modules);
      for (const entry of next < 0 ? [] : this.#queue.splice(next, 1)) void this.#perform(entry);
    }
    const running = this.#running;
    if (!running?.job.signal || running.isInGracePeriod) return;
    const isInTheWay = this.#queue.some(
      ({ job }) => job.urgent && job.session === running.job.session,
    );
    if (!running.job.signal.aborted && !isInTheWay) return;
    running.isInGracePeriod = true;
    void this.#platform.wait(Math.max(leastGrace, this.#thread?.restartCost ?? 0)).then(() => {
      if (this.#running === running) this.#stop(new Abandoned());
    });
  }

  // Runs a job again after it trapped without later.wasm. The build may have put a function that
  // the job calls into that module by mistake, and this way the mistake costs only a restart and a
  // download.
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
      // After a failure inside the core its memory may be corrupt, so the worker is discarded.
      this.#stop(error);
      if (isTrap(error) && entry.modules?.length === 1) this.#retryWithBothModules(entry);
      else entry.reject(error);
    }
    this.#running = undefined;
    this.#review();
  }
}
