// The interface that the worker exposes, and its implementation. It uses no worker API, so tests
// can run it in their own thread.
import { type Core, type Progress, startCore, Workspace } from "../../wasm/workspace.js";
import { Desk, type TaskInput, type TaskName, type Unread } from "./desk.js";

export interface Service {
  start(module: ArrayBuffer): Promise<void>;
  addLater(module: ArrayBuffer): Promise<void>;
  /**
   * Runs a task in a session. `source` is omitted when the session already holds that table, so
   * that the table is not parsed again.
   */
  run(
    desk: number,
    source: Unread | undefined,
    task: TaskName,
    input: TaskInput<TaskName>,
  ): Promise<unknown>;
  close(desk: number): Promise<void>;
}

export function createService(onProgress: (progress: Progress) => void): Service {
  let core: Core;
  const desks = new Map<number, Desk>();
  return {
    async start(module) {
      core = await startCore(module);
    },
    addLater: (module) => core.addLater(module),
    async run(id, source, task, input) {
      const desk = desks.get(id) ?? new Desk(new Workspace(core, onProgress));
      desks.set(id, desk);
      if (source) desk.read(source);
      return desk[task](input as never);
    },
    async close(id) {
      desks.get(id)?.workspace.close();
      desks.delete(id);
    },
  };
}
