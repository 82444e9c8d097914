// Repackages chardetng, the character encoding detector, as one ordinary module with its
// WebAssembly inlined. Its npm package imports the WebAssembly as an ES module, which neither Node
// 20 nor a browser can do.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fail, root } from "./process.mjs";

const home = join(root, "node_modules/chardetng-wasm");
const wasmImport = "import * as wasm from './chardetng_wasm_bg.wasm';";

/** Writes chardetng.js and its types. @param {string} folder */
export function writeDetector(folder) {
  const glue = readFileSync(join(home, "dist/chardetng_wasm_bg.js"), "utf8");
  if (!glue.includes(wasmImport)) fail("chardetng-wasm has changed: see scripts/detector.mjs");
  const base64 = readFileSync(join(home, "dist/chardetng_wasm_bg.wasm"), "base64");
  writeFileSync(
    join(folder, "chardetng.js"),
    `${glue.replace(wasmImport, "let wasm;")}
export async function start() {
  if (wasm) return;
  const letters = atob("${base64}");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw } };
  const { instance } = await WebAssembly.instantiate(bytes, imports);
  wasm ??= instance.exports;
}
`,
  );
  const types = readFileSync(join(home, "dist/chardetng_wasm.d.ts"), "utf8");
  writeFileSync(
    join(folder, "chardetng.d.ts"),
    `${types}export function start(): Promise<void>;\n`,
  );
}

/** @returns {string} */
export function detectorNotice() {
  const title = "chardetng and encoding_rs (Mozilla Foundation), in chardetng-wasm (BIT Systems)";
  return `\n## ${title}\n\n${readFileSync(join(home, "LICENSE"), "utf8")}`;
}
