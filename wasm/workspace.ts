import createModule, {
  type Issue,
  type Methods,
  type Module,
  type Operations,
  type Outcome,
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

/** A table and its fit, held in WebAssembly memory until `close`. */
export class Workspace {
  readonly #raw: InstanceType<Module["Workspace"]>;

  constructor(core: Module) {
    this.#raw = new core.Workspace();
  }

  ask<Name extends keyof Operations>(name: Name, request: Request<Name>): Reply<Name> {
    const methods: Methods = this.#raw;
    const outcome: Outcome<Reply<Name>> = methods[name](request);
    if ("issue" in outcome) throw new Refusal(outcome.issue);
    return outcome.value;
  }

  close(): void {
    this.#raw.delete();
  }
}
