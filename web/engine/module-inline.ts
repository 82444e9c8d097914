// Replaces module-file.ts in the one-file builds, where the WebAssembly modules are embedded in the
// script. They are decoded without `fetch`, which a host's content security policy may forbid even
// for a data URL.
import first from "../../wasm/generated/core.wasm?deflated";
import later from "../../wasm/generated/later.wasm?deflated";

export function moduleBytes(part: "first" | "later"): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob({ first, later }[part]), (letter) => letter.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
}
