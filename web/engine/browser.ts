// Creates the page's engine, backed by a real Web Worker.
import { wrap } from "comlink";
import type { Progress } from "../../wasm/workspace.js";
import { Engine } from "./engine.js";
import { moduleBytes } from "./module-file.js";
import type { Service } from "./service.js";
// The worker is inline and classic (not a module), because no other kind starts in a sandboxed
// frame.
import CoreWorker from "./worker.js?worker&inline";

/** The one engine that all the calculators on a page share. */
export const pageEngine: Engine = new Engine({
  moduleBytes,
  wait: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  spawn(onProgress, onCrash) {
    const worker = new CoreWorker();
    worker.addEventListener("error", ({ message }) => onCrash(new Error(message)));
    worker.addEventListener("message", ({ data }: MessageEvent<{ progress?: Progress }>) => {
      if (data.progress) onProgress(data.progress);
    });
    return { service: wrap<Service>(worker), terminate: () => worker.terminate() };
  },
});
