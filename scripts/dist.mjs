// Writes dist/.
import { appendFileSync, chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildCore, generated } from "./core.mjs";
import { install, toolchain } from "./install.mjs";
import { compiledNotices } from "./notices.mjs";
import { root, run, say, tools } from "./process.mjs";
import { writeSingleFiles } from "./single-files.mjs";

const dist = join(root, "dist");
const notices = "THIRD-PARTY-NOTICES.txt";

/** The library and the command. */
export function buildLibrary() {
  rmSync(join(dist, "lib"), { recursive: true, force: true });
  run(join(tools, "tsc"), ["--project", "cli"]);
  run(join(tools, "vite"), ["build", "cli", "--logLevel", "warn"]);
  for (const name of ["core.js", "core.d.ts", "core.wasm", "later.wasm", "chardetng.js"]) {
    cpSync(join(generated, name), join(dist, "lib/wasm/generated", name));
  }
  chmodSync(join(dist, "lib/cli/sumsq.js"), 0o755);
  writeFileSync(join(dist, "lib", notices), `# Licences\n${compiledNotices(toolchain)}`);
}

/** The site, the one-file page and the element's script. */
export function buildPages() {
  for (const mode of ["production", "page", "element"]) {
    run(join(tools, "vite"), ["build", "web", "--mode", mode, "--logLevel", "warn"]);
  }
  appendFileSync(
    join(dist, "site", notices),
    `${compiledNotices(toolchain)}\n## sumsq\n\n${readFileSync(join(root, "LICENSE"))}`,
  );
  writeSingleFiles(readFileSync(join(dist, "site", notices), "utf8"));
}

/** Everything, from a clean clone on. */
export function build() {
  install();
  say("compiling the core to WebAssembly (several minutes the first time)");
  buildCore("release");
  say("building the library, the command and the page");
  buildLibrary();
  buildPages();
}
