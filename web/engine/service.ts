// The interface that the worker exposes, and its implementation. It uses no worker API, so tests
// can run it in their own thread.
import { type Core, type Progress, startCore, Workspace } from "../../wasm/workspace.js";
import {
  CalculatorSession,
  type TableInput,
  type TaskInput,
  type TaskName,
} from "./calculator-session.js";

export interface Service {
  start(module: ArrayBuffer): Promise<void>;
  addLater(module: ArrayBuffer): Promise<void>;
  /**
   * Runs a task, such as a fit, on the table that the worker keeps under the id `session`. `source`
   * is omitted if that table has not changed, so that it is not parsed again.
   */
  run(
    session: number,
    source: TableInput | undefined,
    task: TaskName,
    input: TaskInput<TaskName>,
  ): Promise<unknown>;
  close(session: number): Promise<void>;
}

export function createService(onProgress: (progress: Progress) => void): Service {
  let core: Core;
  const sessions = new Map<number, CalculatorSession>();
  return {
    async start(module) {
      core = await startCore(module);
    },
    addLater: (module) => core.addLater(module),
    async run(id, source, task, input) {
      const session = sessions.get(id) ?? new CalculatorSession(new Workspace(core, onProgress));
      sessions.set(id, session);
      if (source) session.read(source);
      return session[task](input as never);
    },
    async close(id) {
      sessions.get(id)?.workspace.close();
      sessions.delete(id);
    },
  };
}
