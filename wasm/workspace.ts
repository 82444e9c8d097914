import createModule, {
  type Issue,
  type Methods,
  type Module,
  type Operations,
  type Outcome,
  type Stage,
} from "./generated/core.js";

export type * from "./generated/core.js";

export type Request<Name extends keyof Operations> = Operations[Name]["request"];
export type Reply<Name extends keyof Operations> = Operations[Name]["reply"];

/** The core declined the input. `web/report` has the words for it. */
export class Refusal extends Error {
  constructor(readonly issue: Issue) {
    super(issue.code);
  }
}

/** Takes bytes rather than a response, because course hosts serve .wasm under any type. */
export function startCore(bytes: Uint8Array<ArrayBuffer> | ArrayBuffer): Promise<Module> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(bytes, imports).then(
          ({ instance, module }) => done(instance, module),
          reject,
        );
      },
    }).then(resolve, reject);
  });
}

export interface Progress {
  stage: Stage;
  /** How much of that stage is done, from 0 to 1. */
  share: number;
}

const millisecondsBetweenReports = 100;

/** A table and its fit, held in WebAssembly memory until `close`. */
export class Workspace {
  readonly #core: Module;
  readonly #raw: InstanceType<Module["Workspace"]>;
  readonly #onProgress: ((progress: Progress) => void) | undefined;

  /** `onProgress` hears only of work that takes a noticeable time. */
  constructor(core: Module, onProgress?: (progress: Progress) => void) {
    this.#core = core;
    this.#raw = new core.Workspace();
    this.#onProgress = onProgress;
  }

  ask<Name extends keyof Operations>(name: Name, request: Request<Name>): Reply<Name> {
    let last = performance.now();
    // An exception must not unwind through the core, so a listener's waits until it returns.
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
    const methods: Methods = this.#raw;
    const outcome: Outcome<Reply<Name>> = methods[name](request);
    if (thrown.length > 0) throw thrown[0];
    if ("issue" in outcome) throw new Refusal(outcome.issue);
    return outcome.value;
  }

  close(): void {
    this.#raw.delete();
  }
}
