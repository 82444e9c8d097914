import { batch, type Signal, signal } from "@preact/signals";
import type { Operations, Outline, Reply, Request } from "../../wasm/workspace.js";
import type { Analysis } from "../engine/analysis.js";
import { Engine } from "../engine/engine.js";
import { Style } from "../report/style.js";

/** All that a result depends on. */
export interface Inputs {
  text: string;
  /** As typed. Blank means the default. */
  formula: string;
  level: number;
}

/** One calculator's inputs, and the analysis that follows them. */
export class Calculator {
  readonly inputs: Signal<Inputs>;
  readonly style: Signal<Style> = signal(new Style());
  readonly analysis: Signal<Analysis | undefined> = signal();
  /** The analysis on show is for earlier inputs. */
  readonly busy: Signal<boolean> = signal(false);
  readonly failed: Signal<boolean> = signal(false);

  #engine: Engine | undefined;
  #textInEngine: string | undefined;
  #replaceFormula = false;

  constructor(inputs: Inputs) {
    this.inputs = signal(inputs);
    void this.#catchUp();
  }

  change(changes: Partial<Inputs>): void {
    if (changes.formula !== undefined) this.#replaceFormula = false;
    else if (changes.text !== undefined) this.#replaceFormula = true;
    this.inputs.value = { ...this.inputs.value, ...changes };
    void this.#catchUp();
  }

  /** Rewrites the formula from the pickers. */
  choose({ response, terms, intercept }: Pick<Outline, "response" | "terms" | "intercept">): void {
    const right = intercept ? terms : ["0", ...terms];
    this.change({ formula: `${response} ~ ${right.join(" + ") || "1"}` });
  }

  /** Asks about the analysis on show. Gives nothing if another has taken its place. */
  async ask<Name extends keyof Operations>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name> | undefined> {
    const analysis = this.analysis.peek();
    if (this.busy.peek() || !analysis?.table) return undefined;
    const reply = await this.#engine?.ask(name, request);
    return analysis === this.analysis.peek() ? reply : undefined;
  }

  // One question is out at a time. Changes made meanwhile go together in the next.
  async #catchUp(): Promise<void> {
    if (this.busy.peek()) return;
    this.busy.value = true;
    let asked: Inputs;
    let analysis: Analysis | undefined;
    do {
      asked = this.inputs.peek();
      analysis = await this.#analyse(asked);
    } while (asked !== this.inputs.peek());
    batch(() => {
      if (analysis?.formulaReplaced && analysis.outline) {
        this.inputs.value = { ...asked, formula: analysis.outline.formula };
      }
      if (analysis?.outline) this.#replaceFormula = false;
      this.analysis.value = analysis;
      this.failed.value = analysis === undefined;
      this.busy.value = false;
    });
  }

  async #analyse({ text, formula, level }: Inputs): Promise<Analysis | undefined> {
    try {
      this.#engine ??= new Engine();
      const analysis = await this.#engine.analyse({
        ...(text !== this.#textInEngine && { text }),
        formula: formula.trim() === "" ? null : formula,
        replaceFormula: this.#replaceFormula,
        level,
      });
      this.#textInEngine = text;
      return analysis;
    } catch (error) {
      // The next change starts a fresh engine.
      console.error(error);
      this.#engine?.stop();
      this.#engine = this.#textInEngine = undefined;
      return undefined;
    }
  }
}
