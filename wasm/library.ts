// Loads the WebAssembly core for the library and the command, from the files installed with them.
import { type Core, startCore } from "./workspace.js";

let started: Promise<Core> | undefined;

async function bytesAt(url: URL): Promise<Uint8Array<ArrayBuffer> | ArrayBuffer> {
  if (url.protocol === "file:") return process.getBuiltinModule("node:fs").readFileSync(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

async function start(): Promise<Core> {
  // Bundlers detect these two files only if each URL is written as a literal.
  const [first, later] = await Promise.all([
    bytesAt(new URL("./generated/core.wasm", import.meta.url)),
    bytesAt(new URL("./generated/later.wasm", import.meta.url)),
  ]);
  const core = await startCore(first);
  await core.addLater(later);
  return core;
}

/**
 * Returns the core with both of its modules loaded. It is started once and shared, but a failed
 * start is tried again on the next call.
 */
export function libraryCore(): Promise<Core> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
