// Takes the place of module-file.ts in the one-file builds, where the script holds the modules
// themselves. They are not fetched, because a host's policy may forbid even that.
import first from "../../wasm/generated/core.wasm?deflated";
import later from "../../wasm/generated/later.wasm?deflated";

export function moduleBytes(part: "first" | "later"): Promise<ArrayBuffer> {
  const bytes = Uint8Array.from(atob({ first, later }[part]), (letter) => letter.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).arrayBuffer();
}
