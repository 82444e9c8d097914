import type { Operations, Request } from "../../wasm/workspace.js";
import type { Engine } from "../engine/engine.js";

/**
 * What the panels on show keep asking. For a small table it is answered along with each analysis,
 * so that a drag redraws the page once and not once for each panel.
 */
export class StandingQuestions {
  readonly #questions = new Set<[string, (engine: Engine) => Promise<unknown>]>();

  /** Gives the way to withdraw it. */
  add<Name extends keyof Operations>(key: string, name: Name, request: Request<Name>): () => void {
    const question: [string, (engine: Engine) => Promise<unknown>] = [
      key,
      (engine) => engine.ask(name, request),
    ];
    this.#questions.add(question);
    return () => this.#questions.delete(question);
  }

  /** By key. One that fails is left for its panel to ask again. */
  async answer(engine: Engine): Promise<Map<string, unknown>> {
    const answers = [...this.#questions].map(
      async ([key, ask]) => [key, await ask(engine).catch(() => undefined)] as const,
    );
    return new Map(await Promise.all(answers));
  }
}
