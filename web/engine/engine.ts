import { type Remote, wrap } from "comlink";
import moduleUrl from "../../wasm/generated/core.wasm?url";
import type { Operations, Reply, Request } from "../../wasm/workspace.js";
import type { Analysis, Question } from "./analysis.js";
import type { Service } from "./worker.js";
// Inline and classic, the only kind of worker that starts in a sandboxed frame.
import CoreWorker from "./worker.js?worker&inline";

/** The core, running in a worker so that the page never waits on it. */
export class Engine {
  readonly #worker: Worker = new CoreWorker();
  readonly #service: Remote<Service> = wrap<Service>(this.#worker);
  readonly #started: Promise<void> = new Promise((resolve, reject) => {
    this.#worker.addEventListener("error", reject);
    fetch(moduleUrl)
      .then((response) => response.arrayBuffer())
      .then((module) => this.#service.start(module))
      .then(resolve, reject);
  });

  async analyse(question: Question): Promise<Analysis> {
    await this.#started;
    return this.#service.analyse(question);
  }

  /** Asks about the latest analysis. */
  async ask<Name extends keyof Operations>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name>> {
    await this.#started;
    return this.#service.ask(name, request) as Promise<Reply<Name>>;
  }

  stop(): void {
    this.#worker.terminate();
  }
}
