import { type Module, startCore } from "./workspace.js";

let core: Promise<Module> | undefined;

async function readModule(): Promise<Uint8Array<ArrayBuffer> | ArrayBuffer> {
  const url = new URL("./generated/core.wasm", import.meta.url);
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs").readFileSync(url);
  return (await fetch(url)).arrayBuffer();
}

/** The module that lies beside the library, started once. */
export function libraryCore(): Promise<Module> {
  core ??= readModule().then(startCore);
  return core;
}
