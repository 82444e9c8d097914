// The typed wrapper around the WebAssembly core: it starts the module and calls its operations.
import createModule, {
  type Issue,
  type Module,
  type Operations,
  type Stage,
} from "./generated/core.js";

export type * from "./generated/core.js";
export { kinds, laterOperations, operationsWithoutTable } from "./generated/facts.js";

export type Request<Name extends keyof Operations> = Operations[Name]["request"];
export type Reply<Name extends keyof Operations> = Operations[Name]["reply"];

/** The error thrown when the core refuses its input. `lib/languages` turns `issue` into words. */
export class Refusal extends Error {
  constructor(readonly issue: Issue) {
    super(issue.code);
  }
}

type ModuleBytes = Uint8Array<ArrayBuffer> | ArrayBuffer;

export interface Core extends Module {
  /** Loads later.wasm. None of the `laterOperations` may be called until this has finished. */
  addLater(bytes: ModuleBytes): Promise<void>;
}

/**
 * Starts the core from the bytes of core.wasm. It does not compile from a streamed response,
 * because course hosts often serve .wasm files with the wrong MIME type.
 */
export async function startCore(bytes: ModuleBytes): Promise<Core> {
  const compiled = await WebAssembly.compile(bytes);
  let primary: WebAssembly.Exports = {};
  const module = await new Promise<Module>((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(compiled, imports)
          .then((instance) => {
            primary = instance.exports;
            done(instance, compiled);
          })
          .catch(reject);
      },
    }).then(resolve, reject);
  });
  return Object.assign(module, {
    async addLater(later: ModuleBytes): Promise<void> {
      await WebAssembly.instantiate(later, { primary });
    },
  });
}

export interface Progress {
  stage: Stage;
  /** The share of the stage that is done, from 0 to 1. */
  share: number;
}

const millisecondsBetweenReports = 100;

/** A table and its fit, which stay in WebAssembly memory until `close` is called. */
export class Workspace {
  readonly #core: Module;
  readonly #raw: InstanceType<Module["Workspace"]>;
  readonly #onProgress: ((progress: Progress) => void) | undefined;

  /** `onProgress` is called at most every 100 ms, so quick operations never call it. */
  constructor(core: Module, onProgress?: (progress: Progress) => void) {
    this.#core = core;
    this.#raw = new core.Workspace();
    this.#onProgress = onProgress;
  }

  ask<Name extends keyof Operations>(name: Name, request: Request<Name>): Reply<Name> {
    let last = performance.now();
    // A JavaScript exception must not unwind through C++. If `onProgress` throws, the error is
    // saved and thrown again after the core returns.
    const thrown: unknown[] = [];
    this.#core.listen((stage, share) => {
      if (performance.now() - last < millisecondsBetweenReports || thrown.length > 0) return;
      last = performance.now();
      try {
        this.#onProgress?.({ stage, share });
      } catch (error) {
        thrown.push(error);
      }
    });
    const outcome = this.#raw.ask(name, request);
    if (thrown.length > 0) throw thrown[0];
    if ("issue" in outcome) throw new Refusal(outcome.issue);
    return outcome.value;
  }

  close(): void {
    this.#raw.delete();
  }
}
