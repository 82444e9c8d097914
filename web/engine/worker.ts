import { expose } from "comlink";
import {
  type Module,
  type Operations,
  type Progress,
  type Reply,
  type Request,
  startCore,
  Workspace,
} from "../../wasm/workspace.js";
import { type Analysis, Analyst, type Question } from "./analysis.js";

/** Sent beside comlink's messages, because the worker is busy and can wait for no answer. */
export interface News {
  analyst: number;
  progress: Progress;
}

let core: Module;
const analysts = new Map<number, Analyst>();

function analystOf(id: number): Analyst {
  const analyst =
    analysts.get(id) ??
    new Analyst(
      new Workspace(core, (progress) => postMessage({ analyst: id, progress } satisfies News)),
    );
  analysts.set(id, analyst);
  return analyst;
}

const service = {
  async start(module: ArrayBuffer): Promise<void> {
    core = await startCore(module);
  },
  analyse: (id: number, question: Question): Analysis => analystOf(id).analyse(question),
  ask: <Name extends keyof Operations>(
    id: number,
    name: Name,
    request: Request<Name>,
  ): Reply<Name> => analystOf(id).workspace.ask(name, request),
  close(id: number): void {
    analysts.get(id)?.workspace.close();
    analysts.delete(id);
  },
};

export type Service = typeof service;

expose(service);
