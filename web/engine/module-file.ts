// Downloads the core's two WebAssembly modules from the site.
import { fetchPart } from "../../lib/download.js";
import first from "../../wasm/generated/core.wasm?url";
import later from "../../wasm/generated/later.wasm?url";

export const moduleBytes = (part: "first" | "later"): Promise<ArrayBuffer> =>
  fetchPart({ first, later }[part], (response) => response.arrayBuffer());
