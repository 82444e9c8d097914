// Refits the model whenever the user's inputs (the draft) change, and passes the panels' questions
// about the result to the core.
import { batch, type Signal, signal } from "@preact/signals";
import { findingsAskedIn } from "../../lib/analysis/findings.js";
import { fitRequestOf } from "../../lib/options/lesson.js";
import {
  type FitRequest,
  laterOperations,
  type Operations,
  type Outcome,
  operationsWithoutTable,
  type Progress,
  Refusal,
  type Reply,
  type Request,
} from "../../wasm/workspace.js";
import type { Fit, Question, TaskName, TaskOutput } from "../engine/calculator-session.js";
import { Abandoned, type Engine, type Job } from "../engine/engine.js";
import type { Survey } from "../engine/survey.js";
import { type Advance, advanced } from "./advance.js";
import { Answers, keyOfQuestion } from "./answers.js";
import { type Draft, settled } from "./intent.js";

/**
 * The parsed table and the fit that were computed from one snapshot of the user's inputs, `draft`.
 * The result is current only while the page still holds that very object.
 */
export interface Result extends Survey {
  draft: Draft;
  fit?: Fit;
  /** The request that produced `fit`. */
  request?: FitRequest;
  answers: Answers;
}

/** Returns the fit request for the inputs behind a result, even if the fit was refused. */
const requestOf = (result: Result): FitRequest =>
  fitRequestOf(settled(result.draft, result).inputs);

/**
 * Returns the parts of the fit request that affect the Describe tab's summary statistics, which are
 * the parts that select or weight rows.
 */
export function describedIn(result: Result): FitRequest {
  const {
    excluded = null,
    subset = null,
    weights = null,
    time = null,
    panel = null,
  } = requestOf(result);
  return { excluded, subset, weights, time, panel };
}

export type Status =
  | { is: "fitting"; progress?: Advance }
  /** The fit is up to date, but a follow-up question about it is taking a while. */
  | { is: "answering"; progress: Advance }
  | { is: "ready" }
  | { is: "cancelled" }
  | { is: "failed"; error: unknown };

interface Watcher {
  question: Question;
  key: string;
  result: Result | undefined;
  notify(): void;
}

const needsNoTable = ({ name }: Question): boolean => operationsWithoutTable.includes(name);
const needsLater = ({ name }: Question): boolean => laterOperations.includes(name);

function valueIn<T>(outcome: Outcome<T>): T {
  if ("issue" in outcome) throw new Refusal(outcome.issue);
  return outcome.value;
}

export class Analyser {
  /**
   * The latest parsed table and formula from the worker, with the inputs (`draft`) that they came
   * from. They arrive before the fit, which may take much longer.
   */
  readonly surveyed: Signal<(Survey & { draft: Draft }) | undefined> = signal();
  /** The latest result. It stays on screen, marked as out of date, until the next one arrives. */
  readonly result: Signal<Result | undefined> = signal();
  readonly status: Signal<Status> = signal({ is: "fitting" });

  readonly #engine: Engine;
  readonly #session: number;
  /**
   * The id of a second worker session, for calls to the core that need no table. The Cancel button
   * abandons only the main session's jobs, so these calls survive it.
   */
  readonly #tablelessSession: number;
  readonly #tablelessAnswers = new Answers();
  readonly #watchers = new Set<Watcher>();
  #draft: Draft;
  #wanted = new AbortController();
  #surveying: { draft: Draft; promise: Promise<Survey> } | undefined;
  #catchingUp = false;

  constructor(engine: Engine, draft: Draft) {
    this.#engine = engine;
    this.#session = engine.openSession();
    this.#tablelessSession = engine.openSession();
    this.#draft = draft;
    this.retry();
  }

  follow(draft: Draft): void {
    if (draft === this.#draft) return;
    this.#draft = draft;
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.retry();
  }

  /** Starts or resumes fitting the current inputs, for example after a failure or Cancel. */
  retry(): void {
    this.status.value = { is: this.#isCurrent(this.result.peek()) ? "ready" : "fitting" };
    void this.#catchUp();
    for (const watcher of this.#watchers) this.#serve(watcher);
  }

  /** Abandons the work in progress, and clears the result. */
  cancel(): void {
    batch(() => {
      this.status.value = { is: "cancelled" };
      this.result.value = undefined;
    });
    this.#wanted.abort();
    this.#wanted = new AbortController();
    this.#engine.cancel(this.#session);
  }

  close(): void {
    this.status.value = { is: "cancelled" };
    this.#wanted.abort();
    for (const session of [this.#session, this.#tablelessSession])
      this.#engine.closeSession(session);
  }

  surveyIfKnown(draft: Draft): Survey | undefined {
    return [this.surveyed.value, this.result.peek()].find((known) => known?.draft === draft);
  }

  survey(draft: Draft): Promise<Survey> {
    if (this.#surveying?.draft === draft) return this.#surveying.promise;
    const { inputs, policy, basis } = draft;
    const input = { request: fitRequestOf(inputs), policy, basis };
    const promise = this.#run({ source: inputs, name: "survey", input, urgent: true }).then(
      (survey) => {
        this.surveyed.value = { ...survey, draft };
        return survey;
      },
      (error: unknown) => {
        if (this.#surveying?.promise === promise) this.#surveying = undefined;
        throw error;
      },
    );
    this.#surveying = { draft, promise };
    return promise;
  }

  /** Asks the core to apply a cell edit or a paste to the table, and returns its new text. */
  async edited({ inputs }: Draft, question: Question<"edit" | "paste">): Promise<string> {
    const job = {
      source: inputs,
      input: { question },
      needsLater: needsLater(question),
      urgent: true,
    };
    return valueIn(await this.#run({ ...job, name: "ask" })) as string;
  }

  /**
   * Asks the core a question about the displayed result. Rejects with `Abandoned` if that result is
   * out of date, or becomes so before the answer arrives.
   */
  async ask<Name extends keyof Operations>(
    name: Name,
    request: Request<Name>,
  ): Promise<Reply<Name>> {
    const question: Question = { name, request };
    const result = this.result.peek();
    const job = { name: "ask", needsLater: needsLater(question) } as const;
    if (needsNoTable(question)) {
      const ask = async (): Promise<unknown> =>
        valueIn(
          await this.#engine.run({
            ...job,
            session: this.#tablelessSession,
            source: null,
            input: { question },
          }),
        );
      return this.#tablelessAnswers.get(keyOfQuestion(question), ask) as Promise<Reply<Name>>;
    }
    if (!result || !this.#isCurrent(result)) throw new Abandoned();
    const { signal: wanted } = this.#wanted;
    const input = { question, about: result.request };
    const ask = async (): Promise<unknown> =>
      valueIn(await this.#run({ ...job, source: result.draft.inputs, input, signal: wanted }));
    const reply = await result.answers.get(keyOfQuestion(question), ask);
    if (!this.#isCurrent(result)) throw new Abandoned();
    return reply as Reply<Name>;
  }

  /** Returns the cached answer to a question about the displayed result, if it has arrived. */
  known<Name extends keyof Operations>(question: Question<Name>): Reply<Name> | undefined {
    return this.#answersTo(question, this.result.peek())?.known(keyOfQuestion(question)) as
      | Reply<Name>
      | undefined;
  }

  /**
   * Asks a question, and calls `notify` once `known` can return the answer. Returns a function that
   * unsubscribes.
   */
  watch(question: Question, notify: () => void): () => void {
    const watcher = { question, key: keyOfQuestion(question), result: this.result.peek(), notify };
    this.#watchers.add(watcher);
    this.#serve(watcher);
    return () => this.#watchers.delete(watcher);
  }

  #isCurrent(result: Result | undefined): boolean {
    return result?.draft === this.#draft && result === this.result.peek();
  }

  #answersTo(question: Question, result: Result | undefined): Answers | undefined {
    return needsNoTable(question) ? this.#tablelessAnswers : result?.answers;
  }

  #serve(watcher: Watcher): void {
    const { question, key, result, notify } = watcher;
    const isWanted = (): boolean =>
      this.#watchers.has(watcher) && (needsNoTable(question) || this.#isCurrent(result));
    if (!isWanted() || this.#answersTo(question, result)?.known(key) !== undefined) return;
    this.ask(question.name, question.request).then(notify, (error: unknown) => {
      if (!isWanted()) return;
      if (!(error instanceof Abandoned)) this.status.value = { is: "failed", error };
      else if (this.status.peek().is !== "cancelled") this.#serve(watcher);
    });
  }

  async #run<Name extends TaskName>(job: Omit<Job<Name>, "session">): Promise<TaskOutput<Name>> {
    const onProgress = (heard: Progress): void => {
      const status = this.status.peek();
      const { is } = status;
      const progress = advanced("progress" in status ? status.progress : undefined, heard);
      if (is === "fitting") this.status.value = { is, progress };
      else if (is === "ready" || is === "answering")
        this.status.value = { is: "answering", progress };
    };
    try {
      return await this.#engine.run({ ...job, session: this.#session, onProgress });
    } finally {
      if (this.status.peek().is === "answering") this.status.value = { is: "ready" };
    }
  }

  // Fits the user's latest inputs, repeating until the result is current. Inputs that are replaced
  // while an earlier fit is running are never sent to the worker.
  async #catchUp(): Promise<void> {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    while (this.status.peek().is === "fitting") {
      const [draft, { signal: wanted }] = [this.#draft, this.#wanted];
      try {
        const result = await this.#analyse(draft, wanted);
        // The result is shown even if the inputs have changed since. It is still newer than the one
        // on screen, and during a drag no result is ever fully current.
        if (this.status.peek().is === "fitting")
          this.#conclude(result, { is: draft === this.#draft ? "ready" : "fitting" });
      } catch (error) {
        if (!wanted.aborted && !(error instanceof Abandoned))
          this.#conclude(undefined, { is: "failed", error });
      }
    }
    this.#catchingUp = false;
  }

  #conclude(result: Result | undefined, status: Status): void {
    batch(() => {
      this.result.value = result;
      this.status.value = status;
    });
  }

  async #analyse(draft: Draft, wanted: AbortSignal): Promise<Result> {
    const survey = await this.survey(draft);
    const result: Result = { ...survey, draft, answers: new Answers() };
    if (survey.issue) return result;
    const request = requestOf(result);
    const shown = this.result.peek();
    const watchers = [...this.#watchers].filter(
      ({ key }) => shown?.answers.known(key) !== undefined,
    );
    const standing = watchers.map(({ question }) => question);
    const outcome = await this.#run({
      source: draft.inputs,
      name: "fit",
      input: { request, standing },
      needsLater: findingsAskedIn(request).length > 0 || standing.some(needsLater),
      signal: wanted,
    });
    if ("issue" in outcome) return { ...result, issue: outcome.issue };
    for (const [i, { key }] of watchers.entries()) {
      const answer = outcome.value.answers[i];
      if (answer && "value" in answer) result.answers.put(key, answer.value);
    }
    return { ...result, fit: outcome.value.fit, request };
  }
}
