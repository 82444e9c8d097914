import { type Remote, wrap } from "comlink";
import type { Operations, Progress, Reply, Request } from "../../wasm/workspace.js";
import type { Analysis, Question } from "./analysis.js";
import { moduleBytes } from "./module-file.js";
import type { News, Service } from "./worker.js";
// Inline and classic, the only kind of worker that starts in a sandboxed frame.
import CoreWorker from "./worker.js?worker&inline";

/** The core, running in a worker so that the page never waits on it. */
class Core {
  stopped = false;
  readonly listeners: Map<number, (progress: Progress) => void> = new Map();
  readonly #worker: Worker = new CoreWorker();
  readonly #service: Remote<Service> = wrap<Service>(this.#worker);
  readonly #waiting = new Set<(cause: unknown) => void>();
  readonly #started: Promise<void> = moduleBytes().then((module) => this.#service.start(module));

  constructor() {
    this.#worker.addEventListener("error", () => this.stop());
    this.#worker.addEventListener("message", ({ data }: MessageEvent<News>) =>
      this.listeners.get(data.analyst)?.(data.progress),
    );
  }

  /** A stopped worker never answers, so stopping rejects every call that is out. */
  call<T>(action: (service: Remote<Service>) => Promise<T>): Promise<T> {
    if (this.stopped) return Promise.reject(new Error("The engine has stopped"));
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      this.#started
        .then(() => action(this.#service))
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  stop(): void {
    this.stopped = true;
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(new Error("The engine has stopped"));
  }
}

let shared: Core | undefined;
let lastId = 0;

/** One calculator's workspace, in the core that all those on a page share. */
export class Engine {
  readonly #id = ++lastId;
  readonly #core: Core;

  constructor(onProgress: (progress: Progress) => void) {
    if (!shared || shared.stopped) shared = new Core();
    this.#core = shared;
    shared.listeners.set(this.#id, onProgress);
  }

  get stopped(): boolean {
    return this.#core.stopped;
  }

  analyse(question: Question): Promise<Analysis> {
    return this.#core.call((service) => service.analyse(this.#id, question));
  }

  /** Asks about the latest analysis. */
  ask<Name extends keyof Operations>(name: Name, request: Request<Name>): Promise<Reply<Name>> {
    return this.#core.call(
      (service) => service.ask(this.#id, name, request) as Promise<Reply<Name>>,
    );
  }

  close(): void {
    this.#core.listeners.delete(this.#id);
    if (!this.stopped) void this.#core.call((service) => service.close(this.#id));
  }

  /** After a failure, the core's memory cannot be trusted by any calculator. */
  stop(): void {
    this.#core.stop();
  }
}
