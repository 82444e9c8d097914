import { expose } from "comlink";
import {
  type Operations,
  type Reply,
  type Request,
  startCore,
  Workspace,
} from "../../wasm/workspace.js";
import { type Analysis, Analyst, type Question } from "./analysis.js";

let analyst: Analyst;

const service = {
  async start(module: ArrayBuffer): Promise<void> {
    analyst = new Analyst(new Workspace(await startCore(module)));
  },
  analyse: (question: Question): Analysis => analyst.analyse(question),
  ask: <Name extends keyof Operations>(name: Name, request: Request<Name>): Reply<Name> =>
    analyst.workspace.ask(name, request),
};

export type Service = typeof service;

expose(service);
