// Builds wasm/generated/: the core as WebAssembly, its JavaScript and its types.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./compile.mjs";
import { writeDetector } from "./detector.mjs";
import { optimise } from "./optimise.mjs";
import { outputOf, root, say } from "./process.mjs";

export const generated = join(root, "wasm/generated");
const built = join(root, "build/wasm");
const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);

function writeTypes() {
  mkdirSync(generated, { recursive: true });
  writeDetector(generated);
  // The font script runs as a child process, because it is asynchronous and this build is not.
  outputOf(process.execPath, [join(root, "scripts/font.mjs"), generated]);
  for (const [name, args] of Object.entries({ "core.d.ts": [], "facts.ts": ["facts"] })) {
    const path = join(generated, name);
    const text = outputOf(process.execPath, [join(built, "declare.cjs"), ...args]);
    if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
  }
}

/** Generates the core's TypeScript types without linking the core. That is all that `tsc` needs. */
export function buildTypes() {
  compile("wasm", ["declare"]);
  writeTypes();
}

/** @param {"release" | "development"} link A development link is neither optimised nor split. */
export function buildCore(link) {
  compile("wasm", ["engine", "declare", ...(link === "release" ? ["first_fit"] : [])]);
  writeTypes();
  const stamp = join(generated, "stamp");
  const key = createHash("sha256")
    .update(link)
    .update(readFileSync(join(built, "core.wasm")))
    .update(readFileSync(join(built, "core.js")))
    .update(readFileSync(join(root, "scripts/optimise.mjs")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === key) return;
  writeFileSync(stamp, "");
  if (link === "release") {
    say("optimising the core");
    optimise(generated);
  } else {
    copyFileSync(join(built, "core.wasm"), join(generated, "core.wasm"));
    writeFileSync(join(generated, "later.wasm"), emptyModule);
  }
  // core.js is copied last, because the development server reloads the page when it changes.
  copyFileSync(join(built, "core.js"), join(generated, "core.js"));
  writeFileSync(stamp, key);
}
